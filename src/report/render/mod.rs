//! One small renderer for each format. None of them knows an analysis.

pub mod csv;
pub mod excel;
mod flat;
mod grid;
mod html;
pub mod latex;
mod markdown;
mod options;
pub mod records;
mod text;
pub mod word;

use std::io::{self, BufWriter, Write};

use serde::Serialize;

pub use self::options::Options;
use super::Format;
use super::document::Document;
use crate::yaml;

/// Half of what a pipe holds, so that its reader can take one part while the next is made.
const JSON_BUFFER_BYTES: usize = 32 << 10;

/// JSON and YAML are `data` itself, and never wait for the document. CSV is the document's first table.
/// The formats that are no text fall back on the terminal's.
pub fn render(format: Format, data: &impl Serialize, document: impl FnOnce() -> Document, options: &Options) -> String {
    match format {
        Format::Json => json(data),
        Format::Yaml => yaml::write(data),
        Format::Text | Format::Word | Format::Excel => text::render(&document(), options),
        Format::Markdown => markdown::render(&document(), options),
        Format::Html => html::render(&document()),
        Format::Latex => latex::render(&document(), options).text,
        Format::Csv => match document().tables().first() {
            Some(table) => csv::render(table),
            None => String::new(),
        },
    }
}

pub fn json(data: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_json(data, &mut bytes).expect("the keys of every map in the results are text");
    String::from_utf8(bytes).expect("JSON is text")
}

pub fn write_json(data: &impl Serialize, writer: &mut dyn Write) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(JSON_BUFFER_BYTES, writer);
    serde_json::to_writer_pretty(&mut writer, data)?;
    writer.write_all(b"\n")?;
    writer.flush()
}

//! The arguments of every command that writes a report.

use std::collections::HashMap;
use std::path::{self, Component, Path, PathBuf, is_separator};
use std::process::ExitCode;

use serde::Serialize;

use super::console::{self, Screen};
use super::save::Destination;
use super::{Outcome, wrong_usage};
use crate::diagnostic::Diagnostics;
use crate::files::NamedFile;
use crate::pipeline::Study;
use crate::report::Format;
use crate::report::document::Document;
use crate::report::output::{Kind, Output, Request};
use crate::report::render::Options;

/// A report's format, and where it goes.
#[derive(clap::Args)]
pub struct OutputArguments {
    /// The report's format [default: that of --out, or text]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,

    /// Write the report to this file, in the format of its extension, or to this folder, as csv
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,

    /// Save each figure in this folder, as SVG and PDF [default: beside a Markdown or LaTeX file]
    #[arg(long, value_name = "DIR")]
    pub figures: Option<PathBuf>,

    /// Replace a file that elicitc did not write, or wrote as another kind of document
    #[arg(long)]
    pub force: bool,
}

/// Makes one kind of document, and prints or saves it as the arguments say.
pub struct Writer {
    kind: Kind,
    request: Request,
    destination: Destination,
}

impl OutputArguments {
    /// Call this before the work, so that a wrong path is refused at once.
    pub fn prepare(&self, study: &Study, kind: Kind) -> Result<Writer, Diagnostics> {
        let out = self.out.as_deref();
        let format = self.format.unwrap_or_else(|| out.map_or(Format::Text, format_of));
        let figures = match (&self.figures, format) {
            (None, Format::Markdown | Format::Latex) => out.and_then(figures_beside),
            (given, _) => given.clone(),
        };
        let home = out.and_then(Path::parent).unwrap_or(Path::new(""));
        let Screen { width, colour } = if out.is_some() { Screen::of_file() } else { Screen::of_output() };
        let options = Options { width, colour, figures: figures.as_deref().map(|folder| route(home, folder)) };
        let request = Request { format, as_tables: format == Format::Csv && out.is_some(), options };

        let mut inputs = HashMap::new();
        if out.is_some() || figures.is_some() {
            inputs.extend(study.inputs()?.into_iter().map(|(file, role)| (file.target(), role)));
        }
        let destination = Destination { out: self.out.clone(), figures, inputs, force: self.force };
        destination.check(kind)?;
        Ok(Writer { kind, request, destination })
    }
}

impl Writer {
    /// Writes `data` if the format is JSON or YAML, and otherwise the document.
    pub fn write(&self, data: &impl Serialize, document: impl Fn(Format) -> Document) -> Outcome {
        let (output, warnings) = Output::new(self.kind, data, document, &self.request)?;
        let unsaved = self.destination.save(output)?;
        console::report(&warnings);
        let Some(text) = unsaved else { return Ok(ExitCode::SUCCESS) };
        if self.request.format == Format::Csv {
            console::tell("This is the first table alone. Add `--out FOLDER` to get every table.");
        }
        console::print(&text)
    }
}

fn format_of(out: &Path) -> Format {
    let is_folder = out.to_string_lossy().ends_with(is_separator) || NamedFile::at(out).is_folder();
    is_folder.then_some(Format::Csv).or(Format::of_path(out)).unwrap_or_else(|| {
        wrong_usage(
            "the name after --out does not tell the format: end it in .html, .md, .tex, .txt, .json or .yaml, \
             or in / for a folder of CSV tables, or add --format",
        )
    })
}

/// `report-figures` for `report.tex`, under a name that LaTeX can read. A device such as `/dev/stdout` has none.
fn figures_beside(report: &Path) -> Option<PathBuf> {
    let stem = report.extension().and(report.file_stem())?.to_string_lossy();
    let stem = stem.replace(|character: char| !character.is_alphanumeric() && character != '_', "-");
    Some(report.with_file_name(stem + "-figures"))
}

/// The way from one folder to another, with a slash after each step. Empty if they are the same.
fn route(from: &Path, to: &Path) -> String {
    let steps = |path: &Path| {
        let mut steps: Vec<String> = Vec::new();
        for step in path::absolute(Path::new(".").join(path)).unwrap_or_default().components() {
            match step {
                Component::ParentDir => drop(steps.pop()),
                Component::CurDir | Component::RootDir => {}
                _ => steps.push(step.as_os_str().to_string_lossy().into_owned()),
            }
        }
        steps
    };
    let (from, to) = (steps(from), steps(to));
    let shared = from.iter().zip(&to).take_while(|(from, to)| from == to).count();
    "../".repeat(from.len() - shared) + &to[shared..].iter().map(|step| format!("{step}/")).collect::<String>()
}

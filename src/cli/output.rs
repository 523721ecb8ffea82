//! The arguments of every command that writes a report.

use std::path::PathBuf;

use elicitc::save::Destination;
use elicitc::{Diagnostics, DocumentKind, FigureWidth, Format, Render, Request, Study};

use super::console::{self, Screen};
use super::{Outcome, Status, wrong_usage};

// A report's format, and where it goes.
#[derive(clap::Args)]
pub struct OutputArguments {
    /// The report's format [default: that of --out, or text]
    #[arg(long, ignore_case = true)]
    pub format: Option<FormatName>,

    /// Write the report to this file, in the format of its extension, or to this folder, as csv
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,

    /// Save each figure in this folder, as SVG and PDF [default: beside a Markdown or LaTeX file]
    #[arg(long, value_name = "DIR")]
    pub figures: Option<PathBuf>,

    /// The width of figures in print [default: a column where the figure fits one]
    #[arg(long, value_name = "WIDTH", ignore_case = true)]
    pub figure_width: Option<WidthName>,

    /// Replace a file that elicitc did not write, or wrote as another kind of document
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    /// Text for a terminal
    Text,
    /// Every result, unrounded, for other programs
    Json,
    /// The same as YAML
    Yaml,
    /// Markdown with tables
    #[value(alias = "md")]
    Markdown,
    /// One self-contained page with figures
    Html,
    /// Text and booktabs tables to \input
    #[value(alias = "tex")]
    Latex,
    /// Tidy tables for R, pandas and spreadsheets
    Csv,
    /// A Word document with tables and figures
    #[value(alias = "word")]
    Docx,
    /// The tidy tables as one Excel workbook
    #[value(alias = "excel")]
    Xlsx,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum WidthName {
    /// One column of two: 3.33 inches
    Column,
    /// Both columns: 7 inches
    Page,
}

/// Prints or saves a document as the arguments say.
pub struct Writer {
    request: Request,
    destination: Destination,
    is_only_printed: bool,
}

impl OutputArguments {
    /// Call this before the work, so that a wrong path is refused at once.
    pub fn prepare(&self, study: &Study, kind: DocumentKind) -> Result<Writer, Diagnostics> {
        let destination = Destination::new(study, self.format(), self.out.clone(), self.figures.clone())?;
        let destination = destination.with_force(self.force);
        destination.check(kind)?;
        let mut request = destination.request();
        request.figure_width = self.figure_width.map(|width| match width {
            WidthName::Column => FigureWidth::Column,
            WidthName::Page => FigureWidth::Page,
        });
        if self.out.is_none() {
            let screen = Screen::of_output();
            (request.width, request.colour) = (screen.width, screen.colour);
        }
        Ok(Writer { request, destination, is_only_printed: self.out.is_none() && self.figures.is_none() })
    }

    fn format(&self) -> Format {
        match (self.format, &self.out) {
            (Some(FormatName::Text), _) | (None, None) => Format::Text,
            (Some(FormatName::Json), _) => Format::Json,
            (Some(FormatName::Yaml), _) => Format::Yaml,
            (Some(FormatName::Markdown), _) => Format::Markdown,
            (Some(FormatName::Html), _) => Format::Html,
            (Some(FormatName::Latex), _) => Format::Latex,
            (Some(FormatName::Csv), _) => Format::Csv,
            (Some(FormatName::Docx), _) => Format::Word,
            (Some(FormatName::Xlsx), _) => Format::Excel,
            (None, Some(out)) => Destination::format_of(out).unwrap_or_else(|| {
                wrong_usage(
                    "the name after --out does not tell the format: end it in .html, .docx, .xlsx, .md, .tex, .txt, \
                     .json or .yaml, or in / for a folder of CSV tables, or add --format",
                )
            }),
        }
    }
}

impl Writer {
    pub fn write(&self, document: &impl Render) -> Outcome {
        if self.is_only_printed && self.request.format == Format::Json {
            return console::print_with(|output| document.write_json(output));
        }
        let (output, warnings) = document.output(&self.request)?;
        let unsaved = self.destination.save(output)?;
        console::report(&warnings);
        let Some(text) = unsaved else { return Ok(Status::Done) };
        if self.request.format == Format::Csv {
            console::tell("This is the first table alone. Add `--out FOLDER` to get every table.");
        }
        console::print(&text)
    }
}

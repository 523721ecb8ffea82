//! What a command yields, as a value: a document, its tables and its figures. A front end saves it.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::fault::ReportFault;
use super::names::Names;
use super::render::{Options, csv, render};
use super::{Format, figure};
use crate::diagnostic::{Diagnostic, Diagnostics};

/// A kind of document. One kind never replaces another unasked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DocumentKind {
    /// The results of a run.
    Report,
    /// The frozen plan in plain English.
    Preregistration,
    /// A spec compared with its lock.
    Verification,
    /// The error to expect with each number of participants.
    SampleSize,
    /// Why a referent got its signs.
    Explanation,
}

impl DocumentKind {
    /// Such as `a report`.
    pub fn description(self) -> &'static str {
        match self {
            Self::Report => "a report",
            Self::Preregistration => "a preregistration",
            Self::Verification => "a comparison of a spec with its lock",
            Self::SampleSize => "an estimate of the sample size",
            Self::Explanation => "an explanation",
        }
    }
}

/// The form in which an output is wanted.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    /// The format of the text.
    pub format: Format,
    /// Whether every table is wanted as a CSV file, in place of one text.
    pub as_tables: bool,
    /// The width of terminal text, in columns.
    pub width: usize,
    /// Whether terminal text may be styled.
    pub colour: bool,
    /// If the figures are wanted as files: what the text puts before their names, such as `figures/`.
    pub figures: Option<String>,
}

impl Request {
    /// One text, 100 columns wide and without colour.
    pub fn new(format: Format) -> Self {
        let Options { width, colour, figures } = Options::default();
        Self { format, as_tables: false, width, colour, figures }
    }
}

/// One document, with the files that go with it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Output {
    /// What the document is.
    pub kind: DocumentKind,
    /// Absent where the tables were asked for in its place.
    pub text: Option<String>,
    /// Every tidy table as CSV, if they were asked for.
    pub tables: Option<Attachments>,
    /// Every figure as SVG and as PDF, if they were asked for.
    pub figures: Option<Attachments>,
}

/// All the tables of one document, or all its figures.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Attachments {
    /// The document's title.
    pub title: String,
    /// No two have the same name.
    pub files: Vec<Attachment>,
}

impl Output {
    /// JSON and YAML are `data` itself, and the other formats come from `document`. Warnings come with the output.
    pub(crate) fn new(
        kind: DocumentKind,
        data: &impl Serialize,
        document: impl Fn(Format) -> Document,
        request: &Request,
    ) -> Result<(Self, Diagnostics), Diagnostics> {
        let mut output = Self { kind, text: None, tables: None, figures: None };
        if request.as_tables {
            let tidy = document(Format::Csv);
            output.tables = Some(Attachments { files: tables(&tidy), title: tidy.title });
        } else {
            let options = Options { width: request.width, colour: request.colour, figures: request.figures.clone() };
            output.text = Some(render(request.format, data, || document(request.format), &options));
        }
        if request.figures.is_none() {
            return Ok((output, Diagnostics::default()));
        }
        let illustrated = document(Format::Html);
        let (files, warnings) = figures(&illustrated)?;
        output.figures = Some(Attachments { files, title: illustrated.title });
        Ok((output, warnings))
    }
}

/// A table or a figure, as a file of its own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attachment {
    /// The file's name, such as `vocabulary.csv`.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

pub fn tables(document: &Document) -> Vec<Attachment> {
    let mut names = Names::default();
    let tables = document.tables().into_iter();
    tables
        .map(|table| Attachment { name: names.file(&table.name) + ".csv", bytes: csv::render(table).into() })
        .collect()
}

/// Each figure as SVG and as PDF, with warnings.
pub fn figures(document: &Document) -> Result<(Vec<Attachment>, Diagnostics), Diagnostics> {
    let figures = document.figures();
    let drawn: Vec<_> = figures.par_iter().map(|figure| (figure::svg(figure), figure::pdf(figure))).collect();
    let (mut names, mut files, mut missing) = (Names::default(), Vec::new(), None);
    for (figure, (svg, pdf)) in figures.iter().zip(drawn) {
        let name = names.file(&figure.name);
        let pdf = pdf.map_err(|cause| Diagnostic::new(ReportFault::NoPdf { name: name.clone(), cause }))?;
        missing = missing.or(pdf.missing);
        files.push(Attachment { name: format!("{name}.svg"), bytes: svg.into() });
        files.push(Attachment { name: format!("{name}.pdf"), bytes: pdf.bytes });
    }
    let warning = missing.map(|example| Diagnostic::new(ReportFault::MissingCharacters { example }).into());
    Ok((files, warning.unwrap_or_default()))
}

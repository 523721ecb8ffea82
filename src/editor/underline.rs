//! Faults as an editor shows them: each at a place in the spec.

use serde::Serialize;

use super::document::Document;
use super::lines::Range;
use crate::diagnostic::{Diagnostic, Label};
use crate::source::Span;

/// A diagnostic at a place in the spec. One that lies in a data file is at the path that names the file.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Underline {
    /// Where it shows. A fault of the study as a whole is at the start of the text.
    pub range: Range,
    /// How serious it is.
    pub level: Level,
    /// Plain text: the message, a line for each place in the data, and the help.
    pub text: String,
    /// Further places in the spec, each with what is said about it.
    pub related: Vec<(Range, String)>,
    /// The diagnostic itself, with its code and its places in the data.
    pub diagnostic: Diagnostic,
}

/// How serious an underline is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The study does not run.
    Error,
    /// It runs, but something deserves a look.
    Warning,
    /// A data file does not exist. A spec is written before its data, but the path may also be mistyped.
    Information,
}

impl Document {
    /// What `elicitc check` finds. Until a survey of this text is accepted, only the faults of the text itself.
    pub fn underlines(&self) -> Vec<Underline> {
        let (faults, absent_files) = match &self.findings {
            Some(findings) => (&findings.faults, findings.absent_files.as_slice()),
            None => (&self.reading.faults, [].as_slice()),
        };
        let mut underlines = Vec::new();
        for fault in faults.iter() {
            underlines.push(self.underline(fault, if fault.is_error() { Level::Error } else { Level::Warning }));
        }
        underlines.extend(absent_files.iter().map(|file| self.underline(file, Level::Information)));
        underlines
    }

    fn underline(&self, fault: &Diagnostic, level: Level) -> Underline {
        let (in_spec, in_data): (Vec<&Label>, Vec<&Label>) =
            fault.labels().iter().partition(|label| label.source.is(&self.reading.source));
        let span = match (in_spec.first(), in_data.first(), &self.findings) {
            (Some(label), ..) => Some(label.span),
            (None, Some(label), Some(findings)) => findings.paths.get(label.source.file()).copied(),
            _ => None,
        };

        let mut text = fault.message().to_owned();
        for label in in_data {
            text += &format!("\nin {}, line {}", label.source.name(), label.source.line(label.span.start));
            if !label.text.is_empty() {
                text += &format!(": {}", label.text);
            }
        }
        if let Some(remedy) = fault.remedy() {
            text += &format!("\nhelp: {remedy}");
        }

        let lines = &self.reading.lines;
        let related = in_spec.iter().skip(1).map(|label| {
            let said = if label.text.is_empty() { "see also" } else { &label.text };
            (lines.range(label.span), said.to_owned())
        });
        let range = lines.range(span.unwrap_or(Span::from(0..0)));
        Underline { range, level, text, related: related.collect(), diagnostic: fault.clone() }
    }
}

//! Diagnostics as terminal text.

use std::fmt::{self, Display, Write};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};
use textwrap::core::Word;

use super::excerpt::Excerpts;
use super::{Diagnostic, Diagnostics, Label, Severity};
use crate::prose::{printable, thousands};
use crate::source::Span;

impl Diagnostics {
    /// The text for a terminal that is `width` characters wide.
    pub fn render(&self, width: usize, colour: bool) -> String {
        let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let plain = GraphicalReportHandler::new_themed(theme)
            .with_width(width)
            .with_break_words(false)
            .with_word_splitter(textwrap::WordSplitter::NoHyphenation)
            .with_word_separator(textwrap::WordSeparator::AsciiSpace)
            .with_show_related_as_nested(true)
            .with_links(false);
        let for_tables = plain.clone().with_word_separator(textwrap::WordSeparator::Custom(keep_statements_whole));
        let mut text = String::new();
        for diagnostic in self.iter() {
            let handler = if diagnostic.row.is_some() { &for_tables } else { &plain };
            text.push_str(if diagnostic.is_error() { "Error: " } else { "Warning: " });
            // Writing to a string cannot fail.
            let _ = handler.render_report(&mut text, &Shown::new(diagnostic));
            if let Some(row) = &diagnostic.row {
                let _ = write!(text, "\n{row}");
            }
            text.push('\n');
        }
        for (code, count) in self.omitted() {
            let _ = writeln!(text, "… and {} more of {code}", thousands(count));
        }
        text
    }
}

impl Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(100, false))
    }
}

impl std::error::Error for Diagnostics {}

/// The pieces between which a line may break. The remedy for a table has statements that are made of its names, to be
/// copied into the spec, where a line may break only after a comma of a list.
fn keep_statements_whole(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (mut is_in_statement, mut is_in_name, mut previous) = (false, false, ' ');
    let ends_piece = move |character: char| {
        match character {
            '`' => (is_in_statement, is_in_name) = (!is_in_statement, false),
            '"' if is_in_statement && previous != '\\' => is_in_name = !is_in_name,
            _ => {}
        }
        let may_break = !is_in_statement || (previous == ',' && !is_in_name);
        previous = character;
        character == ' ' && may_break
    };
    Box::new(line.split_inclusive(ends_piece).map(Word::from))
}

/// A diagnostic as miette takes it: with one source, and each further source as a related diagnostic.
#[derive(Debug)]
struct Shown<'a> {
    /// `None` for a further source.
    diagnostic: Option<&'a Diagnostic>,
    excerpts: Option<Excerpts>,
    labels: Vec<LabeledSpan>,
    further: Vec<Shown<'a>>,
}

impl<'a> Shown<'a> {
    fn new(diagnostic: &'a Diagnostic) -> Self {
        let mut sources = diagnostic.labels.chunk_by(|a, b| a.source.is(&b.source)).map(Self::of_source);
        let (excerpts, labels) = sources.next().map_or((None, Vec::new()), |first| (first.excerpts, first.labels));
        Self { diagnostic: Some(diagnostic), excerpts, labels, further: sources.collect() }
    }

    /// There is at least one label, and all are in one source.
    fn of_source(labels: &[Label]) -> Self {
        let spans: Vec<Span> = labels.iter().map(|label| label.span).collect();
        let excerpts = Excerpts::new(&labels[0].source, &spans);
        let mut shown = Vec::new();
        for (label, &span) in labels.iter().zip(&excerpts.spans) {
            let text = (!label.text.is_empty()).then(|| printable(&label.text));
            if shown.is_empty() {
                shown.push(LabeledSpan::new_primary_with_span(text, span));
            } else {
                shown.push(LabeledSpan::new_with_span(text, span));
            }
        }
        Self { diagnostic: None, excerpts: Some(excerpts), labels: shown, further: Vec::new() }
    }
}

impl Display for Shown<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(self.diagnostic.map_or("see also", Diagnostic::message)))
    }
}

impl std::error::Error for Shown<'_> {}

impl miette::Diagnostic for Shown<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.diagnostic?.code()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.map(Diagnostic::severity) {
            Some(Severity::Error) => miette::Severity::Error,
            Some(Severity::Warning) => miette::Severity::Warning,
            None => miette::Severity::Advice,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(printable(self.diagnostic?.remedy()?)))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.excerpts.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }

    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn miette::Diagnostic> + '_>> {
        Some(Box::new(self.further.iter().map(|shown| shown as &dyn miette::Diagnostic)))
    }
}

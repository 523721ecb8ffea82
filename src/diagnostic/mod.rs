//! Faults and warnings, each with a stable code, the places it concerns and a remedy.
//!
//! Every stage lists what can go wrong as an enum in its `fault.rs`. A [`Diagnostic`] is one such
//! fault, pinned to places in the spec or the data.

mod aligned;
mod excerpt;
mod render;

use std::collections::BTreeMap;
use std::fmt;

pub(crate) use self::aligned::AlignedRow;
use crate::source::{Source, Span};

/// A file with one fault in every row would otherwise bury all other faults.
const MOST_OF_ONE_CODE: usize = 50;

/// A fault or a warning about a spec or its data.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    severity: miette::Severity,
    code: Box<str>,
    message: String,
    remedy: Option<String>,
    labels: Vec<Label>,
    /// The row of a table that the main place is in.
    row: Option<Box<AlignedRow>>,
}

/// A place that a diagnostic points at.
#[derive(Debug, Clone)]
pub(crate) struct Label {
    pub source: Source,
    pub span: Span,
    /// May be empty.
    pub text: String,
}

impl Diagnostic {
    pub(crate) fn new(fault: impl miette::Diagnostic) -> Self {
        Self {
            severity: fault.severity().unwrap_or_default(),
            code: fault.code().map(|code| code.to_string().into()).unwrap_or_default(),
            message: fault.to_string(),
            remedy: fault.help().map(|help| help.to_string()),
            labels: Vec::new(),
            row: None,
        }
    }

    /// Points at one more place. The first is the main one.
    #[must_use]
    pub(crate) fn at(mut self, source: &Source, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label { source: source.clone(), span, text: text.into() });
        self
    }

    /// Shows a row under its header too. Data that is no table has none.
    #[must_use]
    pub(crate) fn showing(self, row: Option<AlignedRow>) -> Self {
        Self { row: row.map(Box::new), ..self }
    }

    pub(crate) fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The stable code, such as `elicitc::spec::unknown_dimension`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn remedy(&self) -> Option<&str> {
        self.remedy.as_deref()
    }

    /// Whether it stops the run. A warning does not.
    pub fn is_error(&self) -> bool {
        self.severity == miette::Severity::Error
    }

    fn repeats(&self, other: &Self) -> bool {
        let same_place = |(a, b): (&Label, &Label)| a.span == b.span && a.source.is(&b.source);
        self.message == other.message && self.labels.iter().zip(&other.labels).all(same_place)
    }
}

/// All the faults and warnings of one run. It displays as it would in a terminal, without colour.
#[derive(Debug, Clone, Default)]
pub struct Diagnostics {
    shown: Vec<Diagnostic>,
    /// How many there are of each code, shown or not.
    totals: BTreeMap<String, usize>,
}

impl Diagnostics {
    /// Adds a diagnostic, unless it is already here: designs share statements, and so share faults.
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        if self.shown.iter().any(|earlier| earlier.repeats(&diagnostic)) {
            return;
        }
        let total = self.totals.entry(diagnostic.code().to_owned()).or_default();
        *total += 1;
        if *total <= MOST_OF_ONE_CODE {
            self.shown.push(diagnostic);
        }
    }

    pub(crate) fn append(&mut self, other: Self) {
        for diagnostic in &other.shown {
            self.push(diagnostic.clone());
        }
        for (code, count) in other.hidden() {
            *self.totals.entry(code.to_owned()).or_default() += count;
        }
    }

    /// Keeps the fault of a failed step, so that the next steps can still be checked.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|fault| self.append(fault.into())).ok()
    }

    /// A result with its warnings, or else the errors that there must be.
    pub(crate) fn conclude<T>(self, result: Option<T>) -> Result<(T, Self), Self> {
        match result {
            Some(result) if !self.has_errors() => Ok((result, self)),
            _ => Err(self),
        }
    }

    /// Takes out the diagnostics that have a code, and returns them.
    pub(crate) fn take(&mut self, code: &str) -> Vec<Diagnostic> {
        self.totals.remove(code);
        self.shown.extract_if(.., |diagnostic| diagnostic.code() == code).collect()
    }

    /// Orders the diagnostics of a single file by their place in it.
    pub(crate) fn sort(&mut self) {
        self.shown.sort_by_key(|diagnostic| diagnostic.labels.first().map(|label| label.span.start));
    }

    /// The diagnostics, up to 50 of each code.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.shown.iter()
    }

    /// Whether any of them stops the run.
    pub fn has_errors(&self) -> bool {
        self.iter().any(Diagnostic::is_error)
    }

    fn hidden(&self) -> impl Iterator<Item = (&str, usize)> {
        let past_limit = self.totals.iter().filter(|(_, total)| **total > MOST_OF_ONE_CODE);
        past_limit.map(|(code, total)| (code.as_str(), total - MOST_OF_ONE_CODE))
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut diagnostics = Self::default();
        diagnostics.push(diagnostic);
        diagnostics
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(100, false))
    }
}

impl std::error::Error for Diagnostics {}

//! Faults and warnings, each with a stable code, the places it concerns and a remedy.
//!
//! Every stage lists what can go wrong as an enum in its `fault.rs`. A [`Diagnostic`] is one such
//! fault, pinned to places in the spec or the data.

mod aligned;
mod excerpt;
mod list;
mod place;
mod render;

use std::any::Any;
use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

pub(crate) use self::aligned::AlignedRow;
pub use self::list::Diagnostics;
pub use self::place::Place;
pub(crate) use self::place::{Label, column_letters};
use crate::context::Stop;
use crate::source::{Source, Span};

/// A value of one of the enums in the stages' `fault.rs`.
pub trait Fault: miette::Diagnostic + Send + Sync + 'static {}

impl<T: miette::Diagnostic + Send + Sync + 'static> Fault for T {}

/// Whether a diagnostic stops the run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// There is no result.
    Error,
    /// There is a result, but something deserves a look.
    Warning,
}

/// A fault or a warning about a spec or its data.
///
/// It serialises with the keys `code`, `severity`, `message`, `help` and `places`.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    severity: Severity,
    code: Box<str>,
    message: String,
    remedy: Option<String>,
    labels: Vec<Label>,
    /// The row of a table that the main place is in.
    row: Option<Box<AlignedRow>>,
    /// What it was made from, so that code can tell faults apart by their type.
    fault: Option<Arc<dyn Any + Send + Sync>>,
}

impl Diagnostic {
    pub(crate) fn new(fault: impl Fault) -> Self {
        let is_error = fault.severity().unwrap_or_default() == miette::Severity::Error;
        let code = fault.code().map_or_else(Box::default, |code| code.to_string().into());
        let remedy = fault.help().map(|help| help.to_string());
        Self {
            severity: if is_error { Severity::Error } else { Severity::Warning },
            code,
            message: fault.to_string(),
            remedy,
            labels: Vec::new(),
            row: None,
            fault: Some(Arc::new(fault)),
        }
    }

    /// An error of a front end's own, to be shown like the library's.
    pub fn error(code: &str, message: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (code, message, remedy) = (code.into(), message.into(), Some(remedy.into()));
        Self { severity: Severity::Error, code, message, remedy, labels: Vec::new(), row: None, fault: None }
    }

    /// Points at one more place. The first is the main one.
    #[must_use]
    pub(crate) fn at(self, source: &Source, span: Span, text: impl Into<String>) -> Self {
        self.with_label(Label { source: source.clone(), span, table_column: None, text: text.into() })
    }

    #[must_use]
    pub(crate) fn with_label(mut self, label: Label) -> Self {
        self.labels.push(label);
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

    /// The fault that it was made from, if that has this type.
    pub(crate) fn fault<F: Fault>(&self) -> Option<&F> {
        self.fault.as_ref()?.downcast_ref()
    }

    /// The stable code, such as `elicitc::spec::unknown_dimension`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it. Messages show it after `help:`.
    pub fn remedy(&self) -> Option<&str> {
        self.remedy.as_deref()
    }

    /// The places that it concerns, the main one first. A fault of the study as a whole has none.
    pub fn places(&self) -> Vec<Place> {
        self.labels.iter().map(Label::place).collect()
    }

    /// Whether it stops the run. A warning does not.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Diagnostic", 5)?;
        fields.serialize_field("code", &self.code)?;
        fields.serialize_field("severity", &self.severity)?;
        fields.serialize_field("message", &self.message)?;
        fields.serialize_field("help", &self.remedy)?;
        fields.serialize_field("places", &self.places())?;
        fields.end()
    }
}

impl From<Stop> for Diagnostic {
    fn from(stop: Stop) -> Self {
        Self::new(stop)
    }
}

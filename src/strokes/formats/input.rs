//! A file of recordings that name their own fields, and the spec's say in which fields count.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::name::{Nearest, tidy};
use crate::prose::listed;
use crate::source::{Source, Span};
use crate::spec::{DataSource, Field, Plan};
use crate::strokes::fault::StrokeFault;

/// Fields that every recording has, unless it has its own of these names.
const FILE: &str = "file";
const FOLDER: &str = "folder";

pub struct Input<'a> {
    pub plan: &'a Plan,
    pub statement: &'a DataSource,
    pub source: Source,
}

/// What a recording says about itself: XML attributes, InkML annotations or JSON keys. None is empty.
#[derive(Debug, Clone, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn add(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.0.push((name.to_owned(), value.trim().to_owned()));
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// These fields, and then those of `outer`.
    pub fn over(&self, outer: &Self) -> Self {
        Self([self.0.as_slice(), &outer.0].concat())
    }
}

impl Input<'_> {
    /// The name of a field: the one that `column` gives, or else the format's usual one.
    pub fn header<'a>(&'a self, field: Field, usual: &'a str) -> &'a str {
        self.statement.header_of(field).map_or(usual, |header| header.text.trim())
    }

    /// The recording's value of a field that it must have.
    pub fn name(&self, fields: &Fields, field: Field, usual: &str, span: Span) -> Result<String, Diagnostic> {
        let header = self.header(field, usual);
        let folder = || Path::new(self.source.name()).parent()?.file_name()?.to_str();
        let value = fields.get(header).or_else(|| match header.to_ascii_lowercase().as_str() {
            FILE => Some(self.file_stem()),
            FOLDER => folder(),
            _ => None,
        });
        value.map(tidy).ok_or_else(|| {
            let known = || fields.0.iter().map(|(name, _)| name.as_str()).chain([FILE]).chain(folder().map(|_| FOLDER));
            let fault = StrokeFault::MissingField {
                field: header.to_owned(),
                role: super::keyword(field),
                nearest: Nearest::among(header, known()),
                known: listed(known().map(|name| format!("\"{name}\"")), "and"),
            };
            self.fault(fault, span)
        })
    }

    /// What tells a participant's recordings of one referent apart: `column sample`, or else the `usual` parts.
    pub fn sample(&self, fields: &Fields, span: Span, usual: &[&str]) -> Result<String, Diagnostic> {
        match self.header(Field::Sample, "") {
            "" => Ok(tidy(&usual.join(" "))),
            header => self.name(fields, Field::Sample, header, span),
        }
    }

    pub fn file_stem(&self) -> &str {
        Path::new(self.source.name()).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Whether the spec declares or ignores a referent under this name, and that ends in a digit.
    pub fn declares_numbered(&self, name: &str) -> bool {
        let referents = &self.plan.referents;
        let names = referents.declared.iter().map(|referent| &referent.in_data).chain(&referents.ignored);
        let mut numbered = names.filter(|declared| declared.text.ends_with(|last: char| last.is_ascii_digit()));
        numbered.any(|declared| referents.key(&declared.text) == referents.key(name))
    }

    pub fn fault(&self, fault: StrokeFault, span: Span) -> Diagnostic {
        Diagnostic::new(fault).at(&self.source, span, "")
    }
}

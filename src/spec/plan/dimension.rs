//! Dimensions and their values.

use std::collections::BTreeMap;

use compact_str::CompactString;
use indexmap::IndexMap;

use super::Scale;
use crate::ids::DimensionId;
use crate::name::{self, Case};
use crate::source::Span;
use crate::syntax::Name;

/// Something that the data says of each proposal. All kinds are read and joined in the same way.
#[derive(Debug, Clone)]
pub struct Dimension {
    pub name: Name,
    pub kind: DimensionKind,
    pub case: Case,
    /// What stands between the parts of a value whose order does not matter.
    pub unordered: Option<String>,
    /// What stands between several proposals in one cell.
    pub split: Option<String>,
    /// By the key that is merged away.
    pub merges: BTreeMap<String, Merge>,
    /// The closed codebook, by key.
    pub codebook: Option<IndexMap<String, Value>>,
    pub missing: Vec<Value>,
    pub unguessed: Vec<Value>,
    pub clustering: Option<Clustering>,
    /// How the spec spells each value that it names anywhere, by key.
    pub spellings: BTreeMap<String, String>,
    /// Each value that a statement outside the dimension's braces names, at one of its places.
    pub mentions: Vec<Name>,
}

/// Only a code can be part of a sign, be named in a constraint, or be changed by `recode`.
#[derive(Debug, Clone, PartialEq)]
pub enum DimensionKind {
    /// From `dimension`: an aspect of the gesture.
    Code,
    /// From `conditions`. A plan has at most one such dimension.
    Conditions(Assignment),
    /// From `measure`.
    Measure(Scale),
}

/// Who takes part in which condition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Assignment {
    /// Everyone in each.
    Within,
    /// Each participant in one.
    Between,
}

/// The experimental conditions, which are the values of this dimension.
#[derive(Debug, Clone, Copy)]
pub struct Conditions<'a> {
    pub id: DimensionId,
    pub dimension: &'a Dimension,
    pub assignment: Assignment,
}

/// A value that the spec names.
#[derive(Debug, Clone)]
pub struct Value {
    /// See [`Dimension::key`].
    pub key: CompactString,
    /// As it is written.
    pub name: Name,
}

#[derive(Debug, Clone)]
pub struct Merge {
    pub from: Name,
    pub into: Value,
    /// Whether it comes from `values [from as into]`, and so says how the data writes the value.
    pub is_label: bool,
}

#[derive(Debug, Clone)]
pub struct Clustering {
    pub span: Span,
    pub scope: ClusterScope,
    pub similarity: f64,
    pub linkage: Linkage,
    /// The path of the corrections file.
    pub corrections: Option<Name>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClusterScope {
    WithinReferents,
    AcrossReferents,
}

/// How the likeness of two clusters follows from that of their gestures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    Average,
    /// As published by Anthony et al. (2013).
    Complete,
}

impl Dimension {
    pub fn is_code(&self) -> bool {
        self.kind == DimensionKind::Code
    }

    /// What the data writes for the value with this key, if `values` gives it as a label: 101 for `101 as thumb`.
    pub fn code_of(&self, key: &str) -> Option<&Name> {
        self.merges.values().find(|merge| merge.is_label && merge.into.key == key).map(|merge| &merge.from)
    }

    /// The key of a value: its letter case folded, its unordered parts sorted, and merges applied.
    pub fn key(&self, text: &str) -> String {
        let key = self.key_before_merges(text);
        match self.merges.get(&key) {
            Some(merge) => merge.into.key.to_string(),
            None => key,
        }
    }

    pub fn key_before_merges(&self, text: &str) -> String {
        let key = name::key(text, self.case);
        let Some(separator) = &self.unordered else { return key };
        let separator = name::fold(separator, self.case);
        let mut parts: Vec<&str> = key.split(&separator).map(str::trim).collect();
        parts.sort_unstable();
        parts.join(&separator)
    }

    pub fn value(&self, name: Name) -> Value {
        Value { key: self.key(&name.text).into(), name }
    }

    /// Whether the closed codebook has this key. False with an open one.
    pub fn lists(&self, key: &str) -> bool {
        self.codebook.as_ref().is_some_and(|codebook| codebook.contains_key(key))
    }

    /// Whether `missing` or `unguessed` lists this key.
    pub fn is_no_gesture(&self, key: &str) -> bool {
        self.missing.iter().chain(&self.unguessed).any(|value| value.key == key)
    }
}

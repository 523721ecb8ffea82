//! Dimensions and their values.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::name::{self, Case};
use crate::source::Span;
use crate::syntax::Name;

#[derive(Debug, Clone)]
pub struct Dimension {
    pub name: Name,
    pub case: Case,
    /// What stands between the parts of a value whose order does not matter.
    pub unordered: Option<String>,
    /// By the key that is merged away.
    pub merges: BTreeMap<String, Merge>,
    /// The closed codebook, by key.
    pub codebook: Option<IndexMap<String, Value>>,
    pub missing: Vec<Value>,
    pub unguessed: Vec<Value>,
    pub clustering: Option<Clustering>,
    /// How the spec spells each value that it names anywhere, by key.
    pub spellings: BTreeMap<String, String>,
}

/// A value that the spec names.
#[derive(Debug, Clone)]
pub struct Value {
    /// See [`Dimension::key`].
    pub key: String,
    /// As it is written.
    pub name: Name,
}

#[derive(Debug, Clone)]
pub struct Merge {
    pub from: Name,
    pub into: Value,
}

#[derive(Debug, Clone)]
pub struct Clustering {
    pub span: Span,
    pub scope: ClusterScope,
    pub similarity: f64,
    /// The path of the corrections file.
    pub corrections: Option<Name>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClusterScope {
    WithinReferents,
    AcrossReferents,
}

impl Dimension {
    /// The key of a value: its letter case folded, its unordered parts sorted, and merges applied.
    pub fn key(&self, text: &str) -> String {
        let key = self.key_before_merges(text);
        match self.merges.get(&key) {
            Some(merge) => merge.into.key.clone(),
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
        Value { key: self.key(&name.text), name }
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

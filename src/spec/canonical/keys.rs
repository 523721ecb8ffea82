//! The dimensions, values and referents that statements name.

use super::statement::list;
use crate::ids::{ByDimension, DimensionId};
use crate::spec::plan::{Dimension, Referents, Selection, Value};
use crate::syntax::written;

/// Writes each name of a plan as its key.
#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub dimensions: &'a ByDimension<Dimension>,
    pub referents: &'a Referents,
}

impl Keys<'_> {
    pub fn dimension(self, id: DimensionId) -> String {
        written(&self.dimensions[id].name.key())
    }

    pub fn dimensions(self, ids: &[DimensionId]) -> String {
        list(ids.iter().map(|&id| self.dimensions[id].name.key()))
    }

    /// `all` also where every declared referent is listed.
    pub fn referents(self, selection: &Selection) -> String {
        let Selection { span: _, members } = selection;
        match members {
            Some(members) if members.len() != self.referents.declared.len() => self.listed_referents(selection),
            Some(_) | None => "all".to_owned(),
        }
    }

    /// The referents by name, for a statement that does not take `all`.
    pub fn listed_referents(self, Selection { span: _, members }: &Selection) -> String {
        list(members.iter().flatten().map(|member| self.referents.key(&member.text)))
    }
}

/// All that a value means. How the spec spells it is no part of that.
pub fn key_of(Value { key, name: _ }: &Value) -> String {
    key.to_string()
}

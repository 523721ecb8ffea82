//! The dimensions, values and referents that statements name.

use super::statement::list;
use crate::ids::DimensionId;
use crate::spec::{Plan, Selection, Value};
use crate::syntax::written;

pub fn dimension(plan: &Plan, id: DimensionId) -> String {
    written(&plan.dimensions[id].name.key())
}

pub fn dimensions(plan: &Plan, ids: &[DimensionId]) -> String {
    list(ids.iter().map(|&id| plan.dimensions[id].name.key()))
}

/// All that a value means. How the spec spells it is no part of that.
pub fn key_of(Value { key, name: _ }: &Value) -> String {
    key.clone()
}

/// `all` also where every declared referent is listed.
pub fn referents(plan: &Plan, selection: &Selection) -> String {
    let Selection { span: _, members } = selection;
    match members {
        Some(members) if members.len() != plan.referents.declared.len() => listed_referents(plan, selection),
        Some(_) | None => "all".to_owned(),
    }
}

/// The referents by name, for a statement that does not take `all`.
pub fn listed_referents(plan: &Plan, Selection { span: _, members }: &Selection) -> String {
    list(members.iter().flatten().map(|member| plan.referents.key(&member.text)))
}

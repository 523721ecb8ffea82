//! The parts of a plan in plain English, as the spec spells them.

use crate::ids::DimensionId;
use crate::prose::listed;
use crate::spec::{Condition, Plan, Selection, Test, Value};

pub fn quote(name: &str) -> String {
    if name.is_empty() { "empty".to_owned() } else { format!("“{name}”") }
}

pub fn dimension(plan: &Plan, id: DimensionId) -> String {
    plan.dimensions[id].name.spelling()
}

pub fn dimensions(plan: &Plan, ids: &[DimensionId]) -> String {
    listed(ids.iter().map(|&id| dimension(plan, id)), "and")
}

pub fn value(plan: &Plan, id: DimensionId, value: &Value) -> String {
    quote(plan.dimensions[id].spellings.get(&value.key).unwrap_or(&value.key))
}

pub fn values<'a>(
    plan: &Plan,
    id: DimensionId,
    values: impl IntoIterator<Item = &'a Value>,
    conjunction: &str,
) -> String {
    listed(values.into_iter().map(|it| value(plan, id, it)), conjunction)
}

pub fn referents(selection: &Selection) -> String {
    match &selection.members {
        Some(members) => listed(members.iter().map(|member| quote(&member.spelling())), "and"),
        None => "all referents".to_owned(),
    }
}

/// A clause that can follow "where".
pub fn condition(plan: &Plan, whole: &Condition) -> String {
    let joined = |parts: &[Condition], word: &str| {
        let clauses = parts.iter().map(|part| match part {
            Condition::And(_) | Condition::Or(_) => format!("({})", condition(plan, part)),
            _ => condition(plan, part),
        });
        clauses.collect::<Vec<_>>().join(word)
    };
    match whole {
        Condition::Compare(id, test) => comparison(plan, *id, test, false),
        Condition::Not(inner) => match inner.as_ref() {
            Condition::Compare(id, test) => comparison(plan, *id, test, true),
            _ => format!("it is not so that ({})", condition(plan, inner)),
        },
        Condition::And(parts) => joined(parts, " and "),
        Condition::Or(parts) => joined(parts, " or "),
    }
}

fn comparison(plan: &Plan, id: DimensionId, test: &Test, is_negated: bool) -> String {
    let predicate = match (test, is_negated) {
        (Test::OneOf(all), false) => format!("is {}", values(plan, id, all, "or")),
        (Test::OneOf(all), true) if all.len() == 1 => format!("is not {}", values(plan, id, all, "")),
        (Test::OneOf(all), true) => format!("is none of {}", values(plan, id, all, "and")),
        (Test::Matches(pattern), _) => {
            let pieces: Vec<String> = pattern.pieces.iter().map(|piece| piece.replace('*', "\\*")).collect();
            let verb = if is_negated { "does not fit" } else { "fits" };
            format!("{verb} the pattern {} (* is any text)", quote(&pieces.join("*")))
        }
    };
    format!("the {} {predicate}", dimension(plan, id))
}

//! The parts of a statement in plain English, as the spec spells them.

use super::plan::{Criterion, Dimension, Relation, Selection, Test, Value};
use crate::ids::{ByDimension, DimensionId};
use crate::prose::listed;
use crate::syntax::Name;

pub fn quote(name: &str) -> String {
    if name.is_empty() { "empty".to_owned() } else { format!("“{name}”") }
}

/// `“a” and “b”`.
pub fn names<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    listed(names.into_iter().map(|name| quote(&name.spelling())), "and")
}

pub fn referents(selection: &Selection) -> String {
    match &selection.members {
        Some(members) => names(members),
        None => "all referents".to_owned(),
    }
}

/// Says the parts that take the plan's dimensions to spell.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a ByDimension<Dimension>);

impl Words<'_> {
    pub fn dimension(self, id: DimensionId) -> String {
        self.0[id].name.spelling()
    }

    pub fn dimensions(self, ids: &[DimensionId]) -> String {
        listed(ids.iter().map(|&id| self.dimension(id)), "and")
    }

    pub fn value(self, id: DimensionId, value: &Value) -> String {
        quote(self.0[id].spellings.get(value.key.as_str()).map_or(value.key.as_str(), String::as_str))
    }

    pub fn values<'a>(self, id: DimensionId, values: impl IntoIterator<Item = &'a Value>, conjunction: &str) -> String {
        listed(values.into_iter().map(|it| self.value(id, it)), conjunction)
    }

    /// A clause that can follow "if" or "in which".
    pub fn criterion(self, criterion: &Criterion) -> String {
        self.clause(criterion, false, None)
    }

    /// English has no clear way to negate a whole clause, so a negation moves inward to the comparisons. `around` is
    /// the word that joins this clause to its neighbours.
    fn clause(self, criterion: &Criterion, is_negated: bool, around: Option<&str>) -> String {
        let (parts, word) = match (criterion, is_negated) {
            (Criterion::Compare(id, test), _) => return self.comparison(*id, test, is_negated),
            (Criterion::Not(inner), _) => return self.clause(inner, !is_negated, around),
            (Criterion::And(parts), false) | (Criterion::Or(parts), true) => (parts, " and "),
            (Criterion::Or(parts), false) | (Criterion::And(parts), true) => (parts, " or "),
        };
        let clauses: Vec<String> = parts.iter().map(|part| self.clause(part, is_negated, Some(word))).collect();
        let joined = clauses.join(word);
        if around.is_some_and(|around| around != word) { format!("({joined})") } else { joined }
    }

    fn comparison(self, id: DimensionId, test: &Test, is_negated: bool) -> String {
        let predicate = match (test, is_negated) {
            (Test::OneOf(all), false) => format!("is {}", self.values(id, all, "or")),
            (Test::OneOf(all), true) if all.len() == 1 => format!("is not {}", self.values(id, all, "")),
            (Test::OneOf(all), true) => format!("is none of {}", self.values(id, all, "and")),
            (Test::Number(relation, bound), false) => format!("is {}{bound}", relation_and_opposite(*relation).0),
            (Test::Number(relation, bound), true) => {
                format!("is {}{bound} (or is missing)", relation_and_opposite(*relation).1)
            }
            (Test::Matches(pattern), _) => likeness(&pattern.pieces, is_negated),
        };
        format!("the {} {predicate}", self.dimension(id))
    }
}

fn relation_and_opposite(relation: Relation) -> (&'static str, &'static str) {
    match relation {
        Relation::Less => ("under ", "at least "),
        Relation::AtMost => ("at most ", "over "),
        Relation::Equal => ("", "not "),
        Relation::AtLeast => ("at least ", "under "),
        Relation::Greater => ("over ", "at most "),
    }
}

/// `pieces` are the texts between a pattern's wildcards.
fn likeness(pieces: &[String], is_negated: bool) -> String {
    let pieces: Vec<&str> = pieces.iter().map(String::as_str).collect();
    let (verb, object) = match pieces[..] {
        [start, ""] if !start.is_empty() => ("start", format!("with {}", quote(start))),
        ["", end] if !end.is_empty() => ("end", format!("in {}", quote(end))),
        ["", part, ""] if !part.is_empty() => ("contain", quote(part)),
        _ => {
            let escaped: Vec<String> = pieces.iter().map(|piece| piece.replace('*', "\\*")).collect();
            ("fit", format!("the pattern {} (* is any text)", quote(&escaped.join("*"))))
        }
    };
    if is_negated { format!("does not {verb} {object}") } else { format!("{verb}s {object}") }
}

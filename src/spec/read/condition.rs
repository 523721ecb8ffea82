//! The condition after `where`.

use super::reader::Reader;
use crate::spec::{Condition, Pattern, Test};
use crate::syntax::{Node, Rule};

impl Reader<'_> {
    /// The condition that is a child of `parent`.
    pub(super) fn condition(&mut self, parent: &Node) -> Option<Condition> {
        let alternatives = self.each(parent.child(Rule::condition)?.all(Rule::conjunction), Self::conjunction)?;
        Some(joined(alternatives, Condition::Or))
    }

    fn conjunction(&mut self, conjunction: Node) -> Option<Condition> {
        let parts = self.each(conjunction.all(Rule::negation), Self::negation)?;
        Some(joined(parts, Condition::And))
    }

    fn negation(&mut self, negation: Node) -> Option<Condition> {
        let mut negations = negation.all(Rule::kw_not).count();
        let inner = match negation.child(Rule::comparison) {
            Some(comparison) => {
                negations += usize::from(comparison.has(Rule::differs));
                self.comparison(&comparison)?
            }
            None => self.condition(&negation)?,
        };
        Some(if negations % 2 == 1 { Condition::Not(Box::new(inner)) } else { inner })
    }

    /// `!=` is read as `=`, and the caller negates it.
    fn comparison(&mut self, comparison: &Node) -> Option<Condition> {
        let mut names = comparison.names();
        let dimension = self.dimension_named(&names.next()?)?;
        let test = match names.next() {
            Some(pattern) if comparison.has(Rule::kw_matches) => {
                let written = self.source.slice(pattern.span);
                Test::Matches(Pattern::parse(written, self.dimensions[dimension].case, pattern.span))
            }
            Some(name) => Test::OneOf(vec![self.value(dimension, name)]),
            None => Test::OneOf(self.list(comparison).into_iter().map(|name| self.value(dimension, name)).collect()),
        };
        Some(Condition::Compare(dimension, test))
    }
}

/// A lone part stands for itself.
fn joined(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Condition {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

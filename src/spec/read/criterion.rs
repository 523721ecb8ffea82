//! The criterion after `where`.

use super::reader::Reader;
use crate::ids::DimensionId;
use crate::spec::fault::SpecFault;
use crate::spec::{Criterion, DimensionKind, Pattern, Relation, Test, measured};
use crate::syntax::{Name, Node, Rule, written};

const INEQUALITIES: [(Rule, Relation); 4] = [
    (Rule::less_than, Relation::Less),
    (Rule::less_or_equal, Relation::AtMost),
    (Rule::greater_or_equal, Relation::AtLeast),
    (Rule::greater_than, Relation::Greater),
];

impl Reader<'_> {
    /// The criterion that is a child of `parent`.
    pub fn criterion(&mut self, parent: &Node) -> Option<Criterion> {
        self.joined(&parent.child(Rule::criterion)?, Rule::conjunction, Self::conjunction, Criterion::Or)
    }

    fn conjunction(&mut self, conjunction: Node) -> Option<Criterion> {
        self.joined(&conjunction, Rule::negation, Self::negation, Criterion::And)
    }

    /// The children that follow the rule `part`. A lone one stands for itself.
    fn joined(
        &mut self,
        node: &Node,
        part: Rule,
        read: fn(&mut Self, Node) -> Option<Criterion>,
        join: fn(Vec<Criterion>) -> Criterion,
    ) -> Option<Criterion> {
        let mut parts = node.all(part);
        let first = parts.next()?;
        let Some(second) = parts.next() else { return read(self, first) };
        self.each([first, second].into_iter().chain(parts), read).map(join)
    }

    fn negation(&mut self, negation: Node) -> Option<Criterion> {
        let mut negations = negation.all(Rule::kw_not).count();
        let inner = match negation.child(Rule::comparison) {
            Some(comparison) => {
                negations += usize::from(comparison.has(Rule::differs));
                self.comparison(&comparison)?
            }
            None => self.criterion(&negation)?,
        };
        Some(if negations % 2 == 1 { Criterion::Not(Box::new(inner)) } else { inner })
    }

    /// `!=` is read as `=`, and the caller negates it.
    fn comparison(&mut self, comparison: &Node) -> Option<Criterion> {
        let mut names = comparison.names();
        let dimension = self.dimension_named(&names.next()?)?;
        let operands = match names.next() {
            Some(name) => vec![name],
            None if comparison.has(Rule::kw_in) => self.list(comparison),
            None => return self.inequality(dimension, comparison),
        };
        if matches!(self.dimensions[dimension].kind, DimensionKind::Measure(_)) {
            return self.equal_to_some(dimension, operands, comparison);
        }
        let test = match operands.first() {
            Some(pattern) if comparison.has(Rule::kw_matches) => {
                let written = self.source.slice(pattern.span);
                Test::Matches(Pattern::parse(written, self.dimensions[dimension].case, pattern.span))
            }
            _ => Test::OneOf(operands.into_iter().map(|name| self.value(dimension, name)).collect()),
        };
        Some(Criterion::Compare(dimension, test))
    }

    fn inequality(&mut self, id: DimensionId, comparison: &Node) -> Option<Criterion> {
        if !matches!(self.dimensions[id].kind, DimensionKind::Measure(_)) {
            let name = written(&self.dimensions[id].name.spelling());
            let problem = format!("the values of {name} are names, which have no order");
            let remedy =
                format!("list the values with `in […]`. If they are numbers, declare `measure {name}` instead");
            self.report(SpecFault::WrongTest { problem, remedy }, comparison.span());
            return None;
        }
        let (_, relation) = INEQUALITIES.into_iter().find(|&(symbol, _)| comparison.has(symbol))?;
        let bound = self.signed(comparison.child(Rule::signed_number)?)?;
        Some(Criterion::Compare(id, Test::Number(relation, bound)))
    }

    /// `=` or `in` on a measure, which compares numbers and not their spellings: 5 is 5.0.
    fn equal_to_some(&mut self, measure: DimensionId, operands: Vec<Name>, comparison: &Node) -> Option<Criterion> {
        let numbers: Option<Vec<f64>> = operands.iter().map(|operand| measured(&operand.text)).collect();
        match numbers {
            Some(numbers) if !comparison.has(Rule::kw_matches) => {
                let equals = |number| Criterion::Compare(measure, Test::Number(Relation::Equal, number));
                Some(match numbers[..] {
                    [only] => equals(only),
                    _ => Criterion::Or(numbers.into_iter().map(equals).collect()),
                })
            }
            _ => {
                let name = written(&self.dimensions[measure].name.spelling());
                let problem = format!("{name} is a measure, and can only be compared with a number");
                let remedy = format!("write it like `{name} >= 5`, with `<`, `<=`, `>`, `>=`, `=` or `!=`");
                self.report(SpecFault::WrongTest { problem, remedy }, comparison.span());
                None
            }
        }
    }
}

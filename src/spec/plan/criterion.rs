//! Criteria on the values of a proposal or a sign.

use super::{Value, measured};
use crate::ids::DimensionId;
use crate::name::{self, Case};
use crate::source::Span;

#[derive(Debug, Clone)]
pub enum Criterion {
    Compare(DimensionId, Test),
    Not(Box<Criterion>),
    And(Vec<Criterion>),
    Or(Vec<Criterion>),
}

/// What the value of one dimension must be. `D != v` is the negation of `D in [v]`.
#[derive(Debug, Clone)]
pub enum Test {
    OneOf(Vec<Value>),
    Matches(Pattern),
    /// The one test of a measure, which no other dimension has.
    Number(Relation, f64),
}

/// How a measure must compare with a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

impl Relation {
    fn holds(self, value: f64, bound: f64) -> bool {
        match self {
            Self::Less => value < bound,
            Self::AtMost => value <= bound,
            Self::Equal => value == bound,
            Self::AtLeast => value >= bound,
            Self::Greater => value > bound,
        }
    }
}

/// Text with wildcards.
#[derive(Debug, Clone)]
pub struct Pattern {
    /// The folded text between the wildcards; one more than there are wildcards.
    pub pieces: Vec<String>,
    pub span: Span,
}

impl Criterion {
    /// Whether it holds, given the key of each dimension's value. A missing value equals nothing.
    pub fn holds<'a>(&self, key_of: &impl Fn(DimensionId) -> Option<&'a str>) -> bool {
        match self {
            Self::Compare(dimension, test) => key_of(*dimension).is_some_and(|key| test.passes(key)),
            Self::Not(inner) => !inner.holds(key_of),
            Self::And(parts) => parts.iter().all(|part| part.holds(key_of)),
            Self::Or(parts) => parts.iter().any(|part| part.holds(key_of)),
        }
    }

    /// Every value that it names, with its dimension.
    pub fn values(&self) -> impl Iterator<Item = (DimensionId, &Value)> {
        self.comparisons().into_iter().flat_map(|(id, test)| test.values().iter().map(move |value| (id, value)))
    }

    /// Every comparison in it, from left to right.
    pub fn comparisons(&self) -> Vec<(DimensionId, &Test)> {
        let mut comparisons = Vec::new();
        self.for_each_comparison(&mut |dimension, test| comparisons.push((dimension, test)));
        comparisons
    }

    /// The same without a list, for work on each of thousands of rules.
    pub fn for_each_comparison<'a>(&'a self, visit: &mut impl FnMut(DimensionId, &'a Test)) {
        match self {
            Self::Compare(dimension, test) => visit(*dimension, test),
            Self::Not(inner) => inner.for_each_comparison(visit),
            Self::And(parts) | Self::Or(parts) => {
                for part in parts {
                    part.for_each_comparison(visit);
                }
            }
        }
    }
}

impl Test {
    pub fn passes(&self, key: &str) -> bool {
        match self {
            Self::OneOf(values) => values.iter().any(|value| value.key == key),
            Self::Matches(pattern) => pattern.matches(key),
            Self::Number(relation, bound) => measured(key).is_some_and(|value| relation.holds(value, *bound)),
        }
    }

    /// The values that it names.
    pub fn values(&self) -> &[Value] {
        match self {
            Self::OneOf(values) => values,
            Self::Matches(_) | Self::Number(..) => &[],
        }
    }
}

impl Pattern {
    /// Reads a pattern as it stands in the spec, since `\*` and `\\*` differ only before unescaping.
    pub(in crate::spec) fn parse(written: &str, case: Case, span: Span) -> Self {
        let inside = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(written);
        let (mut pieces, mut piece) = (Vec::new(), String::new());
        let tidied = name::tidy(inside);
        let mut characters = tidied.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '*' => pieces.push(std::mem::take(&mut piece)),
                '\\' => piece.push(characters.next_if(|next| matches!(next, '*' | '\\' | '"')).unwrap_or('\\')),
                other => piece.push(other),
            }
        }
        pieces.push(piece);
        Self { pieces: pieces.iter().map(|piece| name::fold(piece, case)).collect(), span }
    }

    pub fn matches(&self, key: &str) -> bool {
        let [first, middle @ .., last] = self.pieces.as_slice() else {
            return self.pieces.concat() == key;
        };
        let Some(mut rest) = key.strip_prefix(first.as_str()) else { return false };
        for piece in middle {
            let Some((_, after)) = rest.split_once(piece.as_str()) else { return false };
            rest = after;
        }
        rest.ends_with(last.as_str())
    }
}

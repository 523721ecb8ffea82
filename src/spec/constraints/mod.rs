//! The design constraints. The file of each has its type, how it is read, and all that [`Kind`] asks.

mod capacity;
mod forbid;
mod give;
mod group;
mod kind;
mod limit;
mod matching;
mod pair;
mod require;
mod support;
mod weight;

use std::sync::Arc;

use smallvec::SmallVec;

pub use self::capacity::Capacity;
pub use self::forbid::Forbid;
pub use self::give::Give;
pub use self::group::Group;
use self::kind::Kind;
pub use self::kind::{Ban, Demand, Effect, Facts, Setting, Surroundings};
pub use self::limit::{LimitSigns, LimitValues};
pub use self::matching::{Differ, Match};
pub use self::pair::Pair;
pub use self::require::Require;
pub use self::support::Support;
pub use self::weight::Weight;
use super::canonical::{Keys, Statement};
use super::plan::{Criterion, Referents, Selection, Value};
use super::read::Reader;
use super::words::Words;
use crate::ids::DimensionId;
use crate::source::Span;
use crate::syntax::{Form, Node, Rule};

#[derive(Debug, Clone)]
pub struct Constraint {
    pub span: Span,
    /// That of its statement in the grammar.
    pub rule: Rule,
    pub kind: ConstraintKind,
}

/// What a constraint says. The model and the verifier match every variant, without a wildcard, so that a new one cannot
/// be overlooked.
#[derive(Debug, Clone)]
pub enum ConstraintKind {
    Group(Group),
    Capacity(Capacity),
    Forbid(Forbid),
    Require(Require),
    Give(Give),
    Match(Match),
    Pair(Pair),
    Differ(Differ),
    LimitSigns(LimitSigns),
    LimitValues(LimitValues),
    Support(Support),
    Weight(Weight),
}

impl Reader<'_> {
    /// `None` also for a statement that is no constraint.
    pub fn constraint(&mut self, statement: &Node) -> Option<Constraint> {
        let rule = statement.rule();
        let kind = match rule {
            Rule::group => ConstraintKind::Group(Group::read(self, statement)?),
            Rule::capacity => ConstraintKind::Capacity(Capacity::read(self, statement)?),
            Rule::forbid => ConstraintKind::Forbid(Forbid::read(self, statement)?),
            Rule::require => ConstraintKind::Require(Require::read(self, statement)?),
            Rule::give => ConstraintKind::Give(Give::read(self, statement)?),
            Rule::matching => ConstraintKind::Match(Match::read(self, statement)?),
            Rule::pair => ConstraintKind::Pair(Pair::read(self, statement)?),
            Rule::differ => ConstraintKind::Differ(Differ::read(self, statement)?),
            Rule::limit_signs => ConstraintKind::LimitSigns(LimitSigns::read(self, statement)?),
            Rule::limit_values => ConstraintKind::LimitValues(LimitValues::read(self, statement)?),
            Rule::support => ConstraintKind::Support(Support::read(self, statement)?),
            Rule::weight => ConstraintKind::Weight(Weight::read(self, statement)?),
            _ => return None,
        };
        for dimension in kind.dimensions() {
            if !self.check_is_code(dimension, "be named in a constraint, which speaks of signs", statement.span()) {
                return None;
            }
        }
        for (dimension, value) in kind.values() {
            self.check_listed(dimension, value);
        }
        Some(Constraint { span: statement.span(), rule, kind })
    }
}

impl Constraint {
    /// The word that its statement starts with.
    pub fn keyword(&self) -> &'static str {
        Form::of(self.rule).map_or("", Form::keyword)
    }
}

impl ConstraintKind {
    /// The settings that a design has unless it states its own.
    pub const DEFAULTS: [Self; 2] = [Self::Capacity(Capacity::DEFAULT), Self::Support(Support { participants: 0 })];

    fn inner(&self) -> &dyn Kind {
        match self {
            Self::Group(inner) => inner,
            Self::Capacity(inner) => inner,
            Self::Forbid(inner) => inner,
            Self::Require(inner) => inner,
            Self::Give(inner) => inner,
            Self::Match(inner) => inner,
            Self::Pair(inner) => inner,
            Self::Differ(inner) => inner,
            Self::LimitSigns(inner) => inner,
            Self::LimitValues(inner) => inner,
            Self::Support(inner) => inner,
            Self::Weight(inner) => inner,
        }
    }

    pub fn referents_mut(&mut self) -> Option<&mut Selection> {
        match self {
            Self::Forbid(Forbid { referents, .. })
            | Self::Require(Require { referents })
            | Self::Give(Give { referents, .. })
            | Self::Match(Match { referents, .. })
            | Self::Pair(Pair { referents, .. })
            | Self::Differ(Differ { referents, .. })
            | Self::Weight(Weight { referents, .. }) => Some(referents),
            Self::Group(_) | Self::Capacity(_) | Self::LimitSigns(_) | Self::LimitValues(_) | Self::Support(_) => None,
        }
    }

    pub fn referents(&self) -> Option<&Selection> {
        self.inner().parts().referents
    }

    pub fn criterion(&self) -> Option<&Criterion> {
        self.inner().parts().criterion
    }

    pub fn setting(&self) -> Option<Setting> {
        self.inner().parts().setting
    }

    /// Every dimension that it names.
    pub fn dimensions(&self) -> SmallVec<[DimensionId; 4]> {
        let parts = self.inner().parts();
        let mut dimensions = SmallVec::from_slice(parts.dimensions);
        if let Some(criterion) = parts.criterion {
            criterion.for_each_comparison(&mut |dimension, _| dimensions.push(dimension));
        }
        dimensions
    }

    /// Every value that it names, with its dimension.
    pub fn values(&self) -> SmallVec<[(DimensionId, &Value); 4]> {
        let parts = self.inner().parts();
        let mut values: SmallVec<_> = parts.values.iter().map(|value| (parts.dimensions[0], value)).collect();
        if let Some(criterion) = parts.criterion {
            criterion.for_each_comparison(&mut |dimension, test| {
                for value in test.values() {
                    values.push((dimension, value));
                }
            });
        }
        values
    }

    pub fn facts(&self) -> Facts {
        self.inner().facts()
    }

    pub fn english(&self, words: Words) -> String {
        self.inner().english(words)
    }

    pub fn canonical(&self, keys: Keys, meaning: String) -> Option<Statement> {
        self.inner().canonical(keys, meaning)
    }

    pub fn idle_reason(&self, design: &Surroundings) -> Option<&'static str> {
        self.inner().idle_reason(design)
    }
}

impl Surroundings {
    pub fn new(constraints: &[Arc<Constraint>], referents: &Referents) -> Self {
        let kinds = || constraints.iter().map(|constraint| &constraint.kind);
        let stated_capacity = kinds().find_map(|kind| match kind {
            ConstraintKind::Capacity(Capacity { most, criterion: None }) => Some(*most),
            _ => None,
        });
        Self {
            has_groups: kinds().any(|kind| kind.facts().effect == Effect::Groups),
            has_required: kinds().any(|kind| kind.facts().requires()),
            has_one_sign_each: kinds().any(|kind| matches!(kind, ConstraintKind::LimitSigns(LimitSigns { most: 1 }))),
            default_capacity: stated_capacity.unwrap_or(Capacity::DEFAULT.most),
            declared_referents: referents.declared.len(),
        }
    }
}

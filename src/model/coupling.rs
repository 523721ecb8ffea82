//! The constraints that tie referents together by the values of their signs.

use std::sync::Arc;

use crate::coding::SignSet;
use crate::ids::{DimensionId, ReferentId, SignId};
use crate::source::Span;

/// A constraint on the values that some referents' signs have in one dimension.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coupling {
    pub kind: CouplingKind,
    /// In ascending order.
    pub members: Vec<ReferentId>,
    pub values: Values,
    pub statement: Span,
}

/// What a coupling asks of its members. `formulation/couplings.rs` turns each kind into rows.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum CouplingKind {
    /// `limit … values`: the members have at most this many values among them.
    Limit(usize),
    /// `match` and `pair`: the members take one of these combinations. A combination has, for each member, the value
    /// of all its signs, or `None` if it stays open.
    Link(Vec<Vec<Option<usize>>>),
    /// `differ`: no two members share a value.
    Difference,
}

impl CouplingKind {
    /// Whether all the signs of one member must have the same value.
    pub fn needs_one_value_each(&self) -> bool {
        match self {
            Self::Link(_) => true,
            Self::Limit(_) | Self::Difference => false,
        }
    }
}

/// Which value of one dimension each sign has. Values are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Values {
    pub count: usize,
    of_sign: Arc<[usize]>,
}

impl Values {
    pub fn new(signs: &SignSet, id: DimensionId) -> Self {
        match signs.dimension(id) {
            Some(dimension) => {
                Self { count: dimension.values.len(), of_sign: dimension.value_of.raw.as_slice().into() }
            }
            None => Self { count: 1, of_sign: vec![0; signs.len()].into() },
        }
    }

    pub fn of(&self, sign: SignId) -> usize {
        self.of_sign[sign.index()]
    }
}

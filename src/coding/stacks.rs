//! Sources with the same dimensions, such as the files of two sites, form a stack: their rows follow each other.
//! Stacks lie side by side, and each gives some of a proposal's values.

use indexmap::IndexSet;

use super::gather::{Gathered, Standing};
use super::origin::Origin;
use crate::ids::{ByDimension, DimensionId};

pub struct Stacks {
    pub count: usize,
    /// Whether some source has each dimension. The others get their values from `recode`.
    pub is_read: ByDimension<bool>,
    /// The entries of all sources.
    pub entries: Vec<StackEntry>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct StackEntry {
    pub pair: Pair,
    pub stack: u32,
    pub origin: Origin,
}

/// What the stacks are joined on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub referent: Standing,
    /// `None` in a table of counts.
    pub participant: Option<Standing>,
}

impl Stacks {
    /// The entries are in the order in which they were read.
    pub fn new(data: &Gathered) -> Self {
        let mut stacks: IndexSet<Vec<DimensionId>> = IndexSet::new();
        let mut entries = Vec::with_capacity(data.columns.iter().map(|columns| columns.referents.len()).sum());
        for ((proposals, columns), source) in data.sources.all.iter().zip(&data.columns).zip(0..) {
            if proposals.dimensions.is_empty() {
                continue;
            }
            let mut dimensions = proposals.dimensions.clone();
            dimensions.sort_unstable();
            let stack = stacks.insert_full(dimensions).0 as u32;
            for (&referent, entry) in columns.referents.iter().zip(0..) {
                let pair = Pair { referent, participant: columns.participant(entry) };
                entries.push(StackEntry { pair, stack, origin: Origin { source, entry } });
            }
        }
        let is_read = data.plan.dimensions.keys().map(|id| stacks.iter().any(|stack| stack.contains(&id)));
        Self { count: stacks.len(), is_read: is_read.collect(), entries }
    }
}

impl Pair {
    /// Whether one of its names is a fault.
    pub fn has_unknown(self) -> bool {
        self.referent == Standing::Unknown || self.participant == Some(Standing::Unknown)
    }

    pub fn is_analysed(self) -> bool {
        self.referent.word().is_some() && self.participant.is_none_or(|participant| participant.word().is_some())
    }
}

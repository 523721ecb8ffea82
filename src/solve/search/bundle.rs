//! What a solution takes from one menu.

use smallvec::SmallVec;

use crate::model::{Formulation, Gain, Use};

/// Some members of one family. Bundles are made and moved at every pivot, so they are kept small.
#[derive(Debug, Clone, Default)]
pub struct Bundle {
    pub menu: usize,
    pub family: usize,
    pub gain: Gain,
    members: SmallVec<[u32; 4]>,
    uses: SmallVec<[Use; 4]>,
}

impl Bundle {
    pub fn new(formulation: &Formulation, menu: usize, family: usize, members: impl Iterator<Item = usize>) -> Self {
        let mut bundle = Self { menu, family, ..Self::default() };
        let mut add_uses = |range| {
            for &used in formulation.uses_in(range) {
                bundle.uses.push(used);
            }
        };
        add_uses(&formulation.families[family].uses);
        for member in members {
            bundle.members.push(member as u32);
            bundle.gain += formulation.members[member].gain;
            add_uses(&formulation.members[member].uses);
        }
        bundle
    }

    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.members.iter().map(|&member| member as usize)
    }

    pub fn has(&self, member: usize) -> bool {
        self.members().any(|own| own == member)
    }

    /// Each resource that it uses, with the amount.
    pub fn uses(&self) -> impl Iterator<Item = (usize, f64)> {
        self.uses.iter().map(|used| (used.resource(), f64::from(used.amount)))
    }

    /// What its resources cost at some prices.
    pub fn cost(&self, prices: &[f64]) -> f64 {
        self.uses().map(|(resource, amount)| amount * prices[resource]).sum()
    }

    /// How much more profit it makes than another bundle.
    pub fn advantage(&self, other: &Self, prices: &[f64]) -> f64 {
        (self.gain - other.gain) as f64 - (self.cost(prices) - other.cost(prices))
    }
}

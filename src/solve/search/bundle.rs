//! What a solution takes from one menu.

use smallvec::SmallVec;

use crate::model::{Formulation, Gain};

/// Some members of one family.
#[derive(Debug, Clone, Default)]
pub struct Bundle {
    pub menu: usize,
    pub family: usize,
    pub members: SmallVec<[usize; 4]>,
    pub gain: Gain,
    /// Each resource that it uses, with the amount.
    pub uses: SmallVec<[(usize, f64); 4]>,
}

impl Bundle {
    pub fn new(formulation: &Formulation, menu: usize, family: usize, members: impl Iterator<Item = usize>) -> Self {
        let mut bundle = Self { menu, family, ..Self::default() };
        let mut add_uses = |range| {
            for used in formulation.uses_in(range) {
                bundle.uses.push((used.resource, f64::from(used.amount)));
            }
        };
        add_uses(&formulation.families[family].uses);
        for member in members {
            bundle.members.push(member);
            bundle.gain += formulation.members[member].gain;
            add_uses(&formulation.members[member].uses);
        }
        bundle
    }

    /// What its resources cost at some prices.
    pub fn cost(&self, prices: &[f64]) -> f64 {
        self.uses.iter().map(|&(resource, amount)| amount * prices[resource]).sum()
    }

    /// How much more profit it makes than another bundle.
    pub fn advantage(&self, other: &Self, prices: &[f64]) -> f64 {
        (self.gain - other.gain) as f64 - (self.cost(prices) - other.cost(prices))
    }
}

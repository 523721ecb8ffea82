//! The linear relaxation at one node of the search. In it, a menu may take shares of several bundles.

use super::basis::Basis;
use super::market::{Market, Taken};
use super::restrictions::{Choice, Restrictions};
use crate::model::{Formulation, Gain};

#[derive(Debug, Clone)]
pub struct Relaxation {
    pub restrictions: Restrictions,
    pub basis: Basis,
    /// For each resource.
    pub prices: Vec<f64>,
    /// No allowed solution gains more.
    pub bound: Gain,
}

impl Relaxation {
    /// Every price is 0, and every menu takes its best bundle. `None` if some menu has none.
    pub fn new(formulation: &Formulation) -> Option<Self> {
        let restrictions = Restrictions::new(formulation);
        let (prices, mut taken) = (vec![0.0; formulation.resources.len()], Taken::default());
        let market = Market { formulation, restrictions: &restrictions, prices: &prices };
        let mut bundles = Vec::with_capacity(formulation.menus.len());
        for menu in 0..formulation.menus.len() {
            bundles.push(market.best_bundle(menu, f64::NEG_INFINITY, &mut taken)?);
        }
        let bound = bundles.iter().map(|bundle| bundle.gain).sum();
        Some(Self { restrictions, basis: Basis::new(formulation, bundles), prices, bound })
    }

    pub fn forcing(mut self, formulation: &Formulation, choice: Choice) -> Self {
        self.restrictions.force(formulation, choice);
        self.restricted(formulation)
    }

    pub fn banning(mut self, formulation: &Formulation, choice: Choice) -> Self {
        self.restrictions.ban(choice);
        self.restricted(formulation)
    }

    pub fn market<'a>(&'a self, formulation: &'a Formulation) -> Market<'a> {
        Market { formulation, restrictions: &self.restrictions, prices: &self.prices }
    }

    /// Works the bound out afresh from the prices, so that it owes nothing to the steps that led to them.
    pub fn set_bound(&mut self, formulation: &Formulation) {
        for price in &mut self.prices {
            *price = price.max(0.0);
        }
        self.bound = self.market(formulation).bound();
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        self.basis.size() + self.restrictions.items.len()
    }

    fn restricted(mut self, formulation: &Formulation) -> Self {
        self.basis.ban(|bundle| !self.restrictions.allows(formulation, bundle));
        self
    }
}

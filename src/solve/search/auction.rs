//! First prices, by an auction. It settles most contests for a resource, at a fraction of the cost of a pivot each.
//!
//! The price of an overused resource rises until its keenest holders are the only ones left, and the others move to
//! their next best bundles. Those may be overused in turn. Every menu always holds its most profitable bundle, which is
//! all that the simplex method needs in order to go on from here.

use super::bundle::Bundle;
use super::gainers::{Gainer, Gainers};
use super::market::{Market, Taken};
use super::restrictions::Restrictions;
use crate::model::{Formulation, WHOLE};

/// Rivals that nearly tie outbid each other by very little, for a long time. The simplex method settles those sooner.
const FEWEST_ROUNDS: usize = 4;

/// A pivot costs more among many menus, so more rounds pay there.
const MENUS_PER_ROUND: usize = 20;
const MOST_ROUNDS: usize = 16;

/// No bundle makes up for this price.
const PROHIBITIVE: f64 = 1e30;

pub struct Auction<'a> {
    formulation: &'a Formulation,
    restrictions: &'a Restrictions,
    /// For each menu.
    pub bundles: Vec<Bundle>,
    /// For each resource.
    pub prices: Vec<f64>,
    /// For each resource: how much of it is left, which is negative if it is overused.
    left: Vec<f64>,
    bids: Vec<Bid>,
    taken: Taken,
}

/// How much more a holder would pay for a resource, and what it takes otherwise.
struct Bid {
    raise: f64,
    otherwise: Option<Bundle>,
}

impl<'a> Auction<'a> {
    /// Every price is 0, and every menu takes its best bundle. `None` if some menu has none.
    pub fn open(formulation: &'a Formulation, restrictions: &'a Restrictions) -> Option<Self> {
        let mut auction = Self {
            formulation,
            restrictions,
            bundles: Vec::with_capacity(formulation.menus.len()),
            prices: vec![0.0; formulation.resources.len()],
            left: formulation.resources.iter().map(|resource| f64::from(resource.supply)).collect(),
            bids: Vec::new(),
            taken: Taken::default(),
        };
        for menu in 0..formulation.menus.len() {
            let bundle = auction.best_bundle(menu, f64::NEG_INFINITY)?;
            for (resource, amount) in bundle.uses() {
                auction.left[resource] -= amount;
            }
            auction.bundles.push(bundle);
        }
        Some(auction)
    }

    pub fn run(&mut self, gainers: &Gainers) {
        for _ in 0..(self.bundles.len() / MENUS_PER_ROUND).clamp(FEWEST_ROUNDS, MOST_ROUNDS) {
            for resource in 0..self.left.len() {
                if self.left[resource] < 0.0 && gainers.is_taken_singly(resource) {
                    self.sell(resource, gainers.users(resource));
                }
            }
        }
    }

    /// Raises a resource's price to the lowest bid that wins.
    fn sell(&mut self, resource: usize, users: &[Gainer]) {
        self.bids.clear();
        for user in users {
            let held = &self.bundles[user.menu];
            if held.family == user.family && held.uses().any(|(used, _)| used == resource) {
                let bid = self.bid(user.menu, resource);
                self.bids.push(bid);
            }
        }
        self.bids.sort_unstable_by(|a, b| a.raise.total_cmp(&b.raise));
        let losers = -self.left[resource] as usize;
        let Some(winner) = self.bids.get(losers).filter(|bid| bid.otherwise.is_some()) else { return };
        self.prices[resource] += winner.raise.max(0.0);

        for bundle in self.bids.drain(..losers).filter_map(|bid| bid.otherwise) {
            let held = &mut self.bundles[bundle.menu];
            for (resource, amount) in held.uses() {
                self.left[resource] += amount;
            }
            for (resource, amount) in bundle.uses() {
                self.left[resource] -= amount;
            }
            *held = bundle;
        }
    }

    fn bid(&mut self, menu: usize, resource: usize) -> Bid {
        let price = std::mem::replace(&mut self.prices[resource], PROHIBITIVE);
        let otherwise = self.best_bundle(menu, -WHOLE as f64);
        self.prices[resource] = price;
        let raise = otherwise.as_ref().map_or(PROHIBITIVE, |other| self.bundles[menu].advantage(other, &self.prices));
        Bid { raise, otherwise }
    }

    fn best_bundle(&mut self, menu: usize, above: f64) -> Option<Bundle> {
        let market = Market { formulation: self.formulation, restrictions: self.restrictions, prices: &self.prices };
        market.best_bundle(menu, above, &mut self.taken)
    }
}

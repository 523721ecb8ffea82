//! The dual simplex method, which solves a relaxation by raising prices until no resource is overused.
//!
//! Bundles are never listed. Each step asks the menus that it affects for their best bundle at the new prices.

use super::affected::Affected;
use super::basis::{Basic, Entering, SMALLEST_PIVOT, Scratch};
use super::inverse::Sparse;
use super::market::{Market, Taken};
use super::relaxation::Relaxation;
use crate::context::{Context, Stop};
use crate::model::{Formulation, Gain, ROUNDING, TIE};
use crate::solve::strategy::Strategy;

/// Rounding errors leave a basis only a few pivots short of the optimum.
const MOST_POLISHING: usize = 200;

/// A share or a slack beyond this shows that rounding errors have spoilt the basis.
const LARGEST_VALUE: f64 = 1e7;

/// Reading a clock costs about as much as a small pivot.
const PIVOTS_PER_CHECK: usize = 16;

/// Why a relaxation was not solved.
#[derive(Debug)]
pub enum Halt {
    /// The method made no headway, which only rounding errors can cause.
    Stalled,
    Stopped(Stop),
}

/// Solves the relaxations of one formulation, in the same memory.
pub struct Simplex<'a> {
    formulation: &'a Formulation,
    /// A bundle must beat its menu's profit by more than this. All menus together then stay within rounding.
    tolerance: f64,
    /// The present step: the row of the inverse, the same as a full vector that points the way in which prices move,
    /// and the prices at the step's end.
    row: Sparse,
    direction: Vec<f64>,
    moved: Vec<f64>,
    affected: Affected,
    taken: Taken,
    scratch: Scratch,
    most_pivots: usize,
    grace_pivots: u64,
    context: Context<'a>,
}

/// How far prices move, and what stops them.
struct Step {
    length: f64,
    /// The variable that enters, and how fast it gains on those that are basic.
    stop: Option<(Entering, f64)>,
}

impl<'a> Simplex<'a> {
    pub fn new(formulation: &'a Formulation, strategy: Strategy, context: Context<'a>) -> Self {
        let menus = formulation.menus.len();
        Self {
            formulation,
            tolerance: ROUNDING as f64 / (2 * menus) as f64,
            row: Sparse::new(),
            direction: vec![0.0; formulation.resources.len()],
            moved: Vec::new(),
            affected: Affected::new(formulation),
            taken: Taken::default(),
            scratch: Scratch::default(),
            most_pivots: strategy.pivots_per_row * (formulation.resources.len() + menus),
            grace_pivots: strategy.grace_pivots,
            context,
        }
    }

    /// Solves a relaxation after its restrictions have changed, and sets its bound. It stops early, with a basis that
    /// is not feasible, only if the bound falls below `cutoff`.
    pub fn solve(&mut self, relaxation: &mut Relaxation, cutoff: Gain) -> Result<(), Halt> {
        let formulation = self.formulation;
        self.moved.clone_from(&relaxation.prices);
        // The steps aim well below the cutoff, so that rounding cannot leave the bound just above it.
        let mut room = relaxation.bound.saturating_sub(cutoff) as f64 + TIE as f64;
        for pivot in 0..self.most_pivots {
            if pivot % PIVOTS_PER_CHECK == 0 {
                self.spend(PIVOTS_PER_CHECK as u64)?;
            }
            let Some(leaving) = relaxation.basis.most_infeasible() else {
                relaxation.basis.refine(&mut relaxation.prices, &mut self.scratch);
                relaxation.set_bound(formulation);
                return Ok(());
            };
            let value = relaxation.basis.value(leaving);
            if value.abs() > LARGEST_VALUE {
                break;
            }
            let Step { length, stop } = self.step(relaxation, leaving, 1.001 * room.max(0.0) / value.abs());
            room -= length * value.abs();
            let Some((entering, rate)) = stop else {
                relaxation.set_bound(formulation);
                return if relaxation.bound < cutoff { Ok(()) } else { Err(Halt::Stalled) };
            };
            relaxation.basis.pivot(leaving, &self.row, entering, rate * value.signum(), &mut self.scratch);
        }
        Err(Halt::Stalled)
    }

    /// Makes a feasible basis optimal to the last bit, by steps of the primal simplex method. A long run of dual steps
    /// may have passed over a bundle that is better by no more than their rounding errors.
    pub fn polish(&mut self, relaxation: &mut Relaxation) -> Result<(), Halt> {
        for _ in 0..MOST_POLISHING {
            relaxation.basis.refine(&mut relaxation.prices, &mut self.scratch);
            let Some(entering) = self.improvement(relaxation) else {
                relaxation.set_bound(self.formulation);
                return Ok(());
            };
            if let Entering::Slack(resource) = entering {
                relaxation.prices[resource] = 0.0;
            }
            let (leaving, pivot) =
                relaxation.basis.first_to_block(&entering, &mut self.scratch).ok_or(Halt::Stalled)?;
            relaxation.basis.row_of(leaving, &mut self.row);
            relaxation.basis.pivot(leaving, &self.row, entering, pivot, &mut self.scratch);
        }
        Err(Halt::Stalled)
    }

    /// There is a solution to show, so the budget holds to the letter from now on.
    pub fn end_grace(&mut self) {
        self.grace_pivots = 0;
    }

    fn spend(&mut self, pivots: u64) -> Result<(), Halt> {
        // A pivot takes longer in a larger formulation.
        match self.context.spend(pivots * self.formulation.members.len() as u64) {
            Err(Stop::Exhausted) if self.grace_pivots >= pivots => {
                self.grace_pivots -= pivots;
                Ok(())
            }
            result => result.map_err(Halt::Stopped),
        }
    }

    /// A resource with a negative price, or a bundle that is more profitable than the basic ones of its menu.
    fn improvement(&mut self, relaxation: &Relaxation) -> Option<Entering> {
        let Relaxation { basis, prices, .. } = relaxation;
        if let Some(resource) = prices.iter().position(|&price| price < -self.tolerance) {
            return Some(Entering::Slack(resource));
        }
        (0..self.formulation.menus.len()).find_map(|menu| {
            let (_, key) = basis.key(menu, None);
            let above = key.gain as f64 - key.cost(prices) + self.tolerance;
            let bundle = relaxation.market(self.formulation).best_bundle(menu, above, &mut self.taken)?;
            (bundle.advantage(key, prices) > self.tolerance).then_some(Entering::Bundle(bundle))
        })
    }

    /// Moves the prices against the variable that leaves, until a price reaches 0 or another bundle becomes as
    /// profitable as its menu's best, but no further than `longest`.
    fn step(&mut self, relaxation: &mut Relaxation, leaving: Basic, longest: f64) -> Step {
        let Relaxation { restrictions, basis, prices, .. } = relaxation;
        let formulation = self.formulation;
        let sign = -basis.value(leaving).signum();
        basis.row_of(leaving, &mut self.row);

        let mut step = Step { length: longest, stop: None };
        if let Some(menu) = basis.menu_of(leaving) {
            self.affected.add_menu(formulation, menu);
        }
        for &(resource, number) in &self.row {
            let rate = sign * number;
            self.direction[resource] = rate;
            self.affected.add_gainers(resource, rate > 0.0);
            for (menu, amount) in basis.users(resource) {
                if amount * rate > 0.0 {
                    self.affected.add_menu(formulation, menu);
                }
            }
            if rate < -SMALLEST_PIVOT && prices[resource] < -rate * step.length {
                step = Step { length: prices[resource] / -rate, stop: Some((Entering::Slack(resource), -rate)) };
            }
        }

        let move_prices = |moved: &mut [f64], length: f64| {
            for &(resource, number) in &self.row {
                moved[resource] = (prices[resource] + length * sign * number).max(0.0);
            }
        };
        move_prices(&mut self.moved, step.length);
        while let Some((menu, families)) = self.affected.pop() {
            let (variable, key) = basis.key(menu, Some(leaving));
            // A bundle that leaves falls behind its menu's profit by the length of the step.
            let own_rate = if variable == leaving { 1.0 } else { 0.0 };
            let key_rate = key.cost(&self.direction) + own_rate;
            let key_profit = key.gain as f64 - key.cost(prices);
            // A bundle that is too profitable at the step's end shortens the step, and then another may be.
            while step.length > 0.0 {
                let market = Market { formulation, restrictions, prices: &self.moved };
                let above = key_profit - step.length * key_rate + self.tolerance;
                let Some(bundle) = market.best_among(menu, families.clone(), above, &mut self.taken) else { break };
                let rate = key_rate - bundle.cost(&self.direction);
                let length = key.advantage(&bundle, prices).max(0.0) / rate;
                if rate < SMALLEST_PIVOT || length >= step.length {
                    break;
                }
                step = Step { length, stop: Some((Entering::Bundle(bundle), rate)) };
                move_prices(&mut self.moved, length);
            }
        }

        if let Some((Entering::Slack(resource), _)) = step.stop {
            self.moved[resource] = 0.0;
        }
        for &(resource, _) in &self.row {
            prices[resource] = self.moved[resource];
            self.direction[resource] = 0.0;
        }
        step
    }
}

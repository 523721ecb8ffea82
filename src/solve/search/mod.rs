//! Branch and bound over the linear relaxation of a formulation.
//!
//! The relaxation knows that a referent takes its signs from one family, and so is nearly always whole at once. Where
//! it is not, the search forces a doubtful choice in one child and bans it in the other. It follows the better child
//! down to a solution, and then goes on from the waiting node with the highest bound.

mod basis;
mod branching;
mod bundle;
mod gainers;
mod inverse;
mod market;
mod objective;
mod relaxation;
mod restrictions;
mod simplex;
mod step;

pub use self::simplex::Halt;

use self::objective::Objective;
use self::relaxation::Relaxation;
use self::restrictions::Choice;
use self::simplex::Simplex;
use super::goal::{Goal, Optimum};
use super::strategy::Strategy;
use crate::context::{Context, Stop};
use crate::model::{Formulation, Gain, Problem, TIE};

/// `None` if the problem has no solution. `known` is a solution to start from, or empty.
pub fn search(
    problem: &Problem,
    mut formulation: Formulation,
    goal: Goal,
    known: &[usize],
    strategy: Strategy,
    context: Context,
) -> Result<Option<Optimum>, Halt> {
    let objective = Objective::new(problem, &formulation, strategy.room);
    objective.apply(problem, &mut formulation);
    let Some(root) = Relaxation::new(&formulation) else { return Ok(None) };
    let mut search = Search {
        formulation: &formulation,
        goal,
        margin: objective.margin,
        simplex: Simplex::new(&formulation, strategy, context),
        best: None,
        reach: vec![Gain::MIN; if goal == Goal::Ties { formulation.items } else { 0 }],
        open_bound: root.bound,
        waiting: Vec::new(),
        waiting_bytes: strategy.waiting_bytes,
        context,
    };
    if !known.is_empty() {
        let worth = known.iter().map(|&item| objective.worth(problem, item)).sum();
        search.keep(Solution { worth, candidates: known.to_vec() });
    }

    let open_bound = match search.run(root) {
        Ok(()) => None,
        Err(Halt::Stopped(Stop::Exhausted)) if search.best.is_some() => {
            let waiting = search.waiting.iter().map(|node| node.bound);
            Some(waiting.fold(search.open_bound, Gain::max) + search.margin)
        }
        Err(halt) => return Err(halt),
    };
    let cutoff = search.cutoff();
    let candidates = search.reach.iter().take(problem.candidates.len()).enumerate();
    let tied = candidates.filter(|&(_, &reach)| reach >= cutoff).map(|(candidate, _)| candidate).collect();
    Ok(search.best.map(|Solution { candidates: mut chosen, .. }| {
        chosen.sort_unstable();
        Optimum { chosen, tied, open_bound }
    }))
}

struct Solution {
    worth: Gain,
    candidates: Vec<usize>,
}

struct Search<'a> {
    formulation: &'a Formulation,
    goal: Goal,
    /// A solution is better than another only if it is worth this much more.
    margin: Gain,
    simplex: Simplex<'a>,
    best: Option<Solution>,
    /// For [`Goal::Ties`]: the most that a solution with each item may be worth, over the nodes that are finished.
    reach: Vec<Gain>,
    /// The bound of the node that is being worked on.
    open_bound: Gain,
    /// Each is solved.
    waiting: Vec<Relaxation>,
    waiting_bytes: usize,
    context: Context<'a>,
}

impl Search<'_> {
    fn run(&mut self, root: Relaxation) -> Result<(), Halt> {
        let to_beat = self.cutoff();
        let mut next = Some(self.solved(root)?);
        while let Some(mut node) = next {
            self.open_bound = node.bound;
            next = match self.examine(&mut node)? {
                Some(choice) => Some(self.split(node, choice)?),
                None if self.goal == Goal::Better && self.best.as_ref().is_some_and(|it| it.worth >= to_beat) => None,
                None => self.next_waiting(),
            };
        }
        Ok(())
    }

    /// A node with a lower bound than this is of no interest.
    fn cutoff(&self) -> Gain {
        match (&self.best, self.goal) {
            // Gains are never negative, and bonuses and jitter stay within the leeway.
            (None, _) => -2 * self.formulation.leeway,
            (Some(best), Goal::Ties) => best.worth - TIE,
            (Some(best), Goal::Best | Goal::Better) => best.worth + self.margin + 1,
        }
    }

    fn solved(&mut self, mut node: Relaxation) -> Result<Relaxation, Halt> {
        let cutoff = self.cutoff();
        self.simplex.solve(&mut node, cutoff)?;
        Ok(node)
    }

    /// The choice that splits a node. `None` if the node is finished.
    fn examine(&mut self, node: &mut Relaxation) -> Result<Option<Choice>, Halt> {
        for is_polished in [false, true] {
            if node.bound < self.cutoff() {
                return Ok(None);
            }
            let choice = branching::most_doubtful(self.formulation, &node.basis);
            if choice.is_none() {
                self.keep(self.solution_of(node));
            }
            if self.best.as_ref().is_some_and(|best| node.bound <= best.worth + self.margin) {
                self.note_ties(node);
                return Ok(None);
            }
            if choice.is_some() {
                return Ok(choice);
            }
            // The node's own solution falls short of its bound, which only rounding errors can cause.
            if !is_polished {
                self.simplex.polish(node)?;
            }
        }
        Err(Halt::Stalled)
    }

    fn solution_of(&self, node: &Relaxation) -> Solution {
        let mut solution = Solution { worth: 0, candidates: Vec::new() };
        for place in node.basis.places() {
            let bundle = &place.bundle;
            if place.share > 0.5 && !self.formulation.menus[bundle.menu].is_switch {
                solution.worth += bundle.gain;
                solution.candidates.extend(bundle.members().map(|it| self.formulation.members[it].item));
            }
        }
        solution
    }

    fn keep(&mut self, solution: Solution) {
        if self.best.as_ref().is_none_or(|best| solution.worth > best.worth) {
            self.best = Some(solution);
            self.simplex.end_grace();
        }
    }

    /// Nothing better lies below this node. A few items too many among the tied ones do no harm.
    fn note_ties(&mut self, node: &Relaxation) {
        if self.goal != Goal::Ties {
            return;
        }
        let room = (node.bound - self.cutoff()) as f64;
        node.market(self.formulation).regrets(room, |item, regret| {
            self.reach[item] = node.bound.saturating_sub(regret as Gain).max(self.reach[item]);
        });
    }

    /// Solves both children. Returns the one with the higher bound, and lets the other wait.
    fn split(&mut self, node: Relaxation, choice: Choice) -> Result<Relaxation, Halt> {
        // There is no telling how far the search has come, but a display can show that it goes on.
        self.context.advance(0);
        let with = self.solved(node.clone().forcing(self.formulation, choice))?;
        let without = self.solved(node.banning(self.formulation, choice))?;
        let (better, worse) = if with.bound >= without.bound { (with, without) } else { (without, with) };
        if worse.bound >= self.cutoff() {
            self.waiting.push(worse);
        }
        Ok(better)
    }

    fn next_waiting(&mut self) -> Option<Relaxation> {
        let cutoff = self.cutoff();
        self.waiting.retain(|node| node.bound >= cutoff);
        if self.waiting.len() * self.waiting.last()?.size() >= self.waiting_bytes {
            return self.waiting.pop();
        }
        let highest = (0..self.waiting.len()).max_by_key(|&index| self.waiting[index].bound)?;
        Some(self.waiting.remove(highest))
    }
}

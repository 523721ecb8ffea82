//! All the optimal vocabularies of a sample, as small problems that do not affect one another.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::fault::SolveFault;
use super::goal::{Goal, Optimum};
use super::optimise::Optimiser;
use crate::context::Stop;
use crate::model::{Candidate, Formulation, Gain, MOST_FAMILIES, Model, Problem, TIE};

/// Each of several differences that are too small to count can be in one solution.
const DRIFT: Gain = 64 * TIE;

/// Some referents, with the few candidates that an optimal vocabulary can give them.
#[derive(Debug, Clone)]
pub struct Part {
    pub problem: Problem,
    /// One optimal solution.
    pub chosen: Vec<usize>,
    /// The signs that nobody proposed and that an optimal vocabulary can have only beside another. There may be
    /// thousands, and they are of use only when they have a bonus.
    extras: FixedBitSet,
    gain: Gain,
}

/// Splits the problem of an optimum that was sought with [`Goal::Ties`].
pub fn parts(model: &Model, problem: &Problem, optimum: &Optimum) -> Vec<Part> {
    let mut kept = FixedBitSet::with_capacity(problem.candidates.len());
    kept.extend(optimum.tied.iter().chain(&optimum.chosen).copied());
    let extras = extras(model, problem, &kept);
    kept.union_with(&extras);
    let (chosen, gain) = (optimum.chosen.clone(), problem.gain(&optimum.chosen));
    Part { problem: problem.clone(), chosen, extras, gain }.split(model, &kept)
}

/// A sign that nobody proposed gains nothing, and so makes a tie wherever it can join a tied one.
fn extras(model: &Model, problem: &Problem, tied: &FixedBitSet) -> FixedBitSet {
    let candidates = &problem.candidates;
    let mut extras = FixedBitSet::with_capacity(candidates.len());
    if model.has_one_sign_each() {
        return extras;
    }
    for row in problem.rows() {
        let own: Vec<usize> = row.clone().filter(|&index| tied.contains(index)).collect();
        for index in row.filter(|&index| candidates[index].is_unproposed() && !tied.contains(index)) {
            extras.set(index, own.iter().any(|&other| candidates[index].goes_with(&candidates[other], model)));
        }
    }
    extras
}

impl Part {
    /// Whether it has no other solution, for want of candidates.
    pub fn is_settled(&self) -> bool {
        self.chosen.len() == self.problem.candidates.len()
            && !self.problem.candidates.iter().any(Candidate::is_unproposed)
    }

    pub fn is_chosen(&self, candidate: usize) -> bool {
        self.chosen.binary_search(&candidate).is_ok()
    }

    pub fn is_extra(&self, candidate: usize) -> bool {
        self.extras.contains(candidate)
    }

    /// The parts that it falls into if it keeps only some candidates. The chosen ones are among them.
    pub fn split(&self, model: &Model, kept: &FixedBitSet) -> Vec<Self> {
        let (candidates, kept) = (&self.problem.candidates, Vec::from_iter(kept.ones()));
        let labels =
            Formulation::new(model, &self.problem.restricted(kept.iter().copied()), MOST_FAMILIES).components();
        let mut components: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (row, label) in kept.chunk_by(|&a, &b| candidates[a].referent == candidates[b].referent).zip(labels) {
            components.entry(label).or_default().extend(row);
        }
        components.values().map(|members| self.restricted(members)).collect()
    }

    /// Drops candidates that are not chosen.
    pub fn retain(&mut self, keep: impl Fn(&Candidate) -> bool) {
        let candidates = &self.problem.candidates;
        let kept: Vec<usize> =
            (0..candidates.len()).filter(|&it| self.is_chosen(it) || keep(&candidates[it])).collect();
        *self = self.restricted(&kept);
    }

    /// Makes `chosen` the optimal solution with the greatest bonus, or for [`Goal::Better`] with a greater one.
    pub fn prefer(
        &mut self,
        optimiser: &mut Optimiser,
        goal: Goal,
        bonus: impl FnMut(usize, &Candidate) -> Gain,
    ) -> Result<(), SolveFault> {
        optimiser.context.check()?;
        self.problem.set_bonuses(bonus);
        if self.extras.is_clear() {
            self.chosen = self.solve(optimiser, goal)?;
            return Ok(());
        }
        let candidates = &self.problem.candidates;
        let is_of_use = |&it: &usize| !self.extras.contains(it) || candidates[it].bonus > 0 || self.is_chosen(it);
        let useful: Vec<usize> = (0..candidates.len()).filter(is_of_use).collect();
        self.chosen = self.restricted(&useful).solve(optimiser, goal)?.into_iter().map(|it| useful[it]).collect();
        Ok(())
    }

    fn solve(&self, optimiser: &mut Optimiser, goal: Goal) -> Result<Vec<usize>, SolveFault> {
        match optimiser.break_tie(&self.problem, goal, &self.chosen)? {
            Some(Optimum { open_bound: Some(_), .. }) => Err(Stop::Exhausted.into()),
            Some(Optimum { chosen, .. }) if (self.problem.gain(&chosen) - self.gain).abs() <= DRIFT => Ok(chosen),
            _ => Err(SolveFault::SolverFailed { cause: "two of its answers have different optima".to_owned() }),
        }
    }

    /// The part with only some of its candidates, given in ascending order.
    fn restricted(&self, kept: &[usize]) -> Self {
        let problem = self.problem.restricted(kept.iter().copied());
        let chosen: Vec<usize> = (0..kept.len()).filter(|&at| self.is_chosen(kept[at])).collect();
        let extras = (0..kept.len()).filter(|&at| self.extras.contains(kept[at])).collect();
        Self { gain: problem.gain(&chosen), problem, chosen, extras }
    }
}

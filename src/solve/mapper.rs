//! A compiled design, which maps any sample to a verified vocabulary.

use super::fault::SolveFault;
use super::goal::{Goal, Optimum};
use super::optimise::Optimiser;
use super::part::{self, Part};
use super::strategy::Strategy;
use super::ties::{self, Variation};
use super::verify::Verifier;
use super::vocabulary::{Pick, Vocabulary};
use crate::coding::{Label, SignSet};
use crate::context::{Context, Stop};
use crate::ids::ByReferent;
use crate::model::{Candidate, Contingency, Counts, Gain, Model, Problem, Rule, Scope, objective};
use crate::spec::Plan;

/// Random bonuses are far above rounding errors, and hundreds of them together stay within a tie.
const NOISE_BITS: u32 = 20;

pub struct Mapper<'a> {
    pub model: Model,
    pub strategy: Strategy,
    verifier: Verifier<'a>,
}

/// The vocabulary to report.
pub struct Reported {
    pub vocabulary: Vocabulary,
    pub proof: Proof,
}

pub enum Proof {
    /// It is optimal and follows the rule for ties. The other optimal ones differ like this.
    Optimal(Variation),
    /// The time ran out. No objective exceeds this.
    Bound(f64),
}

impl<'a> Mapper<'a> {
    pub fn new(plan: &Plan, rules: &[&Rule<'a>], referents: &ByReferent<Label>, signs: &'a SignSet) -> Self {
        let constraints = rules.iter().map(|rule| rule.constraint);
        Self {
            model: Model::new(referents.len(), signs, rules),
            strategy: Strategy::default(),
            verifier: Verifier::new(plan, constraints, referents, signs),
        }
    }

    /// The baseline that gives each referent its most frequent sign, conflicts and all.
    pub fn mode(referents: usize, signs: &'a SignSet) -> Self {
        Self::plain(referents, signs, referents)
    }

    /// The baseline that assigns signs one to one.
    pub fn hungarian(referents: usize, signs: &'a SignSet) -> Self {
        Self::plain(referents, signs, 1)
    }

    fn plain(referents: usize, signs: &'a SignSet, capacity: usize) -> Self {
        Self {
            model: Model::plain(referents, signs.len(), capacity),
            strategy: Strategy::default(),
            verifier: Verifier::plain(referents, signs, capacity),
        }
    }

    /// A solver for the samples of one table. Each thread needs its own.
    pub fn solver<'b>(&'b self, table: &'b Contingency, context: Context<'b>) -> Solver<'b> {
        Solver {
            mapper: self,
            table,
            optimiser: Optimiser::new(&self.model, self.strategy, context),
            problem: Problem::default(),
        }
    }

    /// A vocabulary's weighted guessability.
    pub fn objective(&self, vocabulary: &Vocabulary, counts: &Counts) -> f64 {
        vocabulary.weighted(counts, |referent| self.model.referents[referent].stated_weight)
    }
}

/// Its methods return `Ok(None)` for a sample in which no vocabulary is feasible.
pub struct Solver<'a> {
    mapper: &'a Mapper<'a>,
    table: &'a Contingency,
    optimiser: Optimiser<'a>,
    problem: Problem,
}

impl Solver<'_> {
    /// An optimal vocabulary, with ties broken at random by `draw`.
    pub fn random(&mut self, counts: &Counts, draw: u64) -> Result<Option<Vocabulary>, SolveFault> {
        let table = self.table;
        self.solve(counts, Scope::Optimal, |candidate| candidate.bonus = noise(table, candidate, draw), None)
    }

    /// An optimal vocabulary, once `adjust` has given candidates a bonus or forced them.
    pub fn adjusted(
        &mut self,
        counts: &Counts,
        adjust: impl FnMut(&mut Candidate),
    ) -> Result<Option<Vocabulary>, SolveFault> {
        self.solve(counts, Scope::Feasible, adjust, None)
    }

    /// An optimal vocabulary. It is found sooner if `start` is feasible and good.
    pub fn improved(&mut self, counts: &Counts, start: &Vocabulary) -> Result<Option<Vocabulary>, SolveFault> {
        self.solve(counts, Scope::Feasible, |_| (), Some(start).filter(|start| self.allows(start, counts)))
    }

    fn solve(
        &mut self,
        counts: &Counts,
        scope: Scope,
        mut adjust: impl FnMut(&mut Candidate),
        start: Option<&Vocabulary>,
    ) -> Result<Option<Vocabulary>, SolveFault> {
        self.optimiser.context.check()?;
        if !self.problem.fill(&self.mapper.model, self.table, counts, scope) {
            return Ok(None);
        }
        for candidate in &mut self.problem.candidates {
            adjust(candidate);
        }
        let candidates = &self.problem.candidates;
        let known = start
            .map_or(Vec::new(), |start| (0..candidates.len()).filter(|&it| start.takes(&candidates[it])).collect());
        match self.optimiser.optimise(&self.problem, Goal::Best, &known)? {
            Some(Optimum { open_bound: Some(_), .. }) => Err(Stop::Exhausted.into()),
            Some(optimum) => self.verified(Vocabulary::of(&self.problem, &optimum.chosen), counts).map(Some),
            None => Ok(None),
        }
    }

    /// All optimal vocabularies, for [`Self::among`].
    pub fn optima(&mut self, counts: &Counts) -> Result<Option<Vec<Part>>, SolveFault> {
        self.optimiser.context.check()?;
        match self.optimum(counts)? {
            Some(Optimum { open_bound: Some(_), .. }) => Err(Stop::Exhausted.into()),
            Some(optimum) => Ok(Some(part::parts(self.optimiser.model, &self.problem, &optimum))),
            None => Ok(None),
        }
    }

    /// The same optimal vocabularies in smaller parts, for many random draws among them. This takes a few solves, and
    /// leaves out the signs that nobody proposed wherever they could only join another.
    pub fn narrowed(&mut self, optima: &[Part]) -> Result<Vec<Part>, SolveFault> {
        let mut narrowed = Vec::new();
        for part in optima {
            if part.is_settled() || self.mapper.model.is_assignment() {
                narrowed.push(part.clone());
            } else {
                narrowed.extend(ties::narrowed(&mut self.optimiser, part)?);
            }
        }
        Ok(narrowed)
    }

    /// The optimal vocabulary with the greatest bonus. Parts with no bonus at stake stay as they are.
    pub fn among(
        &mut self,
        optima: &mut [Part],
        counts: &Counts,
        bonus: impl Fn(&Candidate) -> Gain,
    ) -> Result<Vocabulary, SolveFault> {
        for part in optima.iter_mut().filter(|part| !part.is_settled()) {
            if part.problem.candidates.iter().any(|candidate| bonus(candidate) != 0) {
                part.prefer(&mut self.optimiser, Goal::Best, |_, candidate| bonus(candidate))?;
            }
        }
        self.verified(whole(optima), counts)
    }

    /// The vocabulary that the rule for ties picks, and how the other optimal ones differ.
    pub fn reported(&mut self, counts: &Counts) -> Result<Option<Reported>, SolveFault> {
        let Some(optimum) = self.optimum(counts)? else { return Ok(None) };
        let vocabulary = self.verified(Vocabulary::of(&self.problem, &optimum.chosen), counts)?;
        let bound = objective(optimum.open_bound.unwrap_or(self.problem.gain(&optimum.chosen)));
        let unproven =
            Reported { proof: Proof::Bound(bound.max(self.mapper.objective(&vocabulary, counts))), vocabulary };
        if optimum.open_bound.is_some() {
            return Ok(Some(unproven));
        }
        let parts = part::parts(self.optimiser.model, &self.problem, &optimum);
        match self.resolve_ties(parts, counts) {
            Err(SolveFault::Stopped(Stop::Exhausted)) => Ok(Some(unproven)),
            resolved => resolved.map(Some),
        }
    }

    fn resolve_ties(&mut self, mut parts: Vec<Part>, counts: &Counts) -> Result<Reported, SolveFault> {
        let first = whole(&parts);
        let mut variation = Variation::default();
        for part in parts.iter_mut().filter(|part| !part.is_settled()) {
            let verify = |part: &Part| {
                let is_replaced = |pick: &Pick| {
                    part.problem.candidates.binary_search_by_key(&pick.referent, |it| it.referent).is_ok()
                };
                let others = first.picks().iter().copied().filter(|pick| !is_replaced(pick));
                self.mapper.verifier.verify(&Vocabulary::new(others.chain(picks(part)).collect()), self.table, counts)
            };
            ties::resolve(&mut self.optimiser, part, &mut variation, verify)?;
        }
        Ok(Reported { vocabulary: self.verified(whole(&parts), counts)?, proof: Proof::Optimal(variation) })
    }

    /// Whether a vocabulary meets the design's constraints.
    pub fn allows(&self, vocabulary: &Vocabulary, counts: &Counts) -> bool {
        self.mapper.verifier.verify(vocabulary, self.table, counts).is_ok()
    }

    fn optimum(&mut self, counts: &Counts) -> Result<Option<Optimum>, SolveFault> {
        if !self.problem.fill(&self.mapper.model, self.table, counts, Scope::Feasible) {
            return Ok(None);
        }
        self.optimiser.optimise(&self.problem, Goal::Ties, &[])
    }

    fn verified(&self, vocabulary: Vocabulary, counts: &Counts) -> Result<Vocabulary, SolveFault> {
        self.mapper.verifier.verify(&vocabulary, self.table, counts).map(|()| vocabulary)
    }
}

/// A random bonus that follows from `draw` and the candidate's names. It is centred on 0, so that of two
/// tied vocabularies either is as likely to win, but negative for a sign that nobody proposed.
pub fn noise(table: &Contingency, candidate: &Candidate, draw: u64) -> Gain {
    let Some(sign) = candidate.sign else { return 0 };
    let bits = (table.random(candidate.referent, sign, draw) >> (u64::BITS - NOISE_BITS)) as Gain;
    bits - if candidate.is_proposed() { 1 << (NOISE_BITS - 1) } else { 1 << NOISE_BITS }
}

fn picks(part: &Part) -> impl Iterator<Item = Pick> {
    part.chosen.iter().filter_map(|&candidate| Pick::of(&part.problem.candidates[candidate]))
}

fn whole(parts: &[Part]) -> Vocabulary {
    Vocabulary::new(parts.iter().flat_map(picks).collect())
}

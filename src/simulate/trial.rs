//! One simulated population, and the studies that recruit from it.

use std::cell::{OnceCell, RefCell};

use rand::Rng;
use rayon::prelude::*;

use super::Simulator;
use super::population::{Population, Traits};
use crate::analysis::Sampler;
use crate::analysis::agreement::{Answers, Scheme};
use crate::analysis::bootstrap::Tally;
use crate::analysis::cross_validation::Folds;
use crate::analysis::predictor::{Kind, Observed};
use crate::coding::Vote;
use crate::context::Context;
use crate::diagnostic::Diagnostics;
use crate::ids::{ParticipantId, ReferentId};
use crate::model::{Ballots, Contingency, Counts};
use crate::random::{self, Purpose, Stream};
use crate::solve::{self, Pick, Vocabulary};

/// Fewer than in a report: their noise is small beside that of the sample.
const TIE_BREAKS: usize = 200;

/// A simulated population, in which the truth is known.
pub struct Trial<'a> {
    simulator: &'a Simulator<'a>,
    population: Population,
    census: OnceCell<(Contingency, Counts)>,
    stream: RefCell<Stream>,
    context: Context<'a>,
}

/// The proposals of a simulated study.
pub struct Sample<'a> {
    trial: &'a Trial<'a>,
    votes: Vec<Vote>,
    table: Contingency,
    ballots: Ballots,
    participants: Vec<ParticipantId>,
}

/// A vocabulary that was chosen for a sample.
pub struct Outcome<'a> {
    trial: &'a Trial<'a>,
    vocabulary: Vocabulary,
    /// Its guessability in that sample.
    pub training: f64,
}

impl Simulator<'_> {
    /// Draws one population for each of `traits`, on all cores, and measures each. `measure` also gets its index.
    pub fn each<T: Send>(
        &self,
        traits: &[Traits],
        context: Context,
        measure: impl Fn(usize, &Trial) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<T>, Diagnostics> {
        let trials = traits.par_iter().enumerate().map(|(index, &traits)| {
            let measured = measure(index, &Trial::new(self, traits, index, context))?;
            context.advance(1);
            Ok(measured)
        });
        trials.collect()
    }
}

impl<'a> Trial<'a> {
    fn new(simulator: &'a Simulator, traits: Traits, index: usize, context: Context<'a>) -> Self {
        // Stream 0 is a rehearsal's.
        let mut stream = random::stream(simulator.seed, Purpose::Simulation, 1 + index as u64);
        let ranking = simulator.repertoire.ranking(&mut stream);
        let population = Population::draw(traits, simulator.referents.len(), &ranking, &mut stream);
        Self { simulator, population, census: OnceCell::new(), stream: RefCell::new(stream), context }
    }

    /// Runs a new study.
    pub fn recruit(&self, participants: usize) -> Sample<'_> {
        let votes = self.population.sample(participants, &mut self.stream.borrow_mut());
        let proposed = votes.iter().map(|vote| (vote.referent, vote.sign));
        let table = Contingency::new(self.simulator.referents, &self.simulator.repertoire.signs, proposed);
        let ballots = Ballots::new(&table, &votes);
        Sample { trial: self, participants: ballots.voters().collect(), votes, table, ballots }
    }

    /// The best vocabulary for the whole population. `None` if the constraints allow none.
    pub fn best(&self) -> Result<Option<Outcome<'_>>, Diagnostics> {
        let (table, counts) = self.census();
        self.optimal(table, counts)
    }

    fn optimal(&self, table: &Contingency, counts: &Counts) -> Result<Option<Outcome<'_>>, Diagnostics> {
        let vocabulary = self.simulator.mapper.solver(table, self.context).random(counts, self.draw())?;
        Ok(vocabulary.map(|vocabulary| self.outcome(vocabulary, counts)))
    }

    fn outcome(&self, vocabulary: Vocabulary, counts: &Counts) -> Outcome<'_> {
        Outcome { trial: self, training: vocabulary.guessability(counts), vocabulary }
    }

    fn census(&self) -> &(Contingency, Counts) {
        self.census.get_or_init(|| self.population.census(self.simulator.referents, &self.simulator.repertoire.signs))
    }

    fn draw(&self) -> u64 {
        self.stream.borrow_mut().next_u64()
    }
}

impl Sample<'_> {
    /// The optimal vocabulary for its first participants, with ties broken at random. `None` if there is none.
    pub fn optimal(&self, participants: usize) -> Result<Option<Outcome<'_>>, Diagnostics> {
        let first = &self.participants[..participants.min(self.participants.len())];
        self.trial.optimal(&self.table, &self.ballots.count(&self.table, first))
    }

    /// The vocabulary that the heuristic mapper gives.
    pub fn heuristic(&self) -> Outcome<'_> {
        let counts = self.ballots.count(&self.table, &self.participants);
        self.trial.outcome(solve::heuristic(&self.table, &counts, Some(self.trial.draw())), &counts)
    }

    /// Its point on a learning curve, given its optimal vocabulary.
    pub fn observed(&self, optimal: Option<&Outcome>) -> Result<Observed, Diagnostics> {
        let (mapper, sampler) = (&self.trial.simulator.mapper, self.sampler());
        let folds = Folds::new(&self.table, &self.ballots, &sampler, TIE_BREAKS);
        Ok(Observed {
            kind: Kind::of(&mapper.model),
            participants: sampler.len(),
            referents: self.table.referents(),
            training: optimal.map_or(0.0, |optimal| optimal.training),
            validation: folds.validate(mapper, false, self.trial.context)?.mean,
        })
    }

    /// Its agreement rate, Fleiss' κ and chance agreement, where they are defined.
    pub fn agreement(&self) -> Option<[f64; 3]> {
        let scheme = Scheme { signs: self.table.signs(), possible_signs: None, several: false };
        let statistics = Answers::new(scheme, self.table.referents(), &self.votes).statistics();
        Some([statistics.overall().rate?, statistics.overall().fleiss().corrected()?, statistics.chance()?])
    }

    /// The bootstrap's confidence in each set of signs that a referent ever got, and whether `truth` has that set.
    pub fn bootstrap(&self, samples: usize, truth: &Outcome) -> Result<Vec<(f64, bool)>, Diagnostics> {
        let (mapper, context) = (&self.trial.simulator.mapper, self.trial.context);
        let tally = Tally::new(mapper, &self.table, &self.ballots, &self.sampler(), samples, context)?;
        let mut confidences = Vec::new();
        for referent in ReferentId::all(self.table.referents()) {
            let true_signs: Vec<_> = truth.vocabulary.signs(referent).iter().map(|pick| pick.sign).collect();
            let mut sets = Vec::from_iter(tally.sets(&self.table, referent));
            sets.sort_unstable();
            for (set, count) in sets {
                confidences.push((count as f64 / samples as f64, set == true_signs));
            }
        }
        Ok(confidences)
    }

    /// Each has a new seed from the population's stream.
    fn sampler(&self) -> Sampler {
        Sampler::new(self.participants.iter().copied(), self.trial.draw())
    }
}

impl Outcome<'_> {
    /// Its guessability in the whole population, with the design's weights.
    pub fn population(&self) -> f64 {
        let (table, counts) = self.trial.census();
        let picks =
            self.vocabulary.picks().iter().map(|&pick| Pick { cell: table.cell(pick.referent, pick.sign), ..pick });
        self.trial.simulator.mapper.objective(&Vocabulary::new(picks.collect()), counts)
    }
}

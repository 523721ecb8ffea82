//! One simulated population, and the studies that recruit from it.

use std::cell::{OnceCell, RefCell};

use rand::Rng;

use super::Simulator;
use super::population::Population;
use crate::analysis::agreement::Answers;
use crate::analysis::bootstrap::Tally;
use crate::analysis::cross_validation::Folds;
use crate::analysis::predictor::{Kind, Observed};
use crate::coding::Vote;
use crate::context::Context;
use crate::diagnostic::Diagnostics;
use crate::model::{Counts, Table};
use crate::random::Stream;
use crate::solve::{self, Pick, Vocabulary};

/// Fewer than in a report: their noise is small beside that of the sample.
const TIE_BREAKS: usize = 200;

/// A simulated population, in which the truth is known.
pub struct Trial<'a> {
    simulator: &'a Simulator<'a>,
    population: Population,
    census: OnceCell<(Table, Counts)>,
    stream: RefCell<Stream>,
    context: Context<'a>,
}

/// The proposals of a simulated study.
pub struct Sample<'a> {
    trial: &'a Trial<'a>,
    votes: Vec<Vote>,
    table: Table,
    participants: usize,
}

/// A vocabulary that was chosen for a sample.
pub struct Outcome<'a> {
    trial: &'a Trial<'a>,
    vocabulary: Vocabulary,
    /// Its guessability in that sample.
    pub training: f64,
}

impl<'a> Trial<'a> {
    pub(super) fn new(simulator: &'a Simulator, population: Population, stream: Stream, context: Context<'a>) -> Self {
        Self { simulator, population, census: OnceCell::new(), stream: RefCell::new(stream), context }
    }

    /// Runs a new study.
    pub fn recruit(&self, participants: usize) -> Sample<'_> {
        let votes = self.population.sample(participants, &mut self.stream.borrow_mut());
        Sample { trial: self, table: self.table(&votes), votes, participants }
    }

    /// The best vocabulary for the whole population. `None` if the constraints allow none.
    pub fn best(&self) -> Result<Option<Outcome<'_>>, Diagnostics> {
        let (table, counts) = self.census();
        self.optimal(table, counts)
    }

    fn optimal(&self, table: &Table, counts: &Counts) -> Result<Option<Outcome<'_>>, Diagnostics> {
        let vocabulary = self.simulator.mapper.solver(table, self.context).random(counts, self.draw())?;
        Ok(vocabulary.map(|vocabulary| self.outcome(vocabulary, counts)))
    }

    fn outcome(&self, vocabulary: Vocabulary, counts: &Counts) -> Outcome<'_> {
        Outcome { trial: self, training: vocabulary.guessability(counts), vocabulary }
    }

    fn census(&self) -> &(Table, Counts) {
        self.census.get_or_init(|| {
            let table = self.table(&self.population.census());
            let counts = table.count([0]).endless();
            (table, counts)
        })
    }

    fn table(&self, votes: &[Vote]) -> Table {
        Table::new(self.simulator.referents, &self.simulator.repertoire.signs, votes)
    }

    fn draw(&self) -> u64 {
        self.stream.borrow_mut().next_u64()
    }
}

impl Sample<'_> {
    /// The optimal vocabulary for its first participants, with ties broken at random. `None` if there is none.
    pub fn optimal(&self, participants: usize) -> Result<Option<Outcome<'_>>, Diagnostics> {
        self.trial.optimal(&self.table, &self.table.count(0..participants.min(self.participants)))
    }

    /// The vocabulary that the heuristic mapper gives.
    pub fn heuristic(&self) -> Outcome<'_> {
        let counts = self.table.count(0..self.participants);
        self.trial.outcome(solve::heuristic(&self.table, &counts, Some(self.trial.draw())), &counts)
    }

    /// Its point on a learning curve, given its optimal vocabulary.
    pub fn observed(&self, optimal: Option<&Outcome>) -> Result<Observed, Diagnostics> {
        let (mapper, participants) = (&self.trial.simulator.mapper, self.participants);
        let folds = Folds::new(&self.table, &Vec::from_iter(0..participants), self.trial.draw(), TIE_BREAKS);
        Ok(Observed {
            kind: Kind::of(&mapper.model),
            participants,
            referents: self.table.referents(),
            training: optimal.map_or(0.0, |optimal| optimal.training),
            validation: folds.validate(mapper, false, self.trial.context)?.mean,
        })
    }

    /// Its agreement rate, Fleiss' κ and chance agreement, where they are defined.
    pub fn agreement(&self) -> Option<[f64; 3]> {
        let answers = Answers::new(self.table.referents(), self.table.signs(), &self.votes, false);
        let statistics = answers.sample(0..self.participants).statistics();
        Some([statistics.overall().rate?, statistics.overall().fleiss().corrected()?, statistics.chance()?])
    }

    /// The bootstrap's confidence in each set of signs that a referent ever got, and whether `truth` has that set.
    pub fn bootstrap(&self, samples: usize, truth: &Outcome) -> Result<Vec<(f64, bool)>, Diagnostics> {
        let tally =
            Tally::new(&self.trial.simulator.mapper, &self.table, samples, self.trial.draw(), self.trial.context)?;
        let confidences = (0..self.table.referents()).flat_map(|referent| {
            let mut sets = Vec::from_iter(tally.sets(&self.table, referent));
            sets.sort_unstable();
            let true_signs = move || truth.vocabulary.signs(referent).iter().map(|pick| pick.sign);
            sets.into_iter().map(move |(set, count)| (count as f64 / samples as f64, true_signs().eq(set)))
        });
        Ok(confidences.collect())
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

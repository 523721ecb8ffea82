//! A design with its data, made without reading any file.

use crate::coding::{Label, SignSet, Vote};
use crate::ids::{ByReferent, BySign, ParticipantId};
use crate::model::{Ballots, Contingency, Counts, Rules};
use crate::solve::Mapper;
use crate::source::Source;
use crate::spec::{self, Plan};

/// A motion and a place. The spec calls them `m0`, `p0` and so on, and the referents `r0`, `r1` and so on.
pub type Sign = [usize; 2];

pub struct Sample {
    plan: Plan,
    referents: ByReferent<Label>,
    /// In the order of their ids.
    pub proposed: BySign<Sign>,
    signs: SignSet,
    pub table: Contingency,
    pub counts: Counts,
}

impl Sample {
    /// `answers` has, for each referent, each participant's sign. A shorter list lacks the last participants.
    pub fn new(statements: &str, answers: &[Vec<Sign>]) -> Self {
        let text = format!("study Sample; dimension motion; dimension place; sign [motion, place]\n{statements}");
        let (plan, faults) = spec::read(&Source::new("spec", text));
        assert!(!faults.has_errors(), "{faults}");
        let plan = plan.unwrap();

        let label = |prefix, number| Label { key: format!("{prefix}{number}"), spelling: format!("{prefix}{number}") };
        let referents: ByReferent<Label> = (0..answers.len()).map(|number| label("r", number)).collect();
        let mut proposed = answers.concat();
        proposed.sort_unstable();
        proposed.dedup();
        let proposed = BySign::from(proposed);
        let labels: Vec<_> =
            proposed.iter().map(|&[motion, place]| vec![label("m", motion), label("p", place)]).collect();
        let (signs, _) = SignSet::new(&plan, &plan.designs[0], &labels);

        let mut votes = Vec::new();
        for (referent, row) in referents.keys().zip(answers) {
            for (participant, sign) in ParticipantId::all(row.len()).zip(row) {
                votes.push(Vote { referent, participant, sign: proposed.binary_search(sign).ok(), share: 1.0 });
            }
        }
        let table = Contingency::new(&referents, &signs, votes.iter().map(|vote| (vote.referent, vote.sign)));
        let ballots = Ballots::new(&table, &votes);
        let counts = ballots.count(&table, &Vec::from_iter(ballots.voters()));
        Self { plan, referents, proposed, signs, table, counts }
    }

    pub fn mapper(&self) -> Mapper<'_> {
        let rules = Rules::resolve(&self.plan, &self.plan.designs[0], &self.referents, &self.signs).unwrap();
        Mapper::new(&self.plan, &Vec::from_iter(&rules.0), &self.referents, &self.signs)
    }
}

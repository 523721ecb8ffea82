//! Each combination of values in the data, under one design's rules.

use foldhash::HashSet;
use indexmap::IndexSet;

use super::gather::Gathered;
use super::join::{Joined, JoinedProposal};
use super::lexicon::WordId;
use super::observations::Coding;
use super::rules::{Fate, Rules};
use super::{Label, SignSet, row_faults};
use crate::diagnostic::Diagnostics;
use crate::ids::{ByDimension, DimensionId};
use crate::spec::Design;

pub struct Recoded<'a> {
    pub design: &'a Design,
    pub rules: Rules<'a>,
    data: &'a Gathered<'a>,
    /// One for each of `Joined::combinations`.
    combinations: Vec<Combination>,
}

pub struct Combination {
    /// One for each dimension, after `recode`.
    pub values: ByDimension<WordId>,
    pub fate: Fate,
    /// How many proposals that have it are analysed.
    proposals: usize,
}

impl<'a> Recoded<'a> {
    pub fn new(data: &'a Gathered, joined: &Joined, design: &'a Design) -> Self {
        let mut rules = Rules::new(data, design, &joined.stacks.is_read);
        let mut combinations = Vec::with_capacity(joined.combinations.len());
        for mut values in joined.combinations.iter().cloned() {
            let fate = rules.apply(&mut values);
            combinations.push(Combination { values, fate, proposals: 0 });
        }
        Self { design, rules, data, combinations }
    }

    pub fn of(&self, proposal: &JoinedProposal) -> &Combination {
        &self.combinations[proposal.combination as usize]
    }

    /// Notes that a proposal is analysed. One from a table of counts stands for several.
    pub fn count(&mut self, proposal: &JoinedProposal) {
        self.combinations[proposal.combination as usize].proposals += self.data.sources.weight(proposal.origin);
    }

    /// A value outside the codebook is no fault where a `recode` replaces it, so such dimensions are checked only here.
    pub fn check_codebooks(&self, joined: &Joined, diagnostics: &mut Diagnostics) {
        let data = self.data;
        for (id, dimension) in data.plan.dimensions.iter_enumerated() {
            if dimension.codebook.is_none() || !data.is_recoded(id) {
                continue;
            }
            let mut reported = HashSet::default();
            for proposal in &joined.proposals {
                let value = self.of(proposal).values[id];
                if self.rules.is_unlisted(id, value) && reported.insert(value) {
                    let mention = joined.mention(data, proposal, id);
                    row_faults::report_unknown(data, id, value, mention, reported.len(), diagnostics);
                }
            }
        }
    }

    /// The values in the data from which the signs come.
    pub fn values_in_signs(&self) -> HashSet<(DimensionId, WordId)> {
        let mut values = HashSet::default();
        for combination in self.combinations.iter().filter(|combination| combination.has_sign()) {
            values.extend(self.rules.basis().iter().map(|&id| (id, combination.values[id])));
        }
        values
    }

    /// Numbers the signs of the proposals that were counted, and gives each combination its sign.
    pub fn codings(&self) -> (SignSet, Vec<Coding>) {
        let mut distinct: IndexSet<Vec<WordId>, foldhash::fast::RandomState> = IndexSet::default();
        let mut indices = vec![None; self.combinations.len()];
        for (combination, index) in self.combinations.iter().zip(&mut indices) {
            if combination.has_sign() {
                let sign = self.design.sign.iter().map(|&id| combination.values[id]).collect();
                *index = Some(distinct.insert_full(sign).0);
            }
        }
        let labels: Vec<Vec<Label>> = distinct.iter().map(|sign| self.labels(sign)).collect();
        let (signs, ids) = SignSet::new(self.data.plan, self.design, &labels);

        let mut codings = Vec::with_capacity(self.combinations.len());
        for (Combination { values, proposals, .. }, index) in self.combinations.iter().zip(indices) {
            let values = values.iter_enumerated().map(|(id, &value)| self.rules.is_value(id, value).then_some(value));
            codings.push(Coding {
                values: values.collect(),
                sign: index.map(|index| ids[index]),
                proposals: *proposals,
            });
        }
        (signs, codings)
    }

    fn labels(&self, sign: &[WordId]) -> Vec<Label> {
        self.design.sign.iter().zip(sign).map(|(&id, &value)| self.data.values[id].label(value)).collect()
    }
}

impl Combination {
    /// Whether a proposal that has it makes its participant a respondent.
    pub fn is_answer(&self) -> bool {
        matches!(self.fate, Fate::Sign | Fate::Unguessed)
    }

    fn has_sign(&self) -> bool {
        self.fate == Fate::Sign && self.proposals > 0
    }
}

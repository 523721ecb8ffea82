//! Referents that few people answered. Each weighs as much as any other, so a slip in one row can take a sign away.

use fixedbitset::FixedBitSet;

use super::gather::Gathered;
use super::lexicon::WordId;
use super::suspects::MOST_LISTED;
use super::{CodingFault, Vote, lookalike};
use crate::diagnostic::Diagnostics;
use crate::prose::counted;
use crate::results::FewRespondents;
use crate::syntax::written;

/// The search for a referent under two names compares, in pairs, up to this many that not everybody answered.
const MOST_COMPARED: usize = 200;

/// Who answered each referent under one design.
pub struct Respondents<'a> {
    data: &'a Gathered<'a>,
    votes: &'a [Vote],
    /// For each referent.
    counts: Vec<usize>,
    /// That of the referent to which the median answer belongs, so that many stray referents do not lower it.
    usual: usize,
}

impl<'a> Respondents<'a> {
    pub fn new(data: &'a Gathered, votes: &'a [Vote]) -> Self {
        let mut counts = vec![0; data.referents.len()];
        for same in votes.chunk_by(|a, b| (a.referent, a.participant) == (b.referent, b.participant)) {
            counts[same[0].referent] += 1;
        }
        let mut sorted = counts.clone();
        sorted.sort_unstable();
        let (total, mut passed, mut usual) = (sorted.iter().sum::<usize>(), 0, 0);
        for count in sorted {
            (passed, usual) = (passed + count, count);
            if passed * 2 > total {
                break;
            }
        }
        Self { data, votes, counts, usual }
    }

    /// Those with under a quarter of the usual respondents, or with only one row.
    pub fn few(&self) -> Vec<FewRespondents> {
        let describe = |referent: WordId| FewRespondents {
            referent: self.data.referents.spelling(referent).to_owned(),
            respondents: self.counts[referent as usize],
            usual: self.usual,
        };
        self.few_ids().into_iter().map(describe).collect()
    }

    /// A spec that declares its referents has said that they are all meant.
    pub fn check(&self, diagnostics: &mut Diagnostics) {
        let (data, referents) = (self.data, &self.data.referents);
        if !data.plan.referents.declared.is_empty() {
            return;
        }
        let declaration = match referents.len() > MOST_LISTED {
            true => "referents […]".to_owned(),
            false => format!("referents [{}]", self.list(&referents.ids().collect::<Vec<_>>())),
        };
        let few = self.few_ids();
        let (fault, stray) = if let Some(&first) = few.first() {
            let fault = CodingFault::FewRespondents {
                referent: referents.spelling(first).to_owned(),
                respondents: counted(self.counts[first as usize], "respondent"),
                usual: self.usual,
                list: self.list(&few),
                declaration,
            };
            (fault, few)
        } else if let Some([rare, usual]) = self.split() {
            let [rare_name, usual] = [rare, usual].map(|referent| referents.spelling(referent).to_owned());
            (
                CodingFault::SplitReferent { written: written(&rare_name), rare: rare_name, usual, declaration },
                vec![rare],
            )
        } else {
            return;
        };
        if let Some(mention) = referents.word(stray[0]).first {
            let cells = stray.iter().map(|&referent| self.counts[referent as usize]).sum();
            diagnostics.push(data.sources.fault_of_cells(fault, mention, cells));
        }
    }

    fn few_ids(&self) -> Vec<WordId> {
        let is_few = |&referent: &WordId| {
            let count = self.counts[referent as usize];
            let has_one_row = self.data.referents.word(referent).count() == 1 && !self.data.counts_only;
            count > 0 && (count * 4 < self.usual || (has_one_row && self.usual >= 3))
        };
        self.data.referents.ids().filter(is_few).collect()
    }

    /// Two referents that share the participants between them, as one does that has two names. The rarer is first.
    fn split(&self) -> Option<[WordId; 2]> {
        if self.data.counts_only {
            return None;
        }
        let everyone = self.answering(self.votes).count_ones(..);
        let partial = self.votes.chunk_by(|a, b| a.referent == b.referent);
        let partial = partial.filter(|votes| self.counts[votes[0].referent] < everyone).take(MOST_COMPARED);
        let partial: Vec<(usize, FixedBitSet)> =
            partial.map(|votes| (votes[0].referent, self.answering(votes))).collect();
        let mut pairs = Vec::new();
        for (index, (first, of_first)) in partial.iter().enumerate() {
            for (second, of_second) in &partial[index + 1..] {
                let together = self.counts[*first] + self.counts[*second];
                if everyone >= 4 && together * 10 >= everyone * 9 && of_first.is_disjoint(of_second) {
                    let mut pair = [*first as WordId, *second as WordId];
                    pair.sort_by_key(|&referent| self.counts[referent as usize]);
                    pairs.push(pair);
                }
            }
        }
        // Where groups of participants get different referents, there are many such pairs, with unlike names.
        let referents = &self.data.referents;
        let are_alike = |&[rare, usual]: &[WordId; 2]| lookalike::are_alike(referents.key(rare), referents.key(usual));
        if pairs.len() == 1 { pairs.pop() } else { pairs.into_iter().find(are_alike) }
    }

    fn answering(&self, votes: &[Vote]) -> FixedBitSet {
        let mut answering = FixedBitSet::with_capacity(self.data.participants.len());
        for vote in votes {
            answering.insert(vote.participant);
        }
        answering
    }

    fn list(&self, referents: &[WordId]) -> String {
        let names = referents.iter().take(MOST_LISTED).map(|&id| written(self.data.referents.spelling(id)));
        names.collect::<Vec<_>>().join(", ")
    }
}

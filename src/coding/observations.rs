//! The table of observations: a row for each proposal as it was analysed, and the votes that follow from the rows.

use super::lexicon::WordId;
use super::origin::Origin;
use crate::ids::{ByDimension, ByReferent, ParticipantId, ReferentId, SignId, ti_vec};

/// The proposals that count under one design. Those that are missing, not kept or dropped as repeats have no row.
#[derive(Debug, Clone)]
pub struct Observations {
    rows: Vec<Observation>,
    votes: Vec<Vote>,
}

/// One proposal.
#[derive(Debug, Clone, Copy)]
pub struct Observation {
    pub referent: ReferentId,
    pub participant: ParticipantId,
    /// An index into `SignMatrix::codings`. Proposals with the same values share one, which keeps a row small.
    pub coding: u32,
    pub origin: Origin,
}

/// What a design makes of one combination of values.
#[derive(Debug, Clone)]
pub struct Coding {
    /// For each dimension, after `merge` and `recode`: an index into `CodedStudy::values`, or `None` if it has no value.
    pub values: ByDimension<Option<WordId>>,
    /// `None` if it is unguessed, or if no proposal that has it is analysed.
    pub sign: Option<SignId>,
    /// How many of the analysed proposals have it.
    pub proposals: usize,
}

/// A participant's support of one sign for one referent.
#[derive(Debug, Clone, Copy)]
pub struct Vote {
    pub referent: ReferentId,
    pub participant: ParticipantId,
    /// `None` if it is unguessed.
    pub sign: Option<SignId>,
    /// Each participant has one vote for a referent. This part of it is below 1 only with `proposals all`.
    pub share: f64,
}

impl Observations {
    /// `rows` are sorted by referent and participant.
    pub(super) fn new(rows: Vec<Observation>, codings: &[Coding]) -> Self {
        let mut votes = Vec::with_capacity(rows.len());
        let mut signs = Vec::new();
        for answer in rows.chunk_by(Observation::is_in_same_answer) {
            let Observation { referent, participant, .. } = answer[0];
            signs.clear();
            signs.extend(answer.iter().map(|row| codings[row.coding as usize].sign));
            signs.sort_unstable();
            for same in signs.chunk_by(|a, b| a == b) {
                let share = same.len() as f64 / signs.len() as f64;
                votes.push(Vote { referent, participant, sign: same[0], share });
            }
        }
        Self { rows, votes }
    }

    /// By referent and participant, and then in the order in which they were read.
    pub fn rows(&self) -> &[Observation] {
        &self.rows
    }

    /// Sorted by referent, participant and sign, with at most one for each.
    pub fn votes(&self) -> &[Vote] {
        &self.votes
    }

    pub(super) fn respondents(&self, referents: usize) -> ByReferent<usize> {
        let mut respondents = ti_vec![0; referents];
        for answer in self.rows.chunk_by(Observation::is_in_same_answer) {
            respondents[answer[0].referent] += 1;
        }
        respondents
    }
}

impl Observation {
    /// An answer is all that one participant proposed for one referent.
    pub(super) fn is_in_same_answer(&self, other: &Self) -> bool {
        (self.referent, self.participant) == (other.referent, other.participant)
    }
}

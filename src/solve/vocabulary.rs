//! A solution, as signs for referents.

use crate::ids::{ReferentId, SignId};
use crate::model::{Candidate, Counts, Problem};

/// One sign of one referent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub referent: ReferentId,
    pub sign: SignId,
    /// Its cell in the table. `None` if nobody in the sample proposed it.
    pub cell: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// Sorted.
    picks: Vec<Pick>,
}

impl Pick {
    /// `None` for staying open.
    pub fn of(candidate: &Candidate) -> Option<Self> {
        Some(Self { referent: candidate.referent, sign: candidate.sign?, cell: candidate.cell })
    }
}

impl Vocabulary {
    pub fn new(mut picks: Vec<Pick>) -> Self {
        picks.sort_unstable_by_key(|pick| (pick.referent, pick.sign));
        Self { picks }
    }

    pub fn of(problem: &Problem, chosen: &[usize]) -> Self {
        let mut picks = Vec::with_capacity(chosen.len());
        picks.extend(chosen.iter().filter_map(|&candidate| Pick::of(&problem.candidates[candidate])));
        Self::new(picks)
    }

    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    /// The signs of one referent.
    pub fn signs(&self, referent: ReferentId) -> &[Pick] {
        let from = &self.picks[self.picks.partition_point(|pick| pick.referent < referent)..];
        &from[..from.partition_point(|pick| pick.referent == referent)]
    }

    pub fn has(&self, referent: ReferentId, sign: SignId) -> bool {
        self.picks.binary_search_by_key(&(referent, sign), |pick| (pick.referent, pick.sign)).is_ok()
    }

    /// Whether it gives the candidate's sign to its referent, or leaves the referent open as the candidate does.
    pub fn takes(&self, candidate: &Candidate) -> bool {
        candidate
            .sign
            .map_or_else(|| self.signs(candidate.referent).is_empty(), |sign| self.has(candidate.referent, sign))
    }

    /// The share of a referent's respondents whose proposal is among its signs.
    pub fn share(&self, referent: ReferentId, counts: &Counts) -> f64 {
        let votes =
            self.signs(referent).iter().filter_map(|pick| pick.cell).fold(0.0, |sum, cell| sum + counts.votes[cell]);
        votes / counts.respondents[referent].max(1) as f64
    }

    /// Its guessability among the participants that it was chosen for.
    pub fn guessability(&self, counts: &Counts) -> f64 {
        self.weighted(counts, |_| 1.0)
    }

    /// The weighted mean of the referents' shares.
    pub fn weighted(&self, counts: &Counts, weight: impl Fn(ReferentId) -> f64) -> f64 {
        let referents = counts.respondents.keys();
        let shares = referents.clone().map(|referent| weight(referent) * self.share(referent, counts));
        shares.sum::<f64>() / referents.map(&weight).sum::<f64>()
    }
}

//! The numbers in a contingency table.

use super::Contingency;
use crate::coding::SignCounts;
use crate::ids::{ByReferent, ti_vec};

/// The counts of one sample. A participant who is drawn twice counts as two.
#[derive(Debug, Clone)]
pub struct Counts {
    /// For each cell: the votes, which `proposals all` can split.
    pub votes: Vec<f64>,
    /// For each cell: the participants who proposed it.
    pub supporters: Vec<usize>,
    /// For each referent.
    pub respondents: ByReferent<usize>,
}

impl Counts {
    pub fn of_nobody(table: &Contingency) -> Self {
        let cells = table.cells.len();
        Self { votes: vec![0.0; cells], supporters: vec![0; cells], respondents: ti_vec![0; table.referents()] }
    }

    /// The counts in data that holds nothing else.
    pub fn of_signs(table: &Contingency, signs: &SignCounts) -> Self {
        let mut counts = Self::of_nobody(table);
        for count in signs.all() {
            counts.respondents[count.referent] += count.people;
            if let Some(cell) = count.sign.and_then(|sign| table.cell(count.referent, sign)) {
                counts.votes[cell] = count.people as f64;
                counts.supporters[cell] = count.people;
            }
        }
        counts
    }

    /// An endless population, in which `support` rules nothing out. `shares` has each cell's share of its referent.
    pub fn of_population(table: &Contingency, shares: Vec<f64>) -> Self {
        Self { supporters: vec![usize::MAX; shares.len()], votes: shares, respondents: ti_vec![1; table.referents()] }
    }

    /// Makes these the counts of nobody.
    pub fn clear(&mut self) {
        self.votes.fill(0.0);
        self.supporters.fill(0);
        self.respondents.fill(0);
    }

    /// Makes these a copy of other counts of the same table.
    pub fn copy_from(&mut self, other: &Self) {
        self.votes.clone_from(&other.votes);
        self.supporters.clone_from(&other.supporters);
        self.respondents.clone_from(&other.respondents);
    }
}

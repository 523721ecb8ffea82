//! Each participant's votes, laid out so that any sample of participants is counted quickly.

use super::{Contingency, Counts};
use crate::coding::Vote;
use crate::ids::{ByParticipant, BySign, ParticipantId, ReferentId, ti_vec};

/// Who proposed the cells of a contingency table.
#[derive(Debug, Clone)]
pub struct Ballots(ByParticipant<Ballot>);

/// All that one participant answered.
#[derive(Debug, Clone, Default)]
pub struct Ballot {
    /// Cells, each with its share of the participant's one vote for that referent.
    votes: Vec<(usize, f64)>,
    pub answered: Vec<ReferentId>,
}

impl Ballots {
    /// `votes` are those from which the table was made, sorted by referent.
    pub fn new(table: &Contingency, votes: &[Vote]) -> Self {
        let participants = votes.iter().map(|vote| vote.participant.index() + 1).max().unwrap_or(0);
        let mut ballots: ByParticipant<Ballot> = ti_vec![Ballot::default(); participants];
        let mut cell_of_sign: BySign<usize> = ti_vec![0; table.signs()];
        for votes in votes.chunk_by(|a, b| a.referent == b.referent) {
            let referent = votes[0].referent;
            for cell in table.row(referent) {
                cell_of_sign[table.cells[cell].sign] = cell;
            }
            for vote in votes {
                let ballot = &mut ballots[vote.participant];
                if let Some(sign) = vote.sign {
                    ballot.votes.push((cell_of_sign[sign], vote.share));
                }
                if ballot.answered.last() != Some(&referent) {
                    ballot.answered.push(referent);
                }
            }
        }
        Self(ballots)
    }

    /// The participants who answered anything under this design's coding.
    pub fn voters(&self) -> impl Iterator<Item = ParticipantId> {
        self.0.keys().filter(|&participant| !self.0[participant].answered.is_empty())
    }

    pub fn of(&self, participant: ParticipantId) -> &Ballot {
        &self.0[participant]
    }

    /// The counts of some participants.
    pub fn count(&self, table: &Contingency, participants: &[ParticipantId]) -> Counts {
        let mut counts = Counts::of_nobody(table);
        for &participant in participants {
            counts.add(self.of(participant), 1);
        }
        counts
    }
}

impl Counts {
    /// Adds a participant some number of times, or with −1 takes one out.
    pub fn add(&mut self, ballot: &Ballot, times: isize) {
        for &(cell, share) in &ballot.votes {
            self.votes[cell] += share * times as f64;
            self.supporters[cell] = self.supporters[cell].wrapping_add_signed(times);
        }
        for &referent in &ballot.answered {
            self.respondents[referent] = self.respondents[referent].wrapping_add_signed(times);
        }
    }
}

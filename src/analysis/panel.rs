//! The participants under one design. An analysis that needs to know who proposed what takes a panel, and data that
//! holds only counts has none.

use super::sampler::Sampler;
use crate::coding::{Observations, Participants};
use crate::ids::ParticipantId;
use crate::model::{Ballots, Contingency};

pub struct Panel<'a> {
    /// Those of the whole study. Some may have given no answer under this design.
    pub participants: &'a Participants,
    pub observations: &'a Observations,
    pub ballots: Ballots,
    /// Of those who answered under this design.
    pub sampler: Sampler,
}

impl<'a> Panel<'a> {
    pub fn new(participants: &'a Participants, observations: &'a Observations, table: &Contingency, seed: u64) -> Self {
        let ballots = Ballots::new(table, observations.votes());
        Self { participants, observations, sampler: Sampler::new(ballots.voters(), seed), ballots }
    }

    /// Those who answered under this design, in the order in which they were recruited.
    pub fn recruited(&self) -> Vec<ParticipantId> {
        let mut recruited = self.participants.recruitment_order.clone();
        recruited.retain(|participant| self.sampler.participants().binary_search(participant).is_ok());
        recruited
    }
}

//! Every way in which the analyses take samples of the participants.
//!
//! A sample is a function of the seed and of its own number, so it is the same on any thread, and in any order.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::ids::ParticipantId;
use crate::random::{self, Purpose, Stream};

/// Some participants, from whom resamples, folds, orders and leave-one-out samples are taken.
#[derive(Debug, Clone)]
pub struct Sampler {
    /// Sorted, so that the order in which they were given makes no difference.
    participants: Vec<ParticipantId>,
    seed: u64,
    /// For one of several groups that are compared: a number that keeps its resamples apart from those of the others.
    group: Option<u64>,
}

/// As many participants as there are, drawn with replacement.
pub struct Resample {
    /// Each participant who was drawn, and how often.
    pub drawn: Vec<(ParticipantId, isize)>,
    /// For whatever else is random about this resample.
    pub stream: Stream,
}

/// One step of a cross-validation.
pub struct Fold {
    pub left_out: ParticipantId,
    /// For breaking its ties.
    pub stream: Stream,
}

/// All the participants, in a random order.
pub struct Order {
    pub participants: Vec<ParticipantId>,
    /// For whatever else is random about this order.
    pub stream: Stream,
}

impl Sampler {
    pub fn new(participants: impl IntoIterator<Item = ParticipantId>, seed: u64) -> Self {
        let mut participants = Vec::from_iter(participants);
        participants.sort_unstable();
        Self { participants, seed, group: None }
    }

    /// The sampler of only some of the participants.
    pub fn among(&self, participants: &[ParticipantId]) -> Self {
        Self::new(participants.iter().copied(), self.seed)
    }

    /// The same for a group that is compared with others, with the keys of its attribute and value.
    pub fn of_group(&self, members: &[ParticipantId], keys: [&str; 2]) -> Self {
        Self { group: Some(random::hash(keys)), ..self.among(members) }
    }

    pub fn participants(&self) -> &[ParticipantId] {
        &self.participants
    }

    pub fn len(&self) -> usize {
        self.participants.len()
    }

    pub fn resample(&self, number: usize) -> Resample {
        let mut stream = match self.group {
            None => random::stream(self.seed, Purpose::Bootstrap, number as u64),
            Some(group) => random::stream(self.seed, Purpose::ParticipantComparison, group.wrapping_add(number as u64)),
        };
        let mut drawn: Vec<(ParticipantId, isize)> = self.participants.iter().map(|&it| (it, 0)).collect();
        for _ in 0..self.len() {
            drawn[stream.random_range(0..self.len() as u32) as usize].1 += 1;
        }
        drawn.retain(|&(_, times)| times > 0);
        Resample { drawn, stream }
    }

    /// There is one fold for each participant.
    pub fn fold(&self, number: usize) -> Fold {
        // The learning curve validates samples of every size, and each size has streams of its own.
        let replicate = ((self.len() as u64) << 32) + number as u64;
        let stream = random::stream(self.seed, Purpose::CrossValidation, replicate);
        Fold { left_out: self.participants[number], stream }
    }

    pub fn order(&self, number: usize) -> Order {
        let mut stream = random::stream(self.seed, Purpose::LearningCurve, number as u64);
        let mut participants = self.participants.clone();
        participants.shuffle(&mut stream);
        Order { participants, stream }
    }

    /// Whom a jackknife leaves out, one at a time.
    pub fn left_out(&self) -> impl Iterator<Item = ParticipantId> {
        self.participants.iter().copied()
    }
}

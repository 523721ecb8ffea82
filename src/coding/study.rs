//! The coded study, from which every result is computed.

use std::collections::BTreeMap;

use super::counts::{SignCount, SignCounts};
use super::observations::{Coding, Observations};
use super::{Label, SignSet};
use crate::ids::{ByDimension, ByParticipant, ByReferent, ParticipantId, ReferentId};
use crate::results::DataSummary;

#[derive(Debug, Clone)]
pub struct CodedStudy {
    /// In natural order of their keys.
    pub referents: ByReferent<Label>,
    /// The order in which reports list the referents: the spec's, if it declares them.
    pub report_order: Vec<ReferentId>,
    /// Nobody, if the data holds only counts.
    pub participants: Participants,
    /// For each dimension, the values that a [`Coding`] points to.
    pub values: ByDimension<Vec<Label>>,
    /// One for each design of the plan.
    pub matrices: Vec<SignMatrix>,
    pub summary: DataSummary,
}

/// The people who are not excluded, and gave some answer.
#[derive(Debug, Clone)]
pub struct Participants {
    /// In natural order of their keys.
    pub all: ByParticipant<Participant>,
    pub recruitment_order: Vec<ParticipantId>,
}

#[derive(Debug, Clone)]
pub struct Participant {
    pub name: Label,
    /// By the attribute's key. One that is missing for this participant has no entry.
    pub attributes: BTreeMap<String, Label>,
}

/// What was proposed, under one design's coding.
#[derive(Debug, Clone)]
pub struct SignMatrix {
    pub signs: SignSet,
    /// One for each combination of values in the data.
    pub codings: Vec<Coding>,
    pub evidence: Evidence,
}

/// What the data tells of the proposals that are analysed. Every referent has some.
#[derive(Debug, Clone)]
pub enum Evidence {
    /// Who proposed what.
    Observations(Observations),
    /// Only how many proposed what.
    Counts(SignCounts),
}

impl CodedStudy {
    /// `None` if the data holds only counts.
    pub fn participant_count(&self) -> Option<usize> {
        match self.matrices[0].evidence {
            Evidence::Observations(_) => Some(self.participants.all.len()),
            Evidence::Counts(_) => None,
        }
    }
}

impl Evidence {
    /// The support for each referent's signs, which either kind of data gives. It is sorted by referent, and the
    /// support for one sign may come in several parts.
    pub fn support(&self) -> Box<dyn Iterator<Item = SignCount> + '_> {
        match self {
            Self::Observations(observations) => Box::new(observations.votes().iter().map(SignCount::of_vote)),
            Self::Counts(counts) => Box::new(counts.all().iter().copied()),
        }
    }

    /// How many people answered each of the study's `referents`.
    pub fn respondents(&self, referents: usize) -> ByReferent<usize> {
        match self {
            Self::Observations(observations) => observations.respondents(referents),
            Self::Counts(counts) => counts.respondents(referents),
        }
    }
}

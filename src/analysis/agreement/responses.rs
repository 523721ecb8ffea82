//! The statistics of one design's data, as it is and without each participant.

use super::answers::Answers;
use super::categories;
use super::indices::{Scheme, Statistics};
use crate::analysis::Compiled;
use crate::analysis::panel::Panel;
use crate::coding::{CodedStudy, Evidence, SignMatrix};
use crate::ids::ReferentId;

pub struct Responses<'a> {
    /// Of all the data.
    pub whole: Statistics,
    /// `None` if the data holds only counts.
    pub individual: Option<(&'a Panel<'a>, Answers)>,
}

impl<'a> Responses<'a> {
    pub fn new(compiled: &'a Compiled) -> Self {
        let (whole, answers) = read(compiled.study, compiled.matrix, categories::possible_signs(compiled));
        Self { whole, individual: compiled.panel.as_ref().zip(answers) }
    }

    /// Calls `visit` with the statistics without each participant, and with the referents which that one answered.
    /// Counts have nobody to leave out, and so get no intervals.
    pub fn leave_each_out(&self, mut visit: impl FnMut(&Statistics, &[ReferentId])) {
        let Some((panel, answers)) = &self.individual else { return };
        let mut sample = answers.sample(panel.sampler.participants().iter().copied());
        for participant in panel.sampler.left_out() {
            visit(&sample.statistics_without(participant), &panel.ballots.of(participant).answered);
        }
    }
}

/// The statistics of a design that has not been compiled. They take no account of closed codebooks.
pub fn statistics(study: &CodedStudy, matrix: &SignMatrix) -> Statistics {
    read(study, matrix, None).0
}

fn read(study: &CodedStudy, matrix: &SignMatrix, possible_signs: Option<f64>) -> (Statistics, Option<Answers>) {
    let scheme = Scheme { signs: matrix.signs.len(), possible_signs, several: study.summary.several_proposals };
    match &matrix.evidence {
        Evidence::Counts(counts) => (Statistics::of_counts(scheme, study.referents.len(), counts), None),
        Evidence::Observations(observations) => {
            let answers = Answers::new(scheme, study.referents.len(), observations.votes());
            (answers.statistics(), Some(answers))
        }
    }
}

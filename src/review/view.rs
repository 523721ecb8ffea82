//! What the page is told. `page/api.js` declares the same types.

use serde::Serialize;

use super::session::{Review, Unsaved};
use crate::analysis::consistency::agreement;
use crate::report::chart;
use crate::report::figure::gesture_svg;
use crate::results::ByLevel;
use crate::spec::ClusterScope;
use crate::strokes::{Cluster, Sample};

/// What never changes during a review.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// The study's title.
    pub title: String,
    /// The name of the corrections file.
    pub file: String,
    /// Whether a cluster may hold samples of several referents.
    pub across_referents: bool,
    /// The referents' names. Other views give a referent by its index here.
    pub referents: Vec<String>,
    /// The order in which reports list the referents.
    pub order: Vec<usize>,
    /// Other views give a sample by its index here.
    pub samples: Vec<SampleView>,
}

/// One recorded gesture.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SampleView {
    /// Who drew it.
    pub participant: String,
    /// What it was drawn for.
    pub referent: usize,
    /// Its repetition. It may be empty.
    pub label: String,
    /// How many strokes it has.
    pub strokes: usize,
}

/// The clusters as they are now.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// What to pass with the next command.
    pub revision: u64,
    /// An edit gives a cluster by its index here.
    pub clusters: Vec<ClusterView>,
    /// The mean agreement score of the referents.
    pub overall: ByLevel<f64>,
    /// The agreement score of each referent.
    pub referents: Vec<ByLevel<f64>>,
    /// How many samples the corrections have moved.
    pub corrected: usize,
    /// Whether there is a step to undo.
    pub can_undo: bool,
    /// Whether there is a step to redo.
    pub can_redo: bool,
    /// Why the file does not hold these corrections, if it does not.
    pub unsaved: Option<Unsaved>,
    /// The text of unsaved corrections, so that a page can offer a copy even if its server has gone.
    pub copy: Option<String>,
}

/// One cluster.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ClusterView {
    /// The value that its samples have in reports.
    pub name: String,
    /// The name that a user gave it.
    pub given_name: Option<String>,
    /// Whether the corrections list it.
    pub edited: bool,
    /// Each sample with its similarity to the others in percent, the least typical first.
    pub members: Vec<(usize, u8)>,
}

/// The picture and the points of one sample.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    /// The picture, as an `<svg>` element.
    pub svg: String,
    /// The points of each stroke in drawing order, with y growing downward.
    pub strokes: Vec<Vec<[f32; 2]>>,
    /// The time of each point, if the recording has times.
    pub times: Vec<f32>,
}

impl Review {
    /// What never changes.
    pub fn overview(&self) -> Overview {
        let samples = &self.clustered.samples;
        let view = |sample: &Sample| SampleView {
            participant: samples.participants[sample.participant].spelling.clone(),
            referent: sample.referent,
            label: sample.label.clone(),
            strokes: sample.gesture.stroke_count(),
        };
        Overview {
            title: self.title.clone(),
            file: self.file.name.clone(),
            across_referents: samples.scope == ClusterScope::AcrossReferents,
            referents: samples.referents.iter().map(|referent| referent.spelling.clone()).collect(),
            order: samples.report_order.clone(),
            samples: samples.all.iter().map(view).collect(),
        }
    }

    /// The clusters as they are now.
    pub fn state(&self) -> State {
        let clustered = &self.clustered;
        let percent = |similarity: f32| (similarity * 100.0).round() as u8;
        let view = |cluster: &Cluster| ClusterView {
            name: cluster.name.clone(),
            given_name: cluster.given_name(&clustered.corrections).map(str::to_owned),
            edited: cluster.entry.is_some(),
            members: cluster.members.iter().rev().map(|&(sample, similarity)| (sample, percent(similarity))).collect(),
        };
        let referents: Vec<_> = (0..clustered.samples.referents.len())
            .map(|referent| agreement::of_referent(clustered, referent))
            .collect();
        State {
            revision: self.revision,
            clusters: clustered.partition.clusters.iter().map(view).collect(),
            overall: agreement::overall(&referents),
            referents,
            corrected: clustered.partition.corrected,
            can_undo: !self.earlier.is_empty(),
            can_redo: !self.later.is_empty(),
            unsaved: self.unsaved.clone(),
            copy: self.unsaved.is_some().then(|| clustered.corrections.to_yaml()),
        }
    }

    /// `None` if there is no such sample.
    pub fn drawing(&self, sample: usize) -> Option<Drawing> {
        let gesture = &self.clustered.samples.all.get(sample)?.gesture;
        let drawing = chart::Drawing { caption: String::new(), strokes: gesture.strokes().map(Vec::from).collect() };
        Some(Drawing { svg: gesture_svg(&drawing), strokes: drawing.strokes, times: gesture.times().to_vec() })
    }
}

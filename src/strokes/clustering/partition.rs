//! The clusters that result from applying corrections to the automatic ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Group;
use super::naming::{Names, describe};
use crate::spec::Dimension;
use crate::strokes::shape::Shape;
use crate::strokes::{Corrections, Samples};

/// Every sample in exactly one cluster.
#[derive(Debug, Clone)]
pub struct Partition {
    /// The largest first.
    pub clusters: Vec<Cluster>,
    /// For each sample, the index of its cluster.
    pub cluster_of: Vec<usize>,
    /// How many samples the corrections took out of their automatic cluster.
    pub corrected: usize,
}

#[derive(Debug, Clone)]
pub struct Cluster {
    /// The dimension's value.
    pub name: String,
    /// The index of its entry in the corrections, if it has one.
    pub entry: Option<usize>,
    /// Each sample with its similarity to the cluster's mean shape, the most typical first.
    pub members: Vec<(usize, f32)>,
}

/// Why samples are in one cluster: an entry of the corrections, or else an automatic cluster. Each is given by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Entry(usize),
    Automatic(usize),
}

impl Partition {
    pub fn new(samples: &Samples, automatic: &[Group], corrections: &Corrections, dimension: &Dimension) -> Self {
        let groups = regroup(samples, automatic, corrections);
        let mut cluster_of = vec![0; samples.all.len()];
        for (index, (_, group)) in groups.iter().enumerate() {
            for &sample in group {
                cluster_of[sample] = index;
            }
        }
        let cluster = |(reason, group): &(Reason, Group)| Cluster {
            name: String::new(),
            entry: match *reason {
                Reason::Entry(entry) => Some(entry),
                Reason::Automatic(_) => None,
            },
            members: by_typicality(samples, group),
        };
        let mut clusters: Vec<Cluster> = groups.par_iter().map(cluster).collect();
        name(&mut clusters, samples, corrections, dimension);
        Self { clusters, corrected: moved(automatic, &cluster_of), cluster_of }
    }
}

impl Cluster {
    pub fn samples(&self) -> impl Iterator<Item = usize> + Clone {
        self.members.iter().map(|&(sample, _)| sample)
    }

    pub fn most_typical(&self) -> usize {
        self.members[0].0
    }

    /// The name that the user gave it.
    pub fn given_name<'a>(&self, corrections: &'a Corrections) -> Option<&'a str> {
        corrections.name_of(self.entry?)
    }
}

/// The samples of each cluster once the corrections are applied, the largest cluster first.
fn regroup(samples: &Samples, automatic: &[Group], corrections: &Corrections) -> Vec<(Reason, Group)> {
    let entry_of = corrections.entries_of(samples);
    let mut groups: BTreeMap<Reason, Group> = BTreeMap::new();
    for (index, group) in automatic.iter().enumerate() {
        let listed: Vec<usize> = group.iter().copied().filter(|&sample| entry_of[sample].is_some()).collect();
        for &sample in group {
            // A sample that is newer than the corrections follows the corrected one that it is most like.
            let distance = |other: usize| samples.shapes[sample].distance(&samples.shapes[other]);
            let nearest = || listed.iter().min_by(|&&a, &&b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b)));
            let entry = entry_of[sample].or_else(|| entry_of[*nearest()?]);
            groups.entry(entry.map_or(Reason::Automatic(index), Reason::Entry)).or_default().push(sample);
        }
    }
    let mut groups: Vec<(Reason, Group)> = groups.into_iter().collect();
    for (_, group) in &mut groups {
        group.sort_unstable();
    }
    groups.sort_by_key(|(_, group)| (Reverse(group.len()), group[0]));
    groups
}

fn by_typicality(samples: &Samples, group: &[usize]) -> Vec<(usize, f32)> {
    // Only a correction mixes stroke counts. The mean is that of the most common one.
    let strokes = |sample: usize| samples.all[sample].gesture.stroke_count();
    let mut by_strokes = group.to_vec();
    by_strokes.sort_by_key(|&sample| Reverse(strokes(sample)));
    let usual = by_strokes.chunk_by(|&a, &b| strokes(a) == strokes(b)).max_by_key(|run| run.len()).unwrap_or(group);
    let mean = Shape::mean(usual.iter().map(|&sample| &samples.shapes[sample]));
    let similarity = |sample: usize| {
        if strokes(sample) != strokes(usual[0]) {
            return 0.0;
        }
        (1.0 - mean.distance(&samples.shapes[sample])).max(0.0)
    };
    let mut members: Vec<(usize, f32)> = group.iter().map(|&sample| (sample, similarity(sample))).collect();
    members.sort_by(|a, b| b.1.total_cmp(&a.1));
    members
}

fn name(clusters: &mut [Cluster], samples: &Samples, corrections: &Corrections, dimension: &Dimension) {
    let mut names = Names::new(dimension);
    let mut clusters: Vec<&mut Cluster> = clusters.iter_mut().collect();
    // The user's names go first, so that none of them gets a number.
    clusters.sort_by_key(|cluster| cluster.given_name(corrections).is_none());
    for cluster in clusters {
        let typical = cluster.most_typical();
        let name =
            cluster.given_name(corrections).map_or_else(|| describe(&samples.all[typical].gesture), String::from);
        cluster.name = match samples.scope_of(typical) {
            Some(referent) => names.unique(&format!("{}: {name}", samples.referents[referent].spelling)),
            None => names.unique(&name),
        };
    }
}

/// Pairs automatic clusters with final ones, the largest overlaps first, and counts the samples left over.
fn moved(automatic: &[Group], cluster_of: &[usize]) -> usize {
    let mut overlaps: BTreeMap<(usize, usize), usize> = BTreeMap::new();
    for (index, group) in automatic.iter().enumerate() {
        for &sample in group {
            *overlaps.entry((index, cluster_of[sample])).or_default() += 1;
        }
    }
    let mut overlaps: Vec<_> = overlaps.into_iter().collect();
    overlaps.sort_by_key(|&(_, overlap)| Reverse(overlap));
    let (mut paired_before, mut paired_after) = (vec![false; automatic.len()], vec![false; cluster_of.len()]);
    let mut moved = 0;
    for ((before, after), overlap) in overlaps {
        if paired_before[before] || paired_after[after] {
            moved += overlap;
        } else {
            (paired_before[before], paired_after[after]) = (true, true);
        }
    }
    moved
}

//! The changes that a user can make to the clusters.

use std::collections::{BTreeSet, HashSet};

use serde::Deserialize;

use super::{Corrections, Entry, Identity, Listed};
use crate::data::is_blank;
use crate::name::tidy;
use crate::strokes::Clustered;

const LONGEST_NAME: usize = 100;

/// A change to the clusters. Samples and clusters are given by their indices.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Edit {
    /// The samples become a cluster of their own.
    Split {
        /// They may come from several clusters.
        samples: Vec<usize>,
    },
    /// The samples join a cluster.
    Move {
        /// They may come from several clusters.
        samples: Vec<usize>,
        /// Where they go.
        cluster: usize,
    },
    /// The clusters become one.
    Merge {
        /// The first name that was given to one of them stays.
        clusters: BTreeSet<usize>,
    },
    /// A cluster gets a name.
    Name {
        /// Which one.
        cluster: usize,
        /// An empty name brings the automatic one back.
        name: String,
    },
}

/// Why an edit cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("That selection is empty, or no longer exists.")]
    Unknown,
    #[error("The spec clusters within referents, so a cluster cannot hold samples of two referents.")]
    AcrossReferents,
    #[error("Another cluster is called “{0}”. Merge the two, or choose another name.")]
    NameTaken(String),
    #[error("A name can have at most {LONGEST_NAME} characters.")]
    LongName,
    #[error("“{0}” would mean that the proposals are missing. Choose another name.")]
    MeansMissing(String),
}

impl Clustered {
    /// The corrections that would make this edit on top of the present ones.
    pub fn edited(&self, edit: &Edit) -> Result<Corrections, Refusal> {
        let touched = self.touched_by(edit)?;
        let (mut entries, entry_of) = self.spelt_out(&touched);
        match edit {
            Edit::Split { samples } => {
                let samples = self.take(samples, &mut entries);
                entries.push(Entry { name: None, samples });
            }
            Edit::Move { samples, cluster } => {
                let samples = self.take(samples, &mut entries);
                entries[entry_of[*cluster]].samples.extend(samples);
            }
            Edit::Merge { clusters } => {
                let parts: Vec<Entry> = clusters.iter().map(|&it| std::mem::take(&mut entries[entry_of[it]])).collect();
                let name = parts.iter().find_map(|part| part.name.clone());
                entries.push(Entry { name, samples: parts.into_iter().flat_map(|part| part.samples).collect() });
            }
            Edit::Name { cluster, name } => entries[entry_of[*cluster]].name = Some(self.free_name(*cluster, name)?),
        }
        Ok(Corrections::regrouped(entries, &self.samples, &self.dimension))
    }

    /// The clusters that an edit changes. They exist, and lie in one scope.
    fn touched_by(&self, edit: &Edit) -> Result<BTreeSet<usize>, Refusal> {
        let (samples, mut touched) = match edit {
            Edit::Split { samples } => (samples.as_slice(), BTreeSet::new()),
            Edit::Move { samples, cluster } => (samples.as_slice(), BTreeSet::from([*cluster])),
            Edit::Merge { clusters } => ([].as_slice(), clusters.clone()),
            Edit::Name { cluster, .. } => ([].as_slice(), BTreeSet::from([*cluster])),
        };
        for &sample in samples {
            touched.insert(*self.partition.cluster_of.get(sample).ok_or(Refusal::Unknown)?);
        }
        if touched.last().is_none_or(|&last| last >= self.partition.clusters.len()) {
            return Err(Refusal::Unknown);
        }
        let scopes: BTreeSet<_> = touched.iter().map(|&cluster| self.scope_of(cluster)).collect();
        if scopes.len() > 1 { Err(Refusal::AcrossReferents) } else { Ok(touched) }
    }

    /// Entries that list every member of each cluster that is corrected or `touched`, and each such cluster's entry.
    /// No other sample can then follow a moved one.
    fn spelt_out(&self, touched: &BTreeSet<usize>) -> (Vec<Entry>, Vec<usize>) {
        let (mut entries, listed) = (self.corrections.entries.clone(), self.corrections.entries_of(&self.samples));
        let mut entry_of = vec![usize::MAX; self.partition.clusters.len()];
        for (index, cluster) in self.partition.clusters.iter().enumerate() {
            entry_of[index] = match cluster.entry {
                Some(entry) => entry,
                None if touched.contains(&index) => {
                    entries.push(Entry::default());
                    entries.len() - 1
                }
                None => continue,
            };
            let unlisted = cluster.samples().filter(|&sample| listed[sample].is_none());
            entries[entry_of[index]].samples.extend(unlisted.map(|sample| Listed::of(&self.samples, sample)));
        }
        (entries, entry_of)
    }

    /// Removes the samples from whichever entries list them.
    fn take(&self, samples: &[usize], entries: &mut [Entry]) -> Vec<Listed> {
        let identity = |listed: &Listed| listed.identity(&self.samples);
        let taken: HashSet<Identity> = samples.iter().map(|&it| identity(&Listed::of(&self.samples, it))).collect();
        entries.iter_mut().flat_map(|entry| entry.samples.extract_if(.., |it| taken.contains(&identity(it)))).collect()
    }

    /// The name, tidied, if this cluster may have it.
    fn free_name(&self, cluster: usize, name: &str) -> Result<String, Refusal> {
        let (name, key) = (tidy(name), self.dimension.key_before_merges(name));
        let has_name = |other: usize| {
            let given = self.partition.clusters[other].given_name(&self.corrections);
            given.is_some_and(|given| self.dimension.key_before_merges(given) == key)
        };
        let mut others = (0..self.partition.clusters.len()).filter(|&other| other != cluster);
        if others.any(|other| self.scope_of(other) == self.scope_of(cluster) && has_name(other)) {
            return Err(Refusal::NameTaken(name));
        }
        if !name.is_empty() && is_blank(&name) {
            return Err(Refusal::MeansMissing(name));
        }
        if name.chars().count() > LONGEST_NAME { Err(Refusal::LongName) } else { Ok(name) }
    }

    fn scope_of(&self, cluster: usize) -> Option<usize> {
        self.samples.scope_of(self.partition.clusters[cluster].most_typical())
    }
}

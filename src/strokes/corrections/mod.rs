//! A user's corrections to the automatic clusters.
//!
//! An entry lists samples that belong together, and apart from those of every other entry. It names each
//! sample by what was drawn, so it holds whatever files are added or moved and however they are clustered.

mod edit;
mod stored;

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use self::edit::Edit;
use super::Samples;
use super::fault::StrokeFault;
use crate::files::NamedFile;
use crate::name::{self, Case, natural_order, tidy};
use crate::prose::counted;
use crate::spec::{ClusterScope, Dimension};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Corrections {
    /// No two have one name in one scope, and none spans two scopes.
    entries: Vec<Entry>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    samples: Vec<Listed>,
}

/// A sample, as the data names it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    participant: String,
    referent: String,
    /// Only for people who read the file.
    #[serde(default)]
    sample: String,
    fingerprint: String,
}

/// The keys of a sample's participant and referent, and its fingerprint.
type Identity = (String, String, String);

impl Listed {
    fn of(samples: &Samples, index: usize) -> Self {
        let sample = &samples.all[index];
        Self {
            participant: samples.participants[sample.participant].spelling.clone(),
            referent: sample.referent_in_data.clone(),
            sample: sample.label.clone(),
            fingerprint: sample.gesture.fingerprint().to_owned(),
        }
    }

    fn identity(&self, samples: &Samples) -> Identity {
        let referent = name::key(&self.referent, samples.referent_case);
        (name::key(&self.participant, Case::Folded), referent, self.fingerprint.clone())
    }
}

impl Corrections {
    pub fn name_of(&self, entry: usize) -> Option<&str> {
        self.entries[entry].name.as_deref()
    }

    /// For each sample, the entry that lists it.
    pub fn entries_of(&self, samples: &Samples) -> Vec<Option<usize>> {
        if self.entries.is_empty() {
            return vec![None; samples.all.len()];
        }
        let entries: HashMap<Identity, usize> =
            self.listed().map(|(entry, it)| (it.identity(samples), entry)).collect();
        identities(samples).map(|identity| entries.get(&identity).copied()).collect()
    }

    /// A warning, if some listed samples are neither in the data nor left out by the spec.
    pub fn unused(&self, samples: &Samples, file: &NamedFile) -> Option<StrokeFault> {
        let identities: HashSet<Identity> = identities(samples).collect();
        let left_out: HashSet<&String> = samples.left_out.iter().collect();
        let is_lost = |it: &&Listed| !identities.contains(&it.identity(samples)) && !left_out.contains(&it.fingerprint);
        let lost: Vec<&Listed> = self.listed().map(|(_, listed)| listed).filter(is_lost).collect();
        let Listed { participant, referent, .. } = (*lost.first()?).clone();
        let (samples, file) = (counted(lost.len(), "sample"), file.name.clone());
        Some(StrokeFault::UnusedCorrections { samples, file, participant, referent })
    }

    fn listed(&self) -> impl Iterator<Item = (usize, &Listed)> {
        self.entries.iter().enumerate().flat_map(|(index, entry)| entry.samples.iter().map(move |it| (index, it)))
    }

    /// One entry for each cluster. Entries with one name are one cluster, and none spans referents unless it may.
    fn regrouped(entries: Vec<Entry>, samples: &Samples, dimension: &Dimension) -> Self {
        let mut clusters: IndexMap<_, Entry> = IndexMap::new();
        for (index, entry) in entries.into_iter().enumerate() {
            let name = entry.name.as_deref().map(tidy).filter(|name| !name.is_empty());
            // A named entry is known by its name, and any other by its place.
            let cluster = name.as_deref().map(|name| dimension.key_before_merges(name)).ok_or(index);
            for listed in entry.samples {
                let scope = (samples.scope == ClusterScope::WithinReferents).then(|| listed.identity(samples).1);
                let empty = || Entry { name: name.clone(), samples: Vec::new() };
                clusters.entry((scope, cluster.clone())).or_insert_with(empty).samples.push(listed);
            }
        }
        for entry in clusters.values_mut() {
            entry.samples.sort_by(|a, b| {
                let by_names =
                    natural_order(&a.referent, &b.referent).then(natural_order(&a.participant, &b.participant));
                by_names.then_with(|| natural_order(&a.sample, &b.sample))
            });
        }
        Self { entries: clusters.into_values().collect() }
    }
}

fn identities(samples: &Samples) -> impl Iterator<Item = Identity> {
    (0..samples.all.len()).map(|index| Listed::of(samples, index).identity(samples))
}

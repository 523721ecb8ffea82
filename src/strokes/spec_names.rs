//! The names of clusters that a spec uses. None of them may ever come to mean another cluster.
//!
//! A given name is bound to its samples by the corrections. An automatic name is safe only while every sample that it
//! describes lies in its cluster: the sample that it was taken from then keeps it, or else this check fails.

use std::collections::{HashMap, HashSet};

use super::Clustered;
use super::fault::StrokeFault;
use super::naming::describe;
use crate::data::is_blank;
use crate::ids::DimensionId;
use crate::name::Nearest;
use crate::source::Span;
use crate::spec::Plan;
use crate::syntax::Name;

/// A value that the spec names.
pub struct SpecName {
    name: Name,
    /// Before merges.
    key: String,
    /// Whether a `merge` or a `recode` gives this value, or `values` lists it, so that no cluster need have it.
    is_made_by_spec: bool,
}

/// The values that the spec names in a dimension, each once. Merely to list one in `values` is no use of it.
pub fn used_by(plan: &Plan, id: DimensionId) -> Vec<SpecName> {
    let dimension = &plan.dimensions[id];
    let recodes = plan.designs.iter().flat_map(|design| &design.recodes).filter(|recode| recode.dimension == id);
    let merged_into = dimension.merges.values().map(|merge| &merge.into);
    let made: HashSet<&str> = merged_into.chain(recodes.map(|it| &it.value)).map(|value| value.key.as_str()).collect();

    let mut names: Vec<&Name> = dimension.mentions.iter().collect();
    names.extend(dimension.merges.values().flat_map(|merge| [&merge.from, &merge.into.name]));
    names.extend(dimension.missing.iter().chain(&dimension.unguessed).map(|value| &value.name));
    let (mut used, mut keys) = (Vec::new(), HashSet::new());
    for name in names {
        let key = dimension.key_before_merges(&name.text);
        if !is_blank(&key) && keys.insert(key.clone()) {
            used.push(SpecName {
                name: name.clone(),
                is_made_by_spec: made.contains(key.as_str()) || dimension.lists(&key),
                key,
            });
        }
    }
    used
}

impl Clustered {
    /// Whether the spec uses this cluster's name.
    pub fn is_named_by_spec(&self, cluster: usize) -> bool {
        let name = &self.partition.clusters[cluster].name;
        self.spec_names.iter().any(|used| used.key == self.dimension.key_before_merges(name))
    }

    /// Each name in the spec that has lost its cluster, or could pass to another one.
    pub fn name_faults(&self) -> Vec<(StrokeFault, Span)> {
        if self.spec_names.is_empty() {
            return Vec::new();
        }
        let clusters = &self.partition.clusters;
        let by_name: HashMap<String, usize> =
            clusters.iter().map(|cluster| self.dimension.key_before_merges(&cluster.name)).zip(0..).collect();
        let described = self.clusters_by_description();
        let mut faults = Vec::new();
        for SpecName { name: Name { text, span, .. }, key, is_made_by_spec } in &self.spec_names {
            let name = text.to_string();
            match by_name.get(key) {
                Some(&cluster) if clusters[cluster].given_name.is_some() => {}
                Some(&cluster) if described.get(key) == Some(&HashSet::from([cluster])) => {}
                Some(_) => faults.push((StrokeFault::NameNotFixed { name }, *span)),
                None if *is_made_by_spec => {}
                // Without corrections or such drawings it never was a name. The later stages report that.
                None if self.corrections.is_empty() && !described.contains_key(key) => {}
                None => {
                    let nearest = Nearest::among(
                        text,
                        clusters.iter().filter(|it| it.given_name.is_some()).map(|it| it.name.as_str()),
                    );
                    faults.push((StrokeFault::NameGone { name, nearest }, *span));
                }
            }
        }
        faults
    }

    /// For the key of each automatic name without a number, the clusters that hold a sample which it describes.
    fn clusters_by_description(&self) -> HashMap<String, HashSet<usize>> {
        let mut described: HashMap<String, HashSet<usize>> = HashMap::new();
        for (index, sample) in self.samples.all.iter().enumerate() {
            let name = self.samples.full_name(index, &describe(&sample.gesture));
            described
                .entry(self.dimension.key_before_merges(&name))
                .or_default()
                .insert(self.partition.cluster_of[index]);
        }
        described
    }
}

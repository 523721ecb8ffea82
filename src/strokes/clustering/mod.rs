//! From samples to clusters: found by similarity, then corrected, then named.

mod linkage;
mod naming;
mod partition;
mod thinning;

use std::collections::BTreeMap;

use rayon::prelude::*;

pub use self::linkage::Group;
use self::linkage::{LARGEST_TABLE, Linkage};
pub use self::partition::{Cluster, Partition};
use super::Samples;
use crate::context::{Context, Stop};

/// For each participant, their samples as groups of one.
type Pool = BTreeMap<usize, Vec<Group>>;

/// Clusters each participant's samples, and then those clusters across participants.
///
/// Under complete link, two clusters of one participant never merge later. So the result, restricted to a
/// participant, is that participant's own clustering.
pub fn by_similarity(samples: &Samples, similarity: f64, context: Context) -> Result<Vec<Group>, Stop> {
    // Only samples of one scope and with one number of strokes can share a cluster.
    let mut pools: BTreeMap<(Option<usize>, usize), Pool> = BTreeMap::new();
    for (index, sample) in samples.all.iter().enumerate() {
        let pool = pools.entry((samples.scope_of(index), sample.gesture.stroke_count())).or_default();
        pool.entry(sample.participant).or_default().push(vec![index]);
    }
    let reach = (1.0 - similarity) as f32;
    let linkage = Linkage { shapes: &samples.shapes, reach, largest_table: LARGEST_TABLE, context };
    context.begin("Clustering strokes", samples.all.len());
    let clusters: Result<Vec<_>, Stop> = pools.into_par_iter().map(|(_, pool)| link_pool(&linkage, pool)).collect();
    Ok(clusters?.concat())
}

fn link_pool(linkage: &Linkage, pool: Pool) -> Result<Vec<Group>, Stop> {
    let size = pool.values().map(Vec::len).sum();
    let own: Result<Vec<_>, Stop> = pool.into_par_iter().map(|(_, singles)| link(linkage, singles)).collect();
    let shared = link(linkage, own?.concat())?;
    linkage.context.advance(size);
    Ok(shared)
}

/// Complete link, in memory that grows only with the number of shapes.
fn link(linkage: &Linkage, mut groups: Vec<Group>) -> Result<Vec<Group>, Stop> {
    let mut finished = Vec::new();
    if groups.len() > linkage.largest_table {
        groups = thinning::thin_out(linkage, groups, &mut finished)?;
    }
    finished.extend(linkage.link_by_table(groups)?);
    Ok(finished)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::strokes::gesture::{Gesture, RawPoint};
    use crate::strokes::shape::Shape;

    /// The definition: merge the closest pair of groups, again and again.
    fn by_definition(linkage: &Linkage, mut groups: Vec<Group>) -> Vec<Group> {
        loop {
            let pairs = (0..groups.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            let near =
                pairs.filter_map(|(a, b)| Some((linkage.distance(&groups[a], &groups[b], linkage.reach)?, a, b)));
            let Some((_, first, second)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else { return groups };
            let members = groups.remove(second);
            groups[first].extend(members);
        }
    }

    fn sorted(mut groups: Vec<Group>) -> Vec<Group> {
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort();
        groups
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn any_table_size_gives_complete_link(
            paths in prop::collection::vec(prop::array::uniform3((0.0..1.0, 0.0..1.0)), 1..18),
            copies in 0..6_usize,
            reach in 0.1..0.7_f32,
        ) {
            let shapes: Vec<Shape> = paths.iter().chain(paths.iter().take(2).cycle().take(copies)).map(|path| {
                Shape::of(&Gesture::new(&[path.map(|(x, y)| RawPoint { x, y, time: None }).to_vec()]).unwrap())
            }).collect();
            let singles: Vec<Group> = (0..shapes.len()).map(|shape| vec![shape]).collect();
            let linkage = |largest_table| Linkage { shapes: &shapes, reach, largest_table, context: Context::default() };
            let expected = sorted(by_definition(&linkage(0), singles.clone()));
            for largest_table in [0, 5, LARGEST_TABLE] {
                prop_assert_eq!(&sorted(link(&linkage(largest_table), singles.clone()).unwrap()), &expected);
            }
        }
    }
}

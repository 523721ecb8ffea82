//! Differences in agreement: between sets of referents, and between early and late repetitions.

use std::collections::BTreeSet;
use std::ops::Range;

use super::agreement::{at_each_level, score};
use super::rank_tests::mann_whitney;
use crate::name::natural_order;
use crate::results::{ByLevel, RankTest, SetComparison};
use crate::spec::{Plan, ReferentSet};
use crate::strokes::Clustered;

type Set = (String, BTreeSet<usize>);

/// Each two named sets. Where that gives nothing to compare, each set against all other referents.
pub fn of_sets(plan: &Plan, clustered: &Clustered, scores: &[ByLevel<f64>]) -> Vec<SetComparison> {
    let referents = &clustered.samples.referents;
    let set = |set: &ReferentSet| {
        let keys: BTreeSet<String> = set.members.iter().map(|member| plan.referents.key(&member.text)).collect();
        (set.name.spelling(), (0..referents.len()).filter(|&it| keys.contains(&referents[it].key)).collect())
    };
    let mut sets: Vec<Set> = plan.referents.sets.iter().map(set).collect();
    sets.sort_by(|a, b| natural_order(&a.0, &b.0));
    let mut comparisons = Vec::new();
    for (index, first) in sets.iter().enumerate() {
        comparisons.extend(sets[index + 1..].iter().filter_map(|second| compare(first, second, scores)));
    }
    if !comparisons.is_empty() {
        return comparisons;
    }
    let others = |set: &Set| ("others".to_owned(), (0..referents.len()).filter(|it| !set.1.contains(it)).collect());
    sets.iter().filter_map(|set| compare(set, &others(set), scores)).collect()
}

/// Referents that are in both sets are left out. `None` if that leaves nothing to test.
fn compare((first, these): &Set, (second, those): &Set, scores: &[ByLevel<f64>]) -> Option<SetComparison> {
    let tests = at_each_level(|level| {
        let only_these: Vec<f64> = these.difference(those).filter_map(|&it| level(&scores[it])).collect();
        let only_those: Vec<f64> = those.difference(these).filter_map(|&it| level(&scores[it])).collect();
        mann_whitney(&only_these, &only_those)
    });
    if tests.within.is_none() && tests.between.is_none() {
        return None;
    }
    Some(SetComparison { sets: [first.clone(), second.clone()], tests })
}

/// Within participants there is a score for each participant and referent; between them, for each referent.
pub fn of_halves(clustered: &Clustered) -> ByLevel<RankTest> {
    let (mut within, mut between) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for referent in 0..clustered.samples.referents.len() {
        let repeated = clustered.samples.by_participant(referent).filter(|samples| samples.len() > 1);
        let participants: Vec<[Range<usize>; 2]> = repeated.map(halves).collect();
        for half in 0..2 {
            let samples = || participants.iter().map(|halves| halves[half].clone());
            within[half].extend(samples().filter(|own| own.len() > 1).map(|own| score(clustered, own)));
            if participants.len() > 1 {
                between[half].push(score(clustered, samples().flatten()));
            }
        }
    }
    ByLevel { within: mann_whitney(&within[0], &within[1]), between: mann_whitney(&between[0], &between[1]) }
}

/// The score falls with the number of samples, so an odd one in the middle is left out.
fn halves(samples: Range<usize>) -> [Range<usize>; 2] {
    let half = samples.len() / 2;
    [samples.start..samples.start + half, samples.end - half..samples.end]
}

//! How often each value of each dimension was proposed.

use super::{CodedStudy, Label, SignMatrix};
use crate::name::natural_order;
use crate::results::{DimensionShares, ValueShare};
use crate::spec::Plan;

/// The values of the proposals that have a sign, under one design.
pub fn taxonomy(plan: &Plan, study: &CodedStudy, matrix: &SignMatrix) -> Vec<DimensionShares> {
    let mut taxonomy = Vec::new();
    for (id, dimension) in plan.dimensions.iter_enumerated() {
        let mut counts: Vec<(&Label, usize)> = study.values[id].iter().map(|value| (value, 0)).collect();
        for coding in matrix.codings.iter().filter(|coding| coding.sign.is_some()) {
            if let Some(value) = coding.values[id] {
                counts[value as usize].1 += coding.proposals;
            }
        }
        taxonomy.push(DimensionShares { dimension: dimension.name.spelling(), values: shares(counts) });
    }
    taxonomy
}

/// The values that occur, the most frequent first.
fn shares(mut counts: Vec<(&Label, usize)>) -> Vec<ValueShare> {
    counts.retain(|&(_, count)| count > 0);
    counts.sort_unstable_by(|(a, of_a), (b, of_b)| of_b.cmp(of_a).then_with(|| natural_order(&a.key, &b.key)));
    let total: usize = counts.iter().map(|(_, count)| count).sum();
    let mut shares = Vec::new();
    for (value, count) in counts {
        shares.push(ValueShare { value: value.spelling.clone(), count, share: count as f64 / total as f64 });
    }
    shares
}

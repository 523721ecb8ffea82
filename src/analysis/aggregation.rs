//! The grouping rules before and after aggregation.

use crate::aggregate::{self, Grouping};
use crate::coding::SignSet;
use crate::ids::{BySign, SignId, ti_vec};
use crate::results::Aggregation;

/// No figure can show more.
const MOST_PAIRS_LISTED: usize = 100_000;

pub fn aggregation(grouping: &Grouping, signs: &SignSet) -> Aggregation {
    let surrogates = aggregate::aggregate(grouping);
    let (grouped, ungrouped): (Vec<SignId>, Vec<SignId>) =
        SignId::all(signs.len()).partition(|&sign| grouping.is_grouped(sign));
    let mut positions: BySign<Option<usize>> = ti_vec![None; signs.len()];
    for (position, &sign) in grouped.iter().enumerate() {
        positions[sign] = Some(position);
    }
    let position = |sign: SignId| positions[sign];
    let names = |some: &[SignId]| some.iter().map(|&sign| signs.names[sign].clone()).collect();
    let legitimate_pairs = grouping.legitimate_pairs();
    let mut legitimate_list = Vec::new();
    if legitimate_pairs <= MOST_PAIRS_LISTED {
        for (first, &sign) in grouped.iter().enumerate() {
            let later = grouping.partners(sign).iter().filter(|&other| other > sign);
            legitimate_list.extend(later.filter_map(position).map(|second| [first, second]));
        }
    }
    Aggregation {
        legitimate_pairs,
        illegitimate_pairs: signs.len() * signs.len().saturating_sub(1) / 2 - legitimate_pairs,
        surrogates: surrogates.sets.len(),
        lower_bound: surrogates.lower_bound,
        ungrouped_signs: names(&ungrouped),
        grouped_signs: names(&grouped),
        surrogate_list: surrogates.sets.iter().map(|set| set.iter().copied().filter_map(position).collect()).collect(),
        legitimate_list,
    }
}

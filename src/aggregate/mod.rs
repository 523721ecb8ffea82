//! From the pairs of signs that may be grouped to surrogate constraints.
//!
//! Signs that are pairwise illegitimate can share one constraint, Σ x ≤ 1. The fewest such constraints
//! are a minimum edge clique cover of the conflict graph. That is NP-hard, so a greedy cover is shrunk
//! by a local search, and reported with a lower bound.

mod bound;
mod conflicts;
mod coverage;
mod greedy;
mod grouping;
mod shrink;

pub use self::grouping::Grouping;

use self::conflicts::Conflicts;

use crate::ids::SignId;

/// Sets of signs that forbid exactly the illegitimate pairs, if a referent gets at most one sign of each.
#[derive(Debug, Clone)]
pub struct Surrogates {
    /// Each sorted, and sorted among themselves.
    pub sets: Vec<Vec<SignId>>,
    /// No fewer sets can do so.
    pub lower_bound: usize,
}

/// As few surrogates for all the signs as a bounded search finds.
pub fn aggregate(grouping: &Grouping) -> Surrogates {
    let signs: Vec<SignId> = SignId::all(grouping.signs()).collect();
    let mut surrogates = Surrogates { sets: Vec::new(), lower_bound: 0 };
    for conflicts in Conflicts::components(grouping, &signs) {
        let lower_bound = bound::lower_bound(&conflicts);
        let cover = shrink::shrink(&conflicts, greedy::cover(&conflicts), lower_bound);
        surrogates.sets.extend(cover.iter().map(|clique| conflicts.signs_of(clique)));
        surrogates.lower_bound += lower_bound;
    }
    surrogates.sets.sort();
    surrogates
}

/// Surrogates for some of the signs, with no search for fewer.
pub fn quick_surrogates(grouping: &Grouping, signs: &[SignId]) -> Vec<Vec<SignId>> {
    let cover = |conflicts: Conflicts| greedy::cover(&conflicts).into_iter().map(move |it| conflicts.signs_of(&it));
    Conflicts::components(grouping, signs).into_iter().flat_map(cover).collect()
}

//! Which method solves what, and how much each may spend. Tests set these to force each method.

use crate::model::{Gain, MOST_FAMILIES, TIE};

#[derive(Debug, Clone, Copy)]
pub struct Strategy {
    /// Whether a problem that is an assignment goes to the method for those.
    pub tries_assignment: bool,
    /// The most families of one referent. Past that it gets surrogates.
    pub most_families: usize,
    /// The most pivots for one relaxation, for each of its rows. Past that the integer program takes over.
    pub pivots_per_row: usize,
    /// The bytes that waiting nodes may take. Past that the search goes depth first, which needs next to none.
    pub waiting_bytes: usize,
    /// How many more pivots the search may make once the time has run out, while it has no solution to show.
    pub grace_pivots: u64,
    /// The search may take gains that differ by less than this to tie. With more room its arithmetic is safer.
    pub room: Gain,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            tries_assignment: true,
            most_families: MOST_FAMILIES,
            pivots_per_row: 100,
            waiting_bytes: 24 << 20,
            grace_pivots: 5000,
            room: TIE,
        }
    }
}

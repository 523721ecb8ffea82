//! What every comparison reports: each side's agreement, and the first side's minus the second's.

use super::indices::Indices;
use crate::results::Side;

/// The range of a difference in AR.
pub const RATE_DIFFERENCE: [f64; 2] = [-1.0, 1.0];
/// The range of a difference in κ.
pub const KAPPA_DIFFERENCE: [f64; 2] = [-2.0, 2.0];

pub fn rate_difference([first, second]: [Indices; 2]) -> Option<f64> {
    Some(first.rate? - second.rate?)
}

pub fn kappa_difference([first, second]: [Indices; 2]) -> Option<f64> {
    Some(first.fleiss().corrected()? - second.fleiss().corrected()?)
}

pub fn side(name: String, size: usize, indices: Indices) -> Side {
    Side { name, size, rate: indices.rate, fleiss_kappa: indices.fleiss().corrected() }
}

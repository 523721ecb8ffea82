//! The published guidelines for gesture sets and training sets, applied to a study's own numbers.

use crate::results::ByLevel;
use crate::strokes::Usage;

/// In the published corpora 87% of gesture types lie above the first, and their mean is just above the second.
pub const LEAST_WITHIN: f64 = 0.75;
pub const LEAST_BETWEEN: f64 = 0.5;

/// The chance that a training set holds the articulation of a new sample.
pub const COVERAGE: f64 = 0.9;

/// An articulation with under this share of a referent's samples is rare.
pub const RARE: f64 = 0.05;

pub fn is_inconsistent(scores: &ByLevel<f64>) -> bool {
    scores.within.is_some_and(|it| it < LEAST_WITHIN) || scores.between.is_some_and(|it| it < LEAST_BETWEEN)
}

/// The fewest random samples k for which Σ p (1 − p)ᵏ, over the articulations' shares, is at most 1 − `COVERAGE`.
pub fn training_samples(usages: &[Usage]) -> usize {
    // Articulations of one size lie side by side and count alike.
    let sizes = usages.chunk_by(|a, b| a.samples == b.samples);
    let mut missed: Vec<(f64, f64)> = sizes.map(|run| (run[0].share, run[0].share * run.len() as f64)).collect();
    let mut samples = 0;
    while missed.iter().map(|&(_, chance)| chance).sum::<f64>() > 1.0 - COVERAGE {
        for (share, chance) in &mut missed {
            *chance *= 1.0 - *share;
        }
        samples += 1;
    }
    samples
}

/// To prune somebody's habit would make a recogniser fail for them every time, however few they are.
pub fn can_prune(usage: &Usage) -> bool {
    usage.share < RARE && !usage.is_habit
}

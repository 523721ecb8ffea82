//! Margins that hold their 95% in small studies.
//!
//! The published interval is symmetric, and narrowest in just those samples that agree too little. So it misses
//! from below too often. Here the jackknife says only how many independent trials a rate is worth, and Wilson's
//! interval for that many widens toward the middle of the scale.

use super::jackknife::{Jackknife, RateJackknife};
use crate::analysis::interval::{Margins, Trials};

/// The margins of an observed rate of agreement. `quantile` is that of Student's t.
pub fn observed(rate: &Jackknife, trials: Option<Trials>, quantile: f64) -> Option<Margins> {
    let share = rate.estimate?;
    Some(Margins::wilson(share, trials?.effective(share, rate.standard_error()?, quantile)))
}

/// The margins of a rate that is corrected for a chance agreement which is estimated from the same participants.
pub fn corrected(rate: &RateJackknife, chance: &Jackknife, trials: Option<Trials>, quantile: f64) -> Option<Margins> {
    // For small changes, κ moves with (observed − (1 − κ) × chance) / (1 − chance).
    let kappa = rate.corrected.estimate?;
    let weight = 1.0 - kappa;
    let of_observed = observed(&rate.observed, trials, quantile)?;
    let of_chance = Margins::symmetric(weight * quantile * chance.standard_error()?);
    let excess = of_observed.minus(of_chance, rate.observed.correlation(chance, rate.products));
    // Chance agreement pairs a participant's proposals with their own, so a sample overstates it and understates κ.
    let margins = excess.shifted(weight * chance.bias()).scaled(1.0 / (1.0 - chance.estimate?));
    // A corrected rate never exceeds the observed one. For a rare sign the two margins can cancel so far that its
    // low end would.
    let lowest_observed = rate.observed.estimate? - of_observed.below;
    Some(Margins { below: margins.below.max(kappa - lowest_observed), ..margins })
}

/// The margins of a rate that is corrected for a chance agreement which is taken as known.
pub fn corrected_for_known(observed: Option<Margins>, chance: Option<f64>) -> Option<Margins> {
    Some(observed?.scaled(1.0 / (1.0 - chance?)))
}

/// The margins of A, from AR with its margins and the A at which AR is 0.
///
/// Among all users A equals AR, but a sample's A is higher. So the interval reaches from the low end of AR to the
/// A that goes with its high end.
pub fn score(rate: Option<f64>, margins: Option<Margins>, lowest_score: Option<f64>) -> Option<Margins> {
    let (rate, margins, lowest) = (rate?, margins?, lowest_score?);
    Some(Margins { below: margins.below + lowest * (1.0 - rate), above: margins.above * (1.0 - lowest) })
}

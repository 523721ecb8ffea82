//! The interval for cross-validated guessability: how guessable this vocabulary is among all users.

use super::interval::{self, Margins, Quantiles, Trials};
use super::panel::Panel;
use crate::model::Counts;
use crate::results::Interval;

/// `scores` has each participant's part of the cross-validated guessability, in the order of the folds. `training` is the
/// guessability among the same participants when nobody is left out.
pub fn interval(panel: &Panel, counts: &Counts, scores: &[f64], training: f64) -> Option<Interval> {
    let quantile = Quantiles::default().of_sample(scores.len())?;
    let guessability = scores.iter().sum::<f64>().clamp(0.0, 1.0);
    let of_referent = |&respondents: &usize| Trials { fewest: respondents as f64, most: respondents as f64 };
    let bounds = Trials::of_mean(counts.respondents.iter().map(of_referent))?;
    let sampled = bounds.effective(guessability, standard_error(panel, counts, scores, guessability), quantile);

    // The folds share their data, so their scores vary less than their mean does from study to study. Where two signs
    // are nearly level, leaving out a supporter of one elects the other, and all of that referent's hits are lost at
    // once. The gap shows how much was lost so, and that luck is drawn once for each referent.
    let gap = (training - guessability).max(0.0);
    let trials = 1.0 / (1.0 / sampled + gap / counts.respondents.len() as f64);

    let estimate = interval::estimate(guessability, Some(Margins::wilson(guessability, trials)), [0.0, 1.0]);
    Some(Interval { low: estimate.low?, high: estimate.high? })
}

/// The standard error that guessability would have if the folds were independent.
fn standard_error(panel: &Panel, counts: &Counts, scores: &[f64], guessability: f64) -> f64 {
    let mut squares = 0.0;
    for (&participant, score) in panel.sampler.participants().iter().zip(scores) {
        // Somebody who skipped referents has a smaller part to contribute.
        let answered = &panel.ballots.of(participant).answered;
        let shares: f64 = answered.iter().map(|&referent| 1.0 / counts.respondents[referent] as f64).sum();
        let expected = guessability * shares / counts.respondents.len() as f64;
        squares += (score - expected).powi(2);
    }
    let n = scores.len() as f64;
    (n / (n - 1.0) * squares).sqrt()
}

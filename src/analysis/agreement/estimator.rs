//! Gives each statistic its interval, by the method that the plan names.

use super::calibrated;
use super::indices::Statistics;
use super::jackknife::{ChanceJackknives, IndexJackknives, Jackknife, RateJackknife};
use crate::analysis::interval::{self, Margins, Quantiles, Trials};
use crate::ids::ReferentId;
use crate::results::{Estimate, OverallAgreement};
use crate::spec::Intervals;

/// The range of a rate of agreement.
const RATE: [f64; 2] = [0.0, 1.0];
/// The range of one that is corrected for chance.
const CORRECTED: [f64; 2] = [-1.0, 1.0];

pub struct Estimator {
    method: Intervals,
    pub quantiles: Quantiles,
    /// Whether some published interval had no width, so that the calibrated one stands in its place.
    pub has_substituted: bool,
}

impl Estimator {
    pub fn new(method: Intervals) -> Self {
        Self { method, quantiles: Quantiles::default(), has_substituted: false }
    }

    /// Every index of some referents. `whole` is of all participants.
    pub fn indices(
        &mut self,
        jackknives: &IndexJackknives,
        chances: &ChanceJackknives,
        whole: &Statistics,
        referents: impl Iterator<Item = ReferentId> + Clone,
    ) -> OverallAgreement {
        let trials = whole.trials(referents.clone());
        let rate = &jackknives.fleiss.observed;
        let of_rate = self.observed_margins(rate, trials);
        let of_score = calibrated::score(rate.estimate, of_rate, whole.lowest_score(referents));
        let of_uniform = calibrated::corrected_for_known(of_rate, jackknives.whole.brennan_prediger().chance);
        OverallAgreement {
            score: self.agreement(&jackknives.score, of_score, RATE),
            rate: self.agreement(rate, of_rate, RATE),
            fleiss_kappa: self.corrected(&jackknives.fleiss, &chances.fleiss, trials),
            krippendorff_alpha: self.corrected(&jackknives.krippendorff, &chances.krippendorff, trials),
            brennan_prediger: self.agreement(&jackknives.brennan_prediger, of_uniform, CORRECTED),
            chance: whole.chance(),
        }
    }

    /// An observed rate of agreement.
    pub fn observed(&mut self, rate: &Jackknife, trials: Option<Trials>) -> Option<Estimate> {
        let margins = self.observed_margins(rate, trials);
        self.agreement(rate, margins, RATE)
    }

    /// A rate of agreement that is corrected for chance.
    pub fn corrected(&mut self, rate: &RateJackknife, chance: &Jackknife, trials: Option<Trials>) -> Option<Estimate> {
        let quantile = self.quantiles.of_sample(rate.observed.participants);
        let margins = quantile.and_then(|quantile| calibrated::corrected(rate, chance, trials, quantile));
        self.agreement(&rate.corrected, margins, CORRECTED)
    }

    /// The calibrated margins of an observed rate.
    pub fn observed_margins(&mut self, rate: &Jackknife, trials: Option<Trials>) -> Option<Margins> {
        calibrated::observed(rate, trials, self.quantiles.of_sample(rate.participants)?)
    }

    /// The published interval: Student's t times the jackknife's standard error, on either side of the estimate.
    pub fn jackknife(&mut self, statistic: &Jackknife, range: [f64; 2]) -> Option<Estimate> {
        let quantile = self.quantiles.of_sample(statistic.participants);
        let margin = quantile.zip(statistic.standard_error()).map(|(quantile, error)| quantile * error);
        Some(interval::estimate(statistic.estimate?, margin.map(Margins::symmetric), range))
    }

    /// The estimate with the published interval or with the `calibrated` margins.
    ///
    /// A sample that happens not to vary gives a published interval of no width, which would read as certainty.
    pub fn choose(&mut self, published: Estimate, calibrated: Option<Margins>, range: [f64; 2]) -> Estimate {
        match self.method {
            Intervals::Jackknife if !interval::has_no_width(published) => return published,
            Intervals::Jackknife => self.has_substituted = true,
            Intervals::Calibrated => {}
        }
        interval::estimate(published.estimate, calibrated, range)
    }

    fn agreement(&mut self, index: &Jackknife, calibrated: Option<Margins>, range: [f64; 2]) -> Option<Estimate> {
        let mut published = self.jackknife(index, range)?;
        // The published method gives perfect agreement the rule of three.
        if published.estimate > 1.0 - 1e-12 && published.low.is_some() {
            published = Estimate { estimate: 1.0, low: Some(1.0 - 3.0 / index.participants as f64), high: Some(1.0) };
        }
        Some(self.choose(published, calibrated, range))
    }
}

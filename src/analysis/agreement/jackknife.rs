//! How a statistic moves as one participant at a time is left out.

use super::indices::{Indices, Rates};

/// One statistic. Its *moves* are its values without each participant, minus its value with all.
#[derive(Debug, Clone, Copy)]
pub struct Jackknife {
    pub estimate: Option<f64>,
    pub participants: usize,
    /// False once the statistic was undefined without somebody.
    is_defined: bool,
    sum_of_moves: f64,
    sum_of_squares: f64,
}

impl Jackknife {
    pub fn new(estimate: Option<f64>) -> Self {
        Self { estimate, participants: 0, is_defined: true, sum_of_moves: 0.0, sum_of_squares: 0.0 }
    }

    /// Adds the statistic's value without one participant, and returns the move. An undefined move counts as 0.
    pub fn add(&mut self, value: Option<f64>) -> f64 {
        self.participants += 1;
        let (Some(value), Some(estimate)) = (value, self.estimate) else {
            self.is_defined = false;
            return 0.0;
        };
        let moved = value - estimate;
        self.sum_of_moves += moved;
        self.sum_of_squares += moved * moved;
        moved
    }

    pub fn standard_error(&self) -> Option<f64> {
        let n = self.participants as f64;
        (self.is_defined && n > 0.0).then(|| ((n - 1.0) / n * self.scatter()).sqrt())
    }

    /// By how much the estimate exceeds the population's value, on average.
    pub fn bias(&self) -> f64 {
        let n = self.participants as f64;
        (n - 1.0) / n * self.sum_of_moves
    }

    /// The correlation with another statistic, given the sum of the products of their moves. 0 if either is still.
    pub fn correlation(&self, other: &Self, products: f64) -> f64 {
        let n = self.participants.max(other.participants) as f64;
        let (own_scatter, other_scatter) = (self.scatter(), other.scatter());
        if own_scatter.min(other_scatter) < 1e-20 {
            return 0.0;
        }
        let shared = products - self.sum_of_moves * other.sum_of_moves / n;
        (shared / (own_scatter * other_scatter).sqrt()).clamp(-1.0, 1.0)
    }

    /// The sum of the moves' squared distances from their mean.
    fn scatter(&self) -> f64 {
        (self.sum_of_squares - self.sum_of_moves * self.sum_of_moves / self.participants as f64).max(0.0)
    }
}

/// A rate of agreement, as it was observed and corrected for chance.
#[derive(Debug, Clone, Copy)]
pub struct RateJackknife {
    pub observed: Jackknife,
    pub corrected: Jackknife,
    /// Chance agreement with all participants.
    pub chance: Option<f64>,
    /// The sum of the products of the moves of observed and of chance agreement.
    pub products: f64,
}

impl RateJackknife {
    pub fn new(whole: Rates) -> Self {
        Self {
            observed: Jackknife::new(whole.observed),
            corrected: Jackknife::new(whole.corrected()),
            chance: whole.chance,
            products: 0.0,
        }
    }

    pub fn add(&mut self, rest: Rates) {
        let moved = self.observed.add(rest.observed);
        self.corrected.add(rest.corrected());
        if let (Some(chance), Some(whole)) = (rest.chance, self.chance) {
            self.products += moved * (chance - whole);
        }
    }
}

/// Every index of one referent, or of all.
pub struct IndexJackknives {
    pub score: Jackknife,
    /// Its observed agreement is AR.
    pub fleiss: RateJackknife,
    pub krippendorff: RateJackknife,
    pub brennan_prediger: Jackknife,
    /// The indices with all participants.
    pub whole: Indices,
}

impl IndexJackknives {
    pub fn new(whole: Indices) -> Self {
        Self {
            score: Jackknife::new(whole.score),
            fleiss: RateJackknife::new(whole.fleiss()),
            krippendorff: RateJackknife::new(whole.krippendorff()),
            brennan_prediger: Jackknife::new(whole.brennan_prediger().corrected()),
            whole,
        }
    }

    pub fn add(&mut self, rest: Indices) {
        self.score.add(rest.score);
        self.fleiss.add(rest.fleiss());
        self.krippendorff.add(rest.krippendorff());
        self.brennan_prediger.add(rest.brennan_prediger().corrected());
    }
}

/// The chance agreement of κ and of α. Every participant moves it, even one who skipped the referent at hand.
pub struct ChanceJackknives {
    pub fleiss: Jackknife,
    pub krippendorff: Jackknife,
}

impl ChanceJackknives {
    pub fn new(whole: Indices) -> Self {
        Self {
            fleiss: Jackknife::new(whole.fleiss().chance),
            krippendorff: Jackknife::new(whole.krippendorff().chance),
        }
    }

    pub fn add(&mut self, rest: Indices) {
        self.fleiss.add(rest.fleiss().chance);
        self.krippendorff.add(rest.krippendorff().chance);
    }
}

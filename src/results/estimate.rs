//! A statistic with its uncertainty.

use schemars::JsonSchema;
use serde::Serialize;

/// A statistic with its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Estimate {
    /// The statistic.
    pub estimate: f64,
    /// The interval's lower end, where the data allow an interval.
    pub low: Option<f64>,
    /// The interval's upper end, where the data allow an interval.
    pub high: Option<f64>,
}

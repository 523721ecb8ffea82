//! The analyses that a spec asks for.

use super::Selection;
use crate::source::Span;
use crate::syntax::Name;

/// Each analysis that is asked for, with the place of its statement.
#[derive(Debug, Clone, Default)]
pub struct Analyses {
    pub agreement: Option<Span>,
    pub cross_validation: Option<Span>,
    pub learning_curve: Option<Span>,
    pub bootstrap: Option<Bootstrap>,
    pub consistency: Option<Span>,
    pub referent_comparisons: Vec<ReferentComparison>,
    /// The attributes to compare participants by.
    pub participant_comparisons: Vec<Name>,
    pub stopping_rule: Option<StoppingRule>,
}

/// How the 95% intervals are computed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intervals {
    /// They hold their 95% in small studies too.
    Calibrated,
    /// As published by Tsandilas (2018).
    Jackknife,
}

#[derive(Debug, Clone, Copy)]
pub struct Bootstrap {
    pub span: Span,
    pub samples: usize,
    /// The lowest confidence that is reported, in 0..1.
    pub cutoff: f64,
}

#[derive(Debug, Clone)]
pub struct ReferentComparison {
    pub span: Span,
    pub first: Selection,
    /// `None` for `others`.
    pub second: Option<Selection>,
}

#[derive(Debug, Clone, Copy)]
pub struct StoppingRule {
    pub span: Span,
    /// The predicted guessability error to get under, in 0..1.
    pub error: f64,
    pub at_least: usize,
    pub at_most: Option<usize>,
}

impl StoppingRule {
    /// The first point of a learning curve, and so the earliest stop.
    pub const FEWEST_PARTICIPANTS: usize = 3;
}

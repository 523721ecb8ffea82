//! From the agreement that a report would show to the traits of a population.

use super::{Shape, SimulationFault, Traits};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::prose::{counted, percent};
use crate::results::Basis;
use crate::spec::Plan;

/// Between the 3% and the 13% of the two published codings of Métamorphe.
const USUAL_CHANCE: f64 = 0.05;
const USUAL_EVENNESS: f64 = 3.0;
const LEVELS_IN_RANGE: usize = 4;

/// A level of agreement that populations of one size can have.
#[derive(Debug, Clone, Copy)]
pub struct Level {
    pub basis: Basis,
    /// The agreement rate.
    pub agreement: f64,
    /// Chance agreement as in Fleiss' κ, which also counts pairs of proposals for one referent.
    pub chance: f64,
    /// How often proposals for different referents are the same.
    between: f64,
}

/// The numbers of referents and of signs, which limit the levels.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub referents: usize,
    pub signs: usize,
}

impl Level {
    /// The level nearest to these figures.
    pub fn new(basis: Basis, agreement: f64, chance: Option<f64>, size: Size) -> Self {
        // Of all pairs of proposals, the share `within` are for one referent. Signs that are all equally popular give
        // the least agreement there can be, `flattest`.
        let (within, flattest) = (1.0 / size.referents as f64, 1.0 / size.signs as f64);
        let agreement = agreement.max(flattest);
        let between = match chance {
            Some(chance) if size.referents > 1 => (chance - within * agreement) / (1.0 - within),
            _ => USUAL_CHANCE.min(agreement / 2.0),
        };
        let between = between.max(flattest).min(agreement);
        Self { basis, agreement, chance: within * agreement + (1.0 - within) * between, between }
    }

    /// The level that the spec expects, or else a range of levels from low to high. At least one.
    pub fn assumed(plan: &Plan, size: Size, warnings: &mut Diagnostics) -> Result<Vec<Self>, Diagnostic> {
        let (chance, flattest) = (plan.expected_chance, 1.0 / size.signs as f64);
        let lowest = flattest.max(chance.unwrap_or(0.0));
        let levels: Vec<Self> = match plan.expected_agreement {
            Some(agreement) if agreement < lowest => {
                let cause = match agreement < flattest {
                    true => format!(
                        "with {}, random proposals already agree at {}",
                        counted(size.signs, "sign"),
                        percent(flattest)
                    ),
                    false => format!("chance alone is expected to give {}", percent(lowest)),
                };
                return Err(Diagnostic::new(SimulationFault::ImpossibleAgreement {
                    agreement: percent(agreement),
                    cause,
                }));
            }
            Some(agreement) => vec![Self::new(Basis::Expected, agreement, chance, size)],
            None => {
                let tenths = (1..=10).map(|tenths| f64::from(tenths) / 10.0).filter(|&it| it > lowest || it == 1.0);
                tenths.take(LEVELS_IN_RANGE).map(|agreement| Self::new(Basis::Range, agreement, chance, size)).collect()
            }
        };
        if let (Some(stated), Some(level)) = (chance, levels.last())
            && level.chance > stated + 0.001
        {
            warnings.push(Diagnostic::new(SimulationFault::ChanceRaised {
                stated: percent(stated),
                used: percent(level.chance),
            }));
        }
        Ok(levels)
    }

    pub fn traits(self, shape: Shape) -> Traits {
        let intrinsic = if self.between < 1.0 { (self.agreement - self.between) / (1.0 - self.between) } else { 1.0 };
        Traits { intrinsic, evenness: USUAL_EVENNESS, chance: self.between, shape }
    }
}

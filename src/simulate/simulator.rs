//! A design, compiled once for all the populations that are simulated.

use super::Repertoire;
use crate::coding::Label;
use crate::diagnostic::Diagnostics;
use crate::ids::ByReferent;
use crate::model::Rules;
use crate::solve::Mapper;
use crate::spec::{Design, Plan};

pub struct Simulator<'a> {
    pub(super) design: &'a Design,
    pub(super) referents: &'a ByReferent<Label>,
    pub(super) repertoire: &'a Repertoire,
    pub(super) mapper: Mapper<'a>,
    pub(super) seed: u64,
}

impl<'a> Simulator<'a> {
    /// `referents` are in natural order of their keys.
    pub fn new(
        plan: &'a Plan,
        design: &'a Design,
        referents: &'a ByReferent<Label>,
        repertoire: &'a Repertoire,
    ) -> Result<Self, Diagnostics> {
        let rules = Rules::resolve(plan, design, referents, &repertoire.signs)?;
        let mapper = Mapper::new(plan, &rules.0.iter().collect::<Vec<_>>(), referents, &repertoire.signs);
        Ok(Self { design, referents, repertoire, mapper, seed: plan.seed })
    }
}

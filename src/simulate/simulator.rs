//! A design, compiled once for all the populations that are simulated.

use rayon::prelude::*;

use super::population::Population;
use super::{Repertoire, Traits, Trial};
use crate::coding::Label;
use crate::context::Context;
use crate::diagnostic::Diagnostics;
use crate::model::Rules;
use crate::random::{self, Purpose};
use crate::solve::Mapper;
use crate::spec::{Design, Plan};

pub struct Simulator<'a> {
    pub(super) design: &'a Design,
    pub(super) referents: &'a [Label],
    pub(super) repertoire: &'a Repertoire,
    pub(super) mapper: Mapper<'a>,
    seed: u64,
}

impl<'a> Simulator<'a> {
    /// `referents` are in natural order of their keys.
    pub fn new(
        plan: &'a Plan,
        design: &'a Design,
        referents: &'a [Label],
        repertoire: &'a Repertoire,
    ) -> Result<Self, Diagnostics> {
        let rules = Rules::resolve(plan, design, referents, &repertoire.signs)?;
        let mapper = Mapper::new(plan, &rules.0.iter().collect::<Vec<_>>(), referents, &repertoire.signs);
        Ok(Self { design, referents, repertoire, mapper, seed: plan.seed })
    }

    /// Draws one population for each of `traits`, on all cores, and measures each. `measure` also gets its index.
    pub fn each<T: Send>(
        &self,
        traits: &[Traits],
        context: Context,
        measure: impl Fn(usize, &Trial) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<T>, Diagnostics> {
        let trials = traits.par_iter().enumerate().map(|(index, &traits)| {
            let mut stream = random::stream(self.seed, Purpose::Simulation, 1 + index as u64);
            let ranking = self.repertoire.ranking(&mut stream);
            let population = Population::draw(traits, self.referents.len(), &ranking, &mut stream);
            let measured = measure(index, &Trial::new(self, population, stream, context))?;
            context.advance(1);
            Ok(measured)
        });
        trials.collect()
    }
}

//! The frozen plan as a document.

use super::Frozen;
use crate::analysis::aggregation::aggregation;
use crate::diagnostic::Diagnostics;
use crate::model::{Model, Rules, possible_signs};
use crate::prereg::Record;
use crate::results::{Aggregation, Preregistration};
use crate::spec::Plan;

/// The preregistration in plain English. [`Render`](crate::Render) gives its text.
#[derive(Debug, Clone)]
pub struct Registration {
    pub(in crate::pipeline) plan: Plan,
    pub(in crate::pipeline) record: Record,
    pub(in crate::pipeline) status: Preregistration,
    /// For each design: its surrogate constraints, if its codebooks are closed.
    pub(in crate::pipeline) surrogates: Vec<Option<Aggregation>>,
}

impl Frozen {
    /// The preregistration, for a registry.
    pub fn registration(&self) -> Result<Registration, Diagnostics> {
        let (plan, referents) = (&self.study.plan, self.study.declared_referents()?);
        let mut surrogates = Vec::new();
        for design in &plan.designs {
            let Some(signs) = possible_signs(plan, design) else {
                surrogates.push(None);
                continue;
            };
            let rules = Rules::resolve(plan, design, &referents, &signs)?;
            let model = Model::new(referents.len(), &signs, &Vec::from_iter(&rules.0));
            surrogates.push(Some(aggregation(&model.grouping, &signs)));
        }
        Ok(Registration {
            plan: plan.clone(),
            record: self.lock.latest().clone(),
            status: self.status.clone(),
            surrogates,
        })
    }
}

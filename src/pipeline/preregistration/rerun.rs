//! Runs a frozen plan on the present data.

use std::collections::{BTreeSet, HashMap};

use super::adapt::{Adapted, adaptations};
use crate::context::{Context, Stop};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::{self, Case};
use crate::pipeline::Study;
use crate::results::{FrozenPlan, FrozenResults};
use crate::spec::Plan;

/// A frozen plan that no longer fits the data can fail in every row.
const MOST_FAULTS: usize = 10;

impl Study {
    /// Enters what a frozen plan finds in this study's data. If errors stop the plan as it stands, it enters those, and
    /// what the least changed variant finds that does run.
    pub(super) fn rerun(&self, frozen: &Plan, entry: &mut FrozenPlan, context: Context) -> Result<(), Stop> {
        let faults = match self.results_under(frozen.clone(), context) {
            Ok(results) => {
                entry.results = Some(results);
                return Ok(());
            }
            Err(faults) => faults,
        };
        let errors = faults.iter().filter(|fault| fault.is_error());
        let messages: BTreeSet<&str> = errors.map(Diagnostic::message).collect();
        entry.faults = messages.into_iter().take(MOST_FAULTS).map(str::to_owned).collect();

        // A plan that ran out of time fits the data, and no other may stand in for it.
        let mut was_stopped = is_stop(&faults);
        for Adapted { plan, changes } in adaptations(frozen, &self.plan) {
            if was_stopped {
                break;
            }
            match self.results_under(plan, context) {
                Ok(results) => {
                    (entry.results, entry.adaptations) = (Some(results), changes);
                    break;
                }
                Err(faults) => was_stopped = is_stop(&faults),
            }
        }
        // A cancelled run is no fault of the frozen plan, and must not be reported as one.
        context.unlimited().check()
    }

    fn results_under(&self, frozen: Plan, context: Context) -> Result<FrozenResults, Diagnostics> {
        let mut study = self.clone();
        study.plan = respelled(frozen, &self.plan);
        let mut diagnostics = Diagnostics::default();
        let results = study.results(context, &mut diagnostics);
        let (results, _warnings) = diagnostics.conclude(results)?;
        Ok(FrozenResults::of(&results))
    }
}

fn is_stop(faults: &Diagnostics) -> bool {
    faults.iter().any(|fault| fault.fault::<Stop>().is_some())
}

/// A lock folds names and sorts a sign's dimensions. This gives them the present spec's spelling and order, so that
/// the two results can be set side by side.
fn respelled(mut frozen: Plan, current: &Plan) -> Plan {
    let case = frozen.referents.case;
    let referents: HashMap<_, _> =
        current.referents.declared.iter().map(|it| (name::key(&it.name.text, case), &it.name.text)).collect();
    for referent in &mut frozen.referents.declared {
        if let Some(spelling) = referents.get(&referent.name.text) {
            referent.name.text.clone_from(spelling);
        }
    }
    for dimension in &mut frozen.dimensions {
        let Some(now) = current.dimensions.iter().find(|it| it.name.key() == dimension.name.key()) else { continue };
        dimension.name.text.clone_from(&now.name.text);
        for (key, spelling) in &now.spellings {
            if dimension.key_before_merges(spelling) == *key {
                dimension.spellings.insert(key.clone(), spelling.clone());
            }
        }
    }
    for design in &mut frozen.designs {
        let namesake = current.designs.iter().find(|it| name::key(&it.name, Case::Folded) == design.name);
        if let Some(now) = namesake {
            design.name.clone_from(&now.name);
        }
        let Some(now) = namesake.or(current.designs.first()) else { continue };
        let place = |key: String| now.sign.iter().position(|&id| current.dimensions[id].name.key() == key);
        design.sign.sort_by_key(|&id| place(frozen.dimensions[id].name.key()).unwrap_or(usize::MAX));
    }
    frozen
}

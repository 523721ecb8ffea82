//! Runs a frozen plan on the present data.

use std::collections::{BTreeSet, HashMap};

use crate::context::{Context, Stop};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::{self, Case};
use crate::pipeline::Study;
use crate::pipeline::study::checked_plan;
use crate::prereg::Canonical;
use crate::results::FrozenResults;
use crate::source::Source;
use crate::spec::{Defaults, Plan};

/// A frozen plan that no longer fits the data can fail in every row.
const MOST_FAULTS: usize = 10;

impl Study {
    /// What a frozen plan finds in this study's data, and the messages of the errors that stop it as it stands.
    ///
    /// A plan that is stopped is tried again with the present plan's way of reading the data. Otherwise its result
    /// would vanish as soon as a file was renamed.
    pub(super) fn rerun(&self, frozen: Plan, context: Context) -> Result<(Option<FrozenResults>, Vec<String>), Stop> {
        let adapted = Canonical::of(&frozen).reading_data_as(&Canonical::of(&self.plan));
        let faults = match self.results_under(frozen, context) {
            Ok(results) => return Ok((Some(results), Vec::new())),
            Err(faults) => faults,
        };
        let mut results = None;
        if let Some(adapted) = adapted
            && let Ok(plan) = checked_plan(&Source::new("spec", adapted.to_string()), Defaults::CURRENT)
        {
            results = self.results_under(plan, context).ok();
        }
        // A cancelled run is no fault of the frozen plan, and must not be reported as one.
        context.unlimited().check()?;
        let errors = faults.iter().filter(|fault| fault.is_error());
        let messages: BTreeSet<&str> = errors.map(Diagnostic::message).collect();
        Ok((results, messages.into_iter().take(MOST_FAULTS).map(str::to_owned).collect()))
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

//! Compares a plan, and a run of it, with its lock.

use std::collections::{HashMap, HashSet};

use crate::analysis::predictor;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::{self, Case};
use crate::pipeline::Study;
use crate::prereg::{self, Canonical, Lock, Record};
use crate::progress::Progress;
use crate::results::{
    Deviation, DeviationKind, FrozenPlan, FrozenResults, Preregistration, PreregistrationStatus, Results,
};
use crate::source::Source;
use crate::spec::{Defaults, Plan};

/// A frozen plan that no longer fits the data can fail in every row.
const MOST_FROZEN_FAULTS: usize = 10;

/// `None` on an error.
pub fn status(
    study: &Study,
    results: &Results,
    progress: &dyn Progress,
    diagnostics: &mut Diagnostics,
) -> Option<Preregistration> {
    if study.path.is_none() || !study.lock_file().exists() {
        return Some(Preregistration::default());
    }
    let lock = diagnostics.keep(study.lock())?;
    let mut status = diagnostics.keep(study.compared_with(&lock))?;
    status.changed_files = diagnostics.keep(changed_files(study, lock.latest(), results))?;
    if status.status == PreregistrationStatus::Deviates {
        let plan = respelled(diagnostics.keep(study.plan_of(lock.latest()))?, &study.plan);
        let mut faults = Diagnostics::default();
        match (Study { plan, ..study.clone() }).results(progress, &mut faults).filter(|_| !faults.has_errors()) {
            Some(Results { participants, referents, designs, stopping, consistency, .. }) => {
                status.frozen_results = Some(FrozenResults { participants, referents, designs, stopping, consistency });
            }
            None => {
                let mut messages: Vec<_> = faults.iter().filter(|it| it.is_error()).map(Diagnostic::message).collect();
                messages.sort_unstable();
                messages.dedup();
                status.frozen_faults = messages.into_iter().take(MOST_FROZEN_FAULTS).map(str::to_owned).collect();
            }
        }
    }
    Some(status)
}

impl Study {
    /// Compares the plan with its lock. This reads no data.
    pub fn verify(&self) -> Result<Preregistration, Diagnostics> {
        self.compared_with(&self.lock()?)
    }

    /// Each frozen plan is read and written anew, so that a release may change how plans are written.
    pub(crate) fn compared_with(&self, lock: &Lock) -> Result<Preregistration, Diagnostics> {
        let (mut history, mut earlier) = (Vec::new(), None);
        for record in lock.records() {
            let plan = (Canonical::of(&self.plan_of(record)?), record.predictor);
            history.push(FrozenPlan {
                sha256: record.sha256.clone(),
                reason: record.reason.clone(),
                changes: earlier.as_ref().map(|earlier| changes(earlier, &plan)).unwrap_or_default(),
                existing_files: record.data.iter().map(|it| it.file.clone()).collect(),
            });
            earlier = Some(plan);
        }
        let current = (Canonical::of(&self.plan), predictor::VERSION);
        let deviations = earlier.map(|frozen| changes(&frozen, &current)).unwrap_or_default();
        let status =
            if deviations.is_empty() { PreregistrationStatus::AsFrozen } else { PreregistrationStatus::Deviates };
        Ok(Preregistration { status, deviations, history, ..Preregistration::default() })
    }

    /// Only a plan that release 0.1.0 froze leaves a method to a default.
    fn plan_of(&self, record: &Record) -> Result<Plan, Diagnostics> {
        let name = format!("the plan in {}", self.lock_file().name);
        Ok(Self::with_defaults(&Source::new(&name, record.plan.as_str()), Defaults::ORIGINAL)?.plan)
    }
}

/// How two plans differ, each with the version of the predictor that its stopping rule rests on.
fn changes((frozen, old): &(Canonical, u32), (current, new): &(Canonical, u32)) -> Vec<Deviation> {
    let mut changes = prereg::deviations(frozen, current);
    if old != new && frozen.has_stopping_rule() {
        let [frozen, current] = [old, new].map(|version| Some(format!("version {version}")));
        changes.push(Deviation { change: DeviationKind::Predictor, within: Vec::new(), frozen, current });
    }
    changes
}

fn changed_files(study: &Study, record: &Record, results: &Results) -> Result<Vec<String>, Diagnostic> {
    let read: HashSet<_> = results.data.files.iter().map(|file| (&file.name, &file.sha256)).collect();
    let mut changed: Vec<_> = record.data.iter().filter(|it| !read.contains(&(&it.file, &it.sha256))).collect();
    if !changed.is_empty() {
        // The run need not have read every file that the spec names.
        let existing: HashSet<_> = study.existing_files()?.into_iter().map(|it| (it.file, it.sha256)).collect();
        changed.retain(|it| !existing.contains(&(it.file.clone(), it.sha256.clone())));
    }
    Ok(changed.into_iter().map(|it| it.file.clone()).collect())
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
        let alike = now.spellings.iter().filter(|(key, spelling)| dimension.key_before_merges(spelling) == **key);
        let alike: Vec<_> = alike.map(|(key, spelling)| (key.clone(), spelling.clone())).collect();
        dimension.spellings.extend(alike);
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

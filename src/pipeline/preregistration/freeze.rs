//! Freezes a plan, and amends it.

use std::path::Path;

use crate::analysis::aggregation::aggregation;
use crate::analysis::predictor;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::{FileFault, NamedFile, sha256};
use crate::model::{Model, Rules, possible_signs};
use crate::name::tidy;
use crate::pipeline::Study;
use crate::prereg::{Canonical, LARGEST_LOCK, Lock, LockFault, Record};
use crate::results::Aggregation;
use crate::source::Source;

/// Where a spec's lock lies, or would lie: beside the spec, under its whole name.
fn lock_file(spec: &Path) -> NamedFile {
    let mut path = spec.to_owned();
    path.as_mut_os_string().push(".lock");
    NamedFile::at(&path)
}

/// The lock of a spec, if it has one.
pub fn lock_of(spec: &Path) -> Result<Option<Lock>, Diagnostics> {
    match lock_file(spec).read_text(LARGEST_LOCK) {
        Ok(source) => Lock::read(&source).map(Some),
        Err(FileFault::NotFound { .. }) => Ok(None),
        Err(fault) => Err(Diagnostic::from(fault).into()),
    }
}

impl Study {
    pub(crate) fn lock_file(&self) -> NamedFile {
        lock_file(self.path.as_deref().unwrap_or(Path::new("")))
    }

    pub(crate) fn lock(&self) -> Result<Lock, Diagnostics> {
        let lock = match &self.path {
            Some(path) => lock_of(path)?,
            None => None,
        };
        lock.ok_or_else(|| LockFault::NotFrozen { name: self.lock_file().name }.into())
    }

    /// The lock that freezing the plan gives, or amending it for a reason. Nothing is written yet.
    pub(crate) fn frozen(&self, amendment: Option<&str>) -> Result<Lock, Diagnostics> {
        let Some(reason) = amendment else {
            return match self.lock_file() {
                file if file.exists() => Err(LockFault::AlreadyFrozen { name: file.name }.into()),
                _ => Ok(Lock { frozen: self.record(None, None)?, amendments: Vec::new() }),
            };
        };
        let mut lock = self.lock()?;
        let record = self.record(Some(tidy(reason)), Some(&lock))?;
        if self.compared_with(&lock)?.deviations.is_empty() && record.data == lock.latest().data {
            return Err(LockFault::NothingToAmend.into());
        }
        lock.amendments.push(record);
        Ok(lock)
    }

    /// Writes what [`Self::frozen`] gave. Only an amendment replaces the file.
    pub(crate) fn store(&self, lock: &Lock) -> Result<(), Diagnostics> {
        let (file, text) = (self.lock_file(), lock.write()?);
        let written =
            if lock.amendments.is_empty() { file.create(text.as_bytes()) } else { file.replace(text.as_bytes()) };
        Ok(written.map_err(Diagnostic::from)?)
    }

    /// The surrogate constraints of each design whose codebooks are closed.
    pub(crate) fn surrogates(&self) -> Result<Vec<Option<Aggregation>>, Diagnostics> {
        let (plan, referents) = (&self.plan, self.declared_referents()?);
        let of_design = |design| {
            let Some(signs) = possible_signs(plan, design) else { return Ok(None) };
            let rules = Rules::resolve(plan, design, &referents, &signs)?;
            Ok(Some(aggregation(&Model::new(referents.len(), &signs, &Vec::from_iter(&rules.0)).grouping, &signs)))
        };
        plan.designs.iter().map(of_design).collect()
    }

    fn record(&self, reason: Option<String>, earlier: Option<&Lock>) -> Result<Record, Diagnostics> {
        if self.plan.referents.declared.is_empty() {
            return Err(LockFault::NoReferents.into());
        }
        let canonical = Canonical::of(&self.plan);
        let plan = canonical.to_string();
        if !Self::from_source(&Source::new("", plan.as_str()))
            .is_ok_and(|again| Canonical::of(&again.plan) == canonical)
        {
            return Err(LockFault::TooLarge.into());
        }
        Ok(Record {
            reason,
            date: jiff::Timestamp::now().strftime("%F").to_string(),
            elicitc: env!("CARGO_PKG_VERSION").to_owned(),
            predictor: predictor::VERSION,
            data: self.existing_files(earlier)?,
            sha256: sha256(plan.as_bytes()),
            plan,
        })
    }
}

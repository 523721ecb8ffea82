//! A study's lock, and the plans in it.

use crate::diagnostic::Diagnostics;
use crate::files::NamedFile;
use crate::pipeline::Study;
use crate::pipeline::fault::LibraryFault;
use crate::pipeline::study::{checked_plan, lock_file, lock_of};
use crate::prereg::{Lock, LockFault, Record};
use crate::source::Source;
use crate::spec::{Defaults, Plan};

impl Study {
    /// Where the lock lies, or would lie.
    pub(super) fn lock_file(&self) -> Result<NamedFile, LibraryFault> {
        self.spec_file.as_ref().map(lock_file).ok_or(LibraryFault::NoSpecFile)
    }

    pub(super) fn lock_if_frozen(&self) -> Result<Option<Lock>, Diagnostics> {
        self.spec_file.as_ref().map_or(Ok(None), lock_of)
    }

    pub(super) fn lock(&self) -> Result<Lock, Diagnostics> {
        let name = self.lock_file()?.name;
        Ok(self.lock_if_frozen()?.ok_or(LockFault::NotFrozen { name })?)
    }

    /// Only a plan that release 0.1.0 froze leaves a method to a default.
    pub(super) fn plan_of(&self, record: &Record) -> Result<Plan, Diagnostics> {
        let name = format!("the plan in {}", self.lock_file()?.name);
        checked_plan(&Source::new(&name, record.plan.as_str()), Defaults::ORIGINAL)
    }
}

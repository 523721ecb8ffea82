//! What happens before a study, and the check that its plan held.

mod freeze;
mod inputs;
mod planning;
mod rehearsal;
mod rerun;
mod status;

pub use self::freeze::lock_of;
pub use self::planning::PlanningOptions;

use super::Study;
use crate::diagnostic::Diagnostics;

impl Study {
    /// The plan's warnings, unless it has a fault that no data could mend.
    pub(crate) fn sound_plan(&self) -> Result<Diagnostics, Diagnostics> {
        self.check_plan().conclude(Some(())).map(|((), warnings)| warnings)
    }
}

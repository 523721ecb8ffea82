//! Finds a study's faults without running it.

use super::Study;
use crate::analysis::{Compiled, precheck};
use crate::coding::CodedStudy;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Diagnostics};

/// What a check finds.
pub(crate) struct Examined {
    pub diagnostics: Diagnostics,
    /// The data, if it all exists and has no errors.
    pub coded: Option<CodedStudy>,
    /// The data files that do not exist yet.
    pub absent: Vec<Diagnostic>,
}

impl Study {
    /// Every fault and warning that needs no data, and those of the data where it exists.
    pub fn check(&self) -> Diagnostics {
        self.examine().diagnostics
    }

    /// The faults and warnings that need no data.
    pub(crate) fn check_plan(&self) -> Diagnostics {
        let mut diagnostics = Diagnostics::default();
        self.plan.designs.iter().for_each(|design| precheck::before_data(&self.plan, design, &mut diagnostics));
        diagnostics.sort();
        diagnostics
    }

    pub(crate) fn examine(&self) -> Examined {
        let (mut diagnostics, mut of_data) = (self.check_plan(), Diagnostics::default());
        let coded = self.has_data().then(|| self.load(&mut of_data)).flatten().map(|loaded| loaded.coded);
        let absent = of_data.take("elicitc::file::not_found");
        // A fault that no data could mend would only be found again.
        if let Some(coded) = coded.as_ref().filter(|_| !diagnostics.has_errors()) {
            for index in 0..self.plan.designs.len() {
                if let Some(compiled) = Compiled::new(&self.plan, coded, index, Context::default(), &mut of_data) {
                    precheck::with_data(&compiled, &mut of_data);
                }
            }
        }
        diagnostics.append(of_data);
        Examined { diagnostics, coded, absent }
    }

    fn has_data(&self) -> bool {
        self.proposals.is_some() || !self.plan.data.is_empty()
    }
}

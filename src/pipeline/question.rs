//! Questions about one design.

use super::Study;
use crate::analysis::{Compiled, explanation};
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::model::{Form, ModelFault};
use crate::name::{self, Case, Nearest};
use crate::prose::listed;
use crate::results::Explanation;

impl Study {
    /// Why a referent got its signs in a design, by default the primary one. Warnings come with the answer.
    pub fn explain(&self, referent: &str, design: Option<&str>) -> Result<(Explanation, Diagnostics), Diagnostics> {
        self.ask(design, |compiled| explanation::explanation(compiled, referent))
    }

    pub(crate) fn lp_text(&self, form: Form, design: Option<&str>) -> Result<(String, Diagnostics), Diagnostics> {
        self.ask(design, |compiled| compiled.lp_text(form))
    }

    fn ask<T>(
        &self,
        design: Option<&str>,
        question: impl Fn(&Compiled) -> Result<T, Diagnostics>,
    ) -> Result<(T, Diagnostics), Diagnostics> {
        let index = design.map_or(Ok(0), |name| self.design_named(name))?;
        let mut diagnostics = Diagnostics::default();
        let answer = self.load(&mut diagnostics).and_then(|loaded| {
            let answer =
                question(&Compiled::new(&self.plan, &loaded.coded, index, Context::default(), &mut diagnostics)?);
            diagnostics.keep(answer)
        });
        diagnostics.conclude(answer)
    }

    pub(super) fn design_named(&self, name: &str) -> Result<usize, Diagnostic> {
        let names = || self.plan.designs.iter().map(|design| design.name.as_str());
        names().position(|other| name::key(other, Case::Folded) == name::key(name, Case::Folded)).ok_or_else(|| {
            let known = listed(names().map(|name| format!("\"{name}\"")), "or");
            Diagnostic::new(ModelFault::UnknownDesign {
                name: name.to_owned(),
                nearest: Nearest::among(name, names()),
                known,
            })
        })
    }
}

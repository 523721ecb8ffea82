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
        self.within_time_limit(|context| {
            self.ask(design, context, |compiled| explanation::explanation(compiled, referent))
        })
    }

    /// The integer program of a design, by default the primary one, as CPLEX LP text. Warnings come with it.
    pub fn emit(&self, form: Form, design: Option<&str>) -> Result<(String, Diagnostics), Diagnostics> {
        self.ask(design, self.context(), |compiled| compiled.lp_text(form))
    }

    fn ask<T>(
        &self,
        design: Option<&str>,
        context: Context,
        question: impl Fn(&Compiled) -> Result<T, Diagnostics>,
    ) -> Result<(T, Diagnostics), Diagnostics> {
        let index = self.design_index(design)?;
        let mut diagnostics = Diagnostics::default();
        let Some(loaded) = self.load(&mut diagnostics) else { return Err(diagnostics) };
        let Some(compiled) = Compiled::new(&self.plan, &loaded.coded, index, context, &mut diagnostics) else {
            return Err(diagnostics);
        };
        let answer = diagnostics.keep(question(&compiled));
        diagnostics.conclude(answer)
    }

    /// The place in the plan of the design with this name, or else of the primary one.
    pub(super) fn design_index(&self, name: Option<&str>) -> Result<usize, Diagnostic> {
        let Some(name) = name else { return Ok(0) };
        let names = || self.plan.designs.iter().map(|design| design.name.as_str());
        let key = name::key(name, Case::Folded);
        if let Some(index) = names().position(|other| name::key(other, Case::Folded) == key) {
            return Ok(index);
        }
        let known = listed(names().map(|name| format!("\"{name}\"")), "or");
        let nearest = Nearest::among(name, names());
        Err(Diagnostic::new(ModelFault::UnknownDesign { name: name.to_owned(), nearest, known }))
    }
}

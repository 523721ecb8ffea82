//! A problem as choices that compete for resources. The search, the integer program and the split into parts that do
//! not affect one another all start from this, and know no kind of constraint.
//!
//! - A *menu* is one decision: which signs a referent gets, or how a *switch* is set. A switch is a decision that a
//!   coupling adds, such as whether a value is in use.
//! - A menu has *families*, and a family has *members*: candidates that all go together, or one setting of a switch.
//! - A *bundle* is one or more members of one family. A solution takes one bundle from each menu.
//! - Families and members use *resources*, such as a sign's capacity, and settings supply them. A solution uses no more
//!   of any resource than there is.

mod builder;
mod cliques;
mod couplings;
mod families;
mod resources;
mod types;

use petgraph::unionfind::UnionFind;

pub use self::types::{Family, Formulation, Member, Menu, RowOrigin, Use};

use self::builder::Builder;
use super::{Model, Problem};
use crate::ids::SignId;

/// Families give a far tighter relaxation than surrogates, but multiply where most pairs are legitimate and follow
/// no pattern.
pub const MOST_FAMILIES: usize = 5000;

impl Formulation {
    /// Each referent's families are the largest sets of its candidates that all go together. One that would have more
    /// than `most_families` gets surrogates instead.
    pub fn new(model: &Model, problem: &Problem, most_families: usize) -> Self {
        let mut builder = Builder::new(model, problem);
        builder.add_referents(most_families);
        Self::constrained(builder)
    }

    /// The model of Tsandilas and Dragicevic (2022): all of a referent's candidates are one family, and `surrogates`
    /// say which of them go together. The first members are then the candidates, in their order.
    pub fn published(model: &Model, problem: &Problem, surrogates: &[Vec<SignId>]) -> Self {
        let mut builder = Builder::new(model, problem);
        builder.add_referents_as_published(surrogates);
        Self::constrained(builder)
    }

    /// For each menu, a label that it shares with those whose choice it can affect.
    pub fn components(&self) -> Vec<usize> {
        let mut joined = UnionFind::new(self.menus.len());
        let mut first_users = vec![None; self.resources.len()];
        for (index, menu) in self.menus.iter().enumerate() {
            for used in self.families_of(menu).iter().flat_map(|family| self.all_uses_of(family)) {
                joined.union(index, *first_users[used.resource()].get_or_insert(index));
            }
        }
        joined.into_labeling()
    }

    fn constrained(mut builder: Builder) -> Self {
        for coupling in &builder.model.couplings {
            builder.add_coupling(coupling);
        }
        builder.add_capacities();
        builder.finish()
    }
}

//! From a model and counts to a verified vocabulary.

mod assignment;
mod conflict;
mod fault;
mod goal;
mod heuristic;
mod integer;
mod mapper;
mod optimise;
mod part;
mod search;
mod strategy;
#[cfg(test)]
mod tests;
mod ties;
mod verify;
mod vocabulary;

pub use self::conflict::{Feasibility, conflict_diagnostic};
pub use self::fault::SolveFault;
pub use self::heuristic::heuristic;
pub use self::mapper::{Mapper, Proof, Reported, Solver, noise};
pub use self::ties::Variation;
pub use self::vocabulary::{Pick, Vocabulary};

//! The simpler mappers that a design is set beside.

use schemars::JsonSchema;
use serde::Serialize;

/// One result for each of the mappers that ignore a design's constraints.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Baselines<T> {
    /// Each referent's most frequent sign, even if other referents have it too.
    pub mode: T,
    /// The heuristic of Wobbrock et al. (2005): a contested sign goes to the larger count.
    pub heuristic: T,
    /// The optimal assignment of one sign to each referent.
    pub hungarian: T,
}

impl<T> Baselines<T> {
    pub(crate) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Baselines<U> {
        Baselines {
            mode: convert(&self.mode),
            heuristic: convert(&self.heuristic),
            hungarian: convert(&self.hungarian),
        }
    }

    /// Each result with the name of its mapper.
    pub fn named(&self) -> [(&'static str, &T); 3] {
        [("Mode", &self.mode), ("Heuristic", &self.heuristic), ("Hungarian", &self.hungarian)]
    }
}

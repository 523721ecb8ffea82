//! What a spec means.

mod analyses;
mod condition;
mod data;
mod defaults;
mod design;
mod dimension;
mod referents;
mod study;

pub use self::analyses::{Analysis, Bootstrap, Intervals, ReferentComparison, StoppingRule};
pub use self::condition::{Condition, Pattern, Test};
pub use self::data::{Attribute, Column, DataSource, Field, Layout, Namesakes, Repeats, TableParts};
pub use self::defaults::Defaults;
pub use self::design::{Capacity, Constraint, ConstraintKind, Design, Keep, Recode, Setting, WEIGHT_UNIT};
pub use self::dimension::{ClusterScope, Clustering, Dimension, Merge, Value};
pub use self::referents::{DeclaredReferent, ReferentSet, Referents, Selection};
pub use self::study::{Exclusion, Note, Order, Plan};

//! A compiler for gesture elicitation studies.
//!
//! A [`Study`] is a checked spec. [`Study::run`] does what `elicitc run` does, on the spec's data files or on
//! [`Proposal`]s in memory, and gives [`results::Results`], which render in any [`Format`].
//!
//! ```
//! use elicitc::{Format, Proposal, Study};
//!
//! let proposals = [
//!     ("P1", "Next", "swipe"), ("P2", "Next", "swipe"), ("P3", "Next", "tap"),
//!     ("P1", "Stop", "swipe"), ("P2", "Stop", "palm"), ("P3", "Stop", "palm"),
//! ]
//! .map(|(participant, referent, gesture)| Proposal::new(participant, referent).with("gesture", gesture));
//!
//! let study = Study::parse("study Player; dimension gesture")?.with_proposals(proposals);
//! let (results, _warnings) = study.run()?;
//!
//! let stop = &results.designs[0].vocabulary[1];
//! assert_eq!((stop.referent.as_str(), stop.signs[0].sign.to_string().as_str()), ("Stop", "palm"));
//! assert!(results.render(Format::Markdown).contains("66.7%"));
//! # Ok::<(), elicitc::Diagnostics>(())
//! ```
//!
//! For a spec in a file, start from [`Study::open`]. Work is spread over rayon's current thread pool, and the
//! results are the same with any number of threads.

mod aggregate;
mod analysis;
mod coding;
mod context;
mod data;
mod diagnostic;
mod draft;
mod files;
mod format;
mod lsp;
mod model;
mod name;
mod pipeline;
mod prereg;
mod prose;
mod random;
mod report;
mod review;
mod simulate;
mod solve;
mod source;
mod spec;
mod strokes;
mod syntax;
mod yaml;

#[doc(hidden)]
pub mod cli;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
pub mod results;

pub use diagnostic::{Diagnostic, Diagnostics};
pub use pipeline::{PlanningOptions, Proposal, Study};
pub use report::{Attachment, Format};

/// Simulated populations for [`Study::experiment`], and the error predictor that is fitted on them.
pub mod simulation {
    pub use crate::analysis::predictor::{Kind, Observed, predicted_error};
    pub use crate::simulate::{Outcome, Sample, Shape, Traits, Trial};
}

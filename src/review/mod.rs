//! Correcting the clusters of recorded strokes.
//!
//! [`Study::review`](crate::Study::review) starts a [`Review`], which takes [`Command`]s and gives the views that the
//! page in `src/review/page` shows. The views serialise to the JSON that the page expects.

mod fault;
mod session;
mod start;
mod view;

pub use self::session::{Command, Refusal, Review, Unsaved};
pub use self::view::{ClusterView, Drawing, Overview, SampleView, State};
pub use crate::strokes::Edit;

//! A compiler for gesture elicitation studies.
//!
//! A [`Study`] is a checked spec. [`Study::run`] does what `elicitc run` does, on the spec's data files or on
//! [`Proposal`]s or a [`Frame`] in memory, and gives [`results::Results`], which render in any [`Format`].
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
//!
//! # The commands
//!
//! The command line uses this API and nothing else.
//!
//! | Command | Call |
//! |---|---|
//! | `run`, `explain`, `plan`, `verify` | [`Study::run`], [`Study::explain`], [`Study::sample_size`], [`Study::verify`], and then [`Render::output`] |
//! | `check` | [`Study::check`], [`Study::examine`] |
//! | `init` | [`draft::draft`] |
//! | `simulate` | [`Study::simulate`] |
//! | `freeze` | [`Study::freeze`], [`Study::amend`], [`Frozen::registration`] |
//! | `prepare` | [`Study::prepare`] |
//! | `review` | [`Study::review`] |
//! | `emit` | [`Study::emit`] |
//! | `fmt` | [`format_spec`], [`format_file`] |
//! | `lsp` | [`editor::Document`] |
//! | `schema` | [`results::Results::schema`] |
//!
//! A call fails with [`Diagnostics`], and returns its warnings beside its result. [`Study::with_progress`] follows and
//! cancels long calls, and [`Study::with_time_limit`] bounds them.
//!
//! # Files
//!
//! The library reads through a [`Host`], and writes nothing: reports, locks, workbooks and simulated data are values. The
//! module `save` puts them on the disk as the command line does. With [`Memory`] as the host, no disk is needed:
//!
//! ```
//! use elicitc::{Memory, Study};
//!
//! let files = Memory::new("2026-03-31");
//! files.insert("lamp.study", "study Lamp; referents [On, Off]; dimension gesture; data \"lamp.csv\"");
//! let study = Study::open_in(files.clone(), "lamp.study")?;
//!
//! let (frozen, _warnings) = study.freeze()?;
//! files.insert(&frozen.file.path, frozen.file.bytes);
//! assert!(study.verify()?.deviations.is_empty());
//! # Ok::<(), elicitc::Diagnostics>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli`, the default | The `elicitc` command and the module `cli`, with the review server and the language server, and `save` |
//! | `save` | The module `save` |
//!
//! With neither, the crate builds for `wasm32-unknown-unknown`.

// For the parser that pest makes.
extern crate alloc;

// The command line names the library as any other program does.
#[cfg(feature = "cli")]
extern crate self as elicitc;

mod aggregate;
mod analysis;
mod coding;
mod context;
mod data;
mod diagnostic;
mod files;
mod format;
mod host;
mod ids;
mod model;
mod name;
mod pipeline;
mod prepare;
mod prereg;
mod prose;
mod random;
mod report;
mod simulate;
mod solve;
mod source;
mod spec;
mod strokes;
mod syntax;
mod yaml;

#[cfg(feature = "cli")]
pub mod cli;
pub mod draft;
pub mod editor;
pub mod results;
pub mod review;
#[cfg(feature = "save")]
pub mod save;

pub use context::Progress;
pub use diagnostic::{Diagnostic, Diagnostics, Place, Severity};
pub use files::OutputFile;
pub use host::{FileSystem, Host, Memory, PathKind};
pub use model::Form as ProgramForm;
pub use pipeline::{
    Examination, Frame, Frozen, Input, PlanningOptions, Prepared, Proposal, Registration, Render, Simulated, Study,
    Verification, Vocabularies, format_file, format_spec,
};
pub use prepare::PreparationOptions;
pub use prose::{percent, printable};
pub use report::output::{Attachments, DocumentKind, Output, Request};
pub use report::{Attachment, FigureWidth, Format};

/// Simulated populations for [`Study::experiment`], and the error predictor that is fitted on them.
pub mod simulation {
    pub use crate::analysis::predictor::{Kind, Observed, predicted_error};
    pub use crate::simulate::{Outcome, Sample, Shape, Traits, Trial};
}

//! A checked spec, and the settings under which it is run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::Proposal;
use crate::context::{Budget, Context, Progress};
use crate::diagnostic::Diagnostics;
use crate::files::{Folder, NamedFile};
use crate::host::{FileSystem, Host};
use crate::prereg::{LARGEST_LOCK, Lock};
use crate::source::Source;
use crate::spec::{self, Defaults, Plan};
use crate::syntax::LARGEST_SPEC;

/// A checked spec, and where its data is.
#[derive(Clone)]
pub struct Study {
    pub(crate) plan: Plan,
    pub(crate) folder: Folder,
    /// The file that the spec was read from. Its lock lies beside it.
    pub(super) spec_file: Option<NamedFile>,
    pub(super) supplied: Option<Supplied>,
    progress: Arc<dyn Progress + Send>,
    time_limit: Option<Duration>,
}

/// Data that a program gives in place of the spec's files.
#[derive(Clone)]
pub(super) enum Supplied {
    Proposals(Arc<[Proposal]>),
    Frames(Arc<[Substitute]>),
}

/// A frame, and the data whose place it takes.
pub(super) struct Substitute {
    /// The path or the sheet of one `data` statement. `None` stands for all the data.
    pub target: Option<String>,
    pub frame: Source,
}

impl Study {
    /// Reads and checks the spec in a file. Its paths start at the file's folder. If the plan is frozen, what the spec
    /// leaves to a default is as it was then.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        Self::open_in(FileSystem, path)
    }

    /// As [`Self::open`], with the spec, its lock and its data among the files of `host`.
    pub fn open_in(host: impl Host + 'static, path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let file = NamedFile::at(Arc::new(host), path.as_ref());
        let source = file.read_text(LARGEST_SPEC)?;
        let plan = checked_plan(&source, pinned_defaults(&file)?)?;
        let study = Self::new(plan, Folder::around(&file));
        Ok(Self { spec_file: Some(file), ..study })
    }

    /// Checks the text of a spec. Its paths start at the working directory, and it has no lock.
    pub fn parse(text: &str) -> Result<Self, Diagnostics> {
        Self::parse_in(FileSystem, text)
    }

    /// As [`Self::parse`], with the data among the files of `host`.
    pub fn parse_in(host: impl Host + 'static, text: &str) -> Result<Self, Diagnostics> {
        let plan = checked_plan(&Source::new("spec", text), Defaults::CURRENT)?;
        Ok(Self::new(plan, Folder { host: Arc::new(host), path: PathBuf::new() }))
    }

    /// The plan has no errors.
    pub(crate) fn new(plan: Plan, folder: Folder) -> Self {
        Self { plan, folder, spec_file: None, supplied: None, progress: Arc::new(()), time_limit: None }
    }

    /// Starts the spec's paths at `folder`.
    #[must_use]
    pub fn with_data_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder.path = folder.into();
        self
    }

    /// Analyses these proposals. The files of the spec's `data` statements are then not read.
    #[must_use]
    pub fn with_proposals(self, proposals: impl IntoIterator<Item = Proposal>) -> Self {
        Self { supplied: Some(Supplied::Proposals(proposals.into_iter().collect())), ..self }
    }

    /// Bounds each call of [`Self::run`], [`Self::explain`], [`Self::sample_size`] and [`Self::experiment`] as a whole.
    ///
    /// A run then has the best vocabularies that were found in time. The others fail if the time runs out.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Tells `progress` how each long call is getting on, and lets it cancel the call.
    #[must_use]
    pub fn with_progress(self, progress: impl Progress + Send + 'static) -> Self {
        Self { progress: Arc::new(progress), ..self }
    }

    /// The name in the spec's `study` statement.
    pub fn title(&self) -> &str {
        &self.plan.title
    }

    /// For work that no time limit applies to.
    pub(crate) fn context(&self) -> Context<'_> {
        Context { progress: &*self.progress, budget: Budget::Unlimited }
    }

    /// Does some work under the time limit, which starts now.
    pub(super) fn within_time_limit<T>(&self, work: impl FnOnce(Context) -> T) -> T {
        let Some(limit) = self.time_limit else { return work(self.context()) };
        let host = &self.folder.host;
        let end = host.clock().saturating_add(limit);
        let time_left = || end.saturating_sub(host.clock());
        work(Context { budget: Budget::Time(&time_left), ..self.context() })
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Study").field("title", &self.title()).finish_non_exhaustive()
    }
}

/// The plan of a spec that has no errors.
pub(super) fn checked_plan(source: &Source, defaults: Defaults) -> Result<Plan, Diagnostics> {
    let (plan, faults) = spec::read_with(source, defaults);
    let (plan, _warnings) = faults.conclude(plan)?;
    Ok(plan)
}

/// Where a spec's lock lies, or would lie: beside the spec, under its whole name.
pub(super) fn lock_file(spec: &NamedFile) -> NamedFile {
    NamedFile::at(spec.host.clone(), &spec.path.with_added_extension("lock"))
}

/// The lock of a spec, if it has one.
pub(super) fn lock_of(spec: &NamedFile) -> Result<Option<Lock>, Diagnostics> {
    let file = lock_file(spec);
    let Some(bytes) = file.read_if_present(LARGEST_LOCK)? else { return Ok(None) };
    Lock::read(&file.decode(&bytes)?).map(Some)
}

/// The defaults that hold for a spec: those of its lock, or else those of this release.
pub fn pinned_defaults(spec: &NamedFile) -> Result<Defaults, Diagnostics> {
    Ok(lock_of(spec)?.map_or(Defaults::CURRENT, |lock| lock.defaults()))
}

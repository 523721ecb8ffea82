//! Runs the stages in order. The command line, the language server and the library all come through here.

mod check;
mod preregistration;
mod proposal;
mod question;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use self::preregistration::PlanningOptions;
pub use self::proposal::Proposal;
use crate::analysis::Compiled;
use crate::coding::{self, CodedStudy};
use crate::context::{Budget, Context, Progress};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::{Folder, NamedFile};
use crate::results::{Note, Preregistration, Results};
use crate::source::Source;
use crate::spec::{self, Defaults, Plan, StoppingRule};
use crate::strokes::{self, Clustered};
use crate::{analysis, data, syntax};

/// A checked spec, and where its data is.
#[derive(Debug, Clone)]
pub struct Study {
    pub(crate) plan: Plan,
    /// Where the spec was read from. Its lock lies beside it.
    pub(crate) path: Option<PathBuf>,
    pub(crate) folder: Folder,
    /// If there are any, they take the place of the data files.
    proposals: Option<Arc<[Proposal]>>,
    time_limit: Option<Duration>,
}

/// A study's data, ready to be analysed.
pub(crate) struct Loaded {
    pub coded: CodedStudy,
    pub clustered: Vec<Clustered>,
}

impl Study {
    /// Reads and checks the spec in a file. Its paths start at the file's folder. If the plan is frozen, what the spec
    /// leaves to a default is as it was then.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let path = path.as_ref();
        let source = NamedFile::at(path).read_text(syntax::LARGEST_SPEC).map_err(Diagnostic::from)?;
        let defaults = preregistration::lock_of(path)?.map_or(Defaults::CURRENT, |lock| lock.defaults());
        let study = Self::with_defaults(&source, defaults)?.with_data_dir(path.parent().unwrap_or(path));
        Ok(Self { path: Some(path.to_owned()), ..study })
    }

    /// Checks the text of a spec. Its paths start at the working directory.
    pub fn parse(text: &str) -> Result<Self, Diagnostics> {
        Self::from_source(&Source::new("spec", text))
    }

    pub(crate) fn from_source(source: &Source) -> Result<Self, Diagnostics> {
        Self::with_defaults(source, Defaults::CURRENT)
    }

    fn with_defaults(source: &Source, defaults: Defaults) -> Result<Self, Diagnostics> {
        match spec::read_with(source, defaults) {
            (Some(plan), faults) if !faults.has_errors() => {
                Ok(Self { plan, path: None, folder: Folder(PathBuf::new()), proposals: None, time_limit: None })
            }
            (_, faults) => Err(faults),
        }
    }

    /// Starts the spec's paths at `folder`.
    #[must_use]
    pub fn with_data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Folder(folder.into()), ..self }
    }

    /// Analyses these proposals. The spec's `data` statements are then not read.
    #[must_use]
    pub fn with_proposals(self, proposals: impl IntoIterator<Item = Proposal>) -> Self {
        Self { proposals: Some(proposals.into_iter().collect()), ..self }
    }

    /// Ends a run after this long, with the best vocabularies found and the analyses that have finished.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Reads the data, finds each design's vocabulary and runs the analyses. Warnings come with the results.
    pub fn run(&self) -> Result<(Results, Diagnostics), Diagnostics> {
        self.run_with(&())
    }

    pub(crate) fn run_with(&self, progress: &dyn Progress) -> Result<(Results, Diagnostics), Diagnostics> {
        let start = Instant::now();
        let left = self.time_limit.map(|limit| move || limit.saturating_sub(start.elapsed()));
        let context = Context { progress, budget: left.as_ref().map_or(Budget::Unlimited, |left| Budget::Time(left)) };
        let mut diagnostics = Diagnostics::default();
        let results = self.results(context, &mut diagnostics).and_then(|results| {
            let preregistration = diagnostics.keep(self.preregistration(&results, context))?;
            Some(Results { preregistration, ..results })
        });
        diagnostics.conclude(results)
    }

    /// Reads, clusters and codes the data. `None` if it has errors.
    pub(crate) fn load(&self, diagnostics: &mut Diagnostics) -> Option<Loaded> {
        let (mut sources, clustered) = match &self.proposals {
            Some(proposals) => (vec![proposal::as_source(&self.plan, proposals, diagnostics)], Vec::new()),
            None => (
                data::read(&self.plan, &self.folder, diagnostics),
                strokes::read(&self.plan, &self.folder, diagnostics),
            ),
        };
        sources.extend(clustered.iter().map(Clustered::proposals));
        let coded = coding::code(&self.plan, sources, diagnostics)?;
        Some(Loaded { coded, clustered })
    }

    /// The results, without a look at the lock.
    pub(crate) fn results(&self, context: Context, diagnostics: &mut Diagnostics) -> Option<Results> {
        let plan = &self.plan;
        let Loaded { coded, clustered } = self.load(diagnostics)?;
        // Every design is compiled before any is solved, so that one run shows the faults of all.
        let compiled: Vec<_> =
            (0..plan.designs.len()).map(|index| Compiled::new(plan, &coded, index, context, diagnostics)).collect();
        let designs = analysis::design_results(&compiled.into_iter().collect::<Option<Vec<_>>>()?, diagnostics)?;
        let curve = designs.first().and_then(|primary| primary.learning_curve.as_deref());
        // Below the first point of a curve the verdict is plain. Past it, there is none without the curve.
        let curve = curve
            .or((!coded.counts_only && coded.participants.len() < StoppingRule::FEWEST_PARTICIPANTS).then_some(&[]));
        let stopping = plan.analyses.stopping_rule.zip(curve).map(|(rule, curve)| {
            analysis::predictor::stopping(&rule, curve, curve.last().map_or(coded.participants.len(), |last| last.n))
        });
        Some(Results {
            format: 1,
            study: plan.title.clone(),
            participants: (!coded.counts_only).then_some(coded.participants.len()),
            planned_participants: plan.planned_participants,
            referents: coded.referents.len(),
            seed: plan.seed,
            notes: plan
                .notes
                .iter()
                .map(|note| Note { heading: note.heading.clone(), text: note.text.clone() })
                .collect(),
            designs,
            stopping,
            consistency: analysis::consistency::consistency(plan, &clustered, diagnostics),
            clusterings: clustered.iter().map(Clustered::summary).collect(),
            data: coded.summary,
            preregistration: Preregistration::default(),
        })
    }
}

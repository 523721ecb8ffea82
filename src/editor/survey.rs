//! What `elicitc check` finds, and what the editor learns from the data on the way.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::lookup;
use crate::coding::{self, CodedStudy, SignSet};
use crate::context::Progress;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::Folder;
use crate::model::possible_signs;
use crate::name::{self, Case};
use crate::pipeline::{Examination, Study};
use crate::source::{Source, Span};
use crate::spec::{self, Plan};
use crate::syntax;

/// The check of a document's data, ready to be run on any thread.
pub struct Survey {
    plan: Plan,
    /// Those of the text.
    faults: Diagnostics,
    folder: Folder,
}

/// What a [`Survey`] found, for [`Document::accept`](super::Document::accept).
#[derive(Default)]
pub struct Findings {
    /// The text that all this holds for. `None` if it has errors, and then only `names` are to be trusted.
    pub(super) source: Option<Source>,
    pub(super) names: Option<DataNames>,
    pub(super) faults: Diagnostics,
    pub(super) absent_files: Vec<Diagnostic>,
    /// For each design, its signs if they are known.
    pub(super) signs: Vec<Option<SignSet>>,
    /// Whether the signs come from the data rather than the codebook.
    pub(super) has_data: bool,
    /// By the name of each file that the spec reads: the place of the path that names it.
    pub(super) paths: HashMap<String, Span>,
}

/// The names that occur in the data, as reports spell them.
pub struct DataNames {
    pub referents: Vec<String>,
    pub participants: Vec<String>,
    /// By the key of their dimension.
    pub values: BTreeMap<String, BTreeSet<String>>,
}

impl Survey {
    pub(super) fn new(plan: Plan, faults: Diagnostics, folder: Folder) -> Self {
        Self { plan, faults, folder }
    }

    /// Reads and checks the data. A survey that `progress` cancels finds nothing.
    pub fn run(self, progress: impl Progress + Send + 'static) -> Findings {
        let source = (!self.faults.has_errors()).then(|| self.plan.source.clone());
        let plan = if source.is_some() { Some(self.plan) } else { sound_part(&self.plan.source, &self.faults) };
        let Some(plan) = plan else { return Findings::default() };
        let study = Study::new(plan, self.folder).with_progress(progress);
        let Examination { diagnostics: faults, absent_files, coded, .. } = study.examine();
        if faults.is_cancelled() {
            return Findings::default();
        }
        let plan = &study.plan;
        let names = coded.as_ref().map(|coded| DataNames::new(plan, coded));
        let signs = match coded {
            Some(coded) => coded.matrices.into_iter().map(|matrix| Some(matrix.signs)).collect(),
            None => plan.designs.iter().map(|design| possible_signs(plan, design)).collect(),
        };
        Findings { source, has_data: names.is_some(), names, faults, absent_files, signs, paths: paths(&study) }
    }
}

impl DataNames {
    fn new(plan: &Plan, coded: &CodedStudy) -> Self {
        let mut values: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for dimension in coded.matrices.iter().flat_map(|matrix| &matrix.signs.dimensions) {
            let known = values.entry(plan.dimensions[dimension.id].name.key()).or_default();
            known.extend(dimension.values.iter().map(|value| value.spelling.clone()));
        }
        for shares in coded.matrices.iter().flat_map(|matrix| coding::taxonomy(plan, coded, matrix)) {
            let known = values.entry(name::key(&shares.dimension, Case::Folded)).or_default();
            known.extend(shares.values.iter().map(|share| share.value.clone()));
        }
        Self {
            referents: coded.referents.iter().map(|referent| referent.spelling.clone()).collect(),
            participants: coded.participants.all.iter().map(|participant| participant.name.spelling.clone()).collect(),
            values,
        }
    }
}

fn paths(study: &Study) -> HashMap<String, Span> {
    let corrections = study.plan.dimensions.iter().filter_map(|it| it.clustering.as_ref()?.corrections.as_ref());
    let data = study.plan.data.iter().map(|source| (source.glob(), source.path.span));
    let mut paths = HashMap::new();
    for (glob, span) in data.chain(corrections.map(|path| (path.text.to_string(), path.span))) {
        let Ok(files) = study.folder.find(&glob) else { continue };
        for file in files {
            paths.entry(file.name).or_insert(span);
        }
    }
    paths
}

/// The plan without the statements that have faults, so that its data can be read while one is being typed.
fn sound_part(source: &Source, faults: &Diagnostics) -> Option<Plan> {
    let tree = syntax::parse(source).ok()?;
    let mut text = source.text().to_owned();
    for label in faults.iter().filter_map(|fault| fault.labels().first()) {
        if label.source.is(source)
            && let Some(statement) = lookup::statement_at(&tree, label.span.start)
        {
            let range = statement.span().range();
            text.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
    let (plan, faults) = spec::read(&Source::new(source.name(), text));
    if faults.has_errors() { None } else { plan }
}

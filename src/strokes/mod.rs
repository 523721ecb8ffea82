//! From recorded strokes to clusters and features.

mod clustering;
mod corrections;
mod fault;
mod features;
mod formats;
mod geometry;
mod gesture;
mod register;
mod samples;
mod shape;
mod usage;

use self::clustering::Group;
pub use self::clustering::{Cluster, Partition};
pub use self::corrections::{Corrections, Edit};
use self::fault::StrokeFault;
pub use self::features::features;
pub use self::formats::holds_recordings;
use self::samples::Attempt;
pub use self::samples::{Sample, Samples};
pub use self::usage::Usage;
use crate::context::Context;
use crate::data::{Proposals, Record};
use crate::diagnostic::Diagnostics;
use crate::files::Folder;
use crate::ids::DimensionId;
use crate::results::FileSummary;
use crate::source::Span;
use crate::spec::{Dimension, Layout, Plan};

/// The recordings of one dimension, clustered.
pub struct Clustered {
    pub id: DimensionId,
    pub dimension: Dimension,
    pub samples: Samples,
    pub corrections: Corrections,
    /// The corrections file as it was read, if there is one.
    pub corrections_file: Option<FileSummary>,
    /// The automatic clusters with the corrections applied.
    pub partition: Partition,
    similarity: f64,
    automatic: Vec<Group>,
    /// Every recording, also those that were not clustered.
    attempts: Vec<Attempt>,
    files: Vec<FileSummary>,
    /// The path in the first `data` statement.
    span: Span,
}

impl Clustered {
    pub fn proposals(&self) -> Proposals {
        let name = |sample: usize| self.partition.clusters[self.partition.cluster_of[sample]].name.clone();
        let record = |attempt: &Attempt| Record {
            participant: attempt.participant.clone(),
            referent: attempt.referent.clone(),
            values: vec![attempt.sample.map(name).unwrap_or_default()],
            place: Some(attempt.place.clone()),
        };
        let files = self.files.iter().chain(&self.corrections_file).cloned().collect();
        Proposals::from_records(self.span, vec![self.id], Vec::new(), files, self.attempts.iter().map(record).collect())
    }

    /// Applies other corrections, and returns those that they replace.
    pub fn correct(&mut self, corrections: Corrections) -> Corrections {
        self.partition = Partition::new(&self.samples, &self.automatic, &corrections, &self.dimension);
        std::mem::replace(&mut self.corrections, corrections)
    }
}

/// Reads and clusters the recordings of every clustered dimension.
pub fn read(plan: &Plan, folder: &Folder, context: Context, diagnostics: &mut Diagnostics) -> Vec<Clustered> {
    let mut all = Vec::new();
    for (id, dimension) in plan.dimensions.iter_enumerated() {
        let Some(clustered) = read_dimension(plan, id, folder, context, diagnostics) else { continue };
        if let Some(path) = dimension.clustering.as_ref().and_then(|clustering| clustering.corrections.as_ref())
            && clustered.corrections_file.is_none()
        {
            diagnostics.push(plan.fault(StrokeFault::NoCorrections { file: folder.file(&path.text).name }, path.span));
        }
        all.push(clustered);
    }
    all
}

/// `None` if the dimension has no recordings, or on an error.
pub fn read_dimension(
    plan: &Plan,
    id: DimensionId,
    folder: &Folder,
    context: Context,
    diagnostics: &mut Diagnostics,
) -> Option<Clustered> {
    let dimension = &plan.dimensions[id];
    let clustering = dimension.clustering.as_ref()?;
    let statements: Vec<_> = plan.data.iter().filter(|statement| statement.layout == Layout::Strokes(id)).collect();
    let span = statements.first()?.path.span;
    let (mut recordings, mut files, mut is_whole) = (Vec::new(), Vec::new(), true);
    for statement in statements {
        let Some(contents) = diagnostics.keep(formats::read(plan, statement, folder, context)) else {
            is_whole = false;
            continue;
        };
        for (of_file, summary) in contents {
            recordings.extend(of_file);
            files.push(summary);
        }
    }
    if !is_whole {
        return None;
    }
    let (samples, attempts) = samples::gather(plan, clustering.scope, recordings, diagnostics);

    let (mut corrections, mut corrections_file) = (Corrections::default(), None);
    if let Some(path) = &clustering.corrections {
        let file = folder.file(&path.text);
        if let Some((stored, sha256)) = diagnostics.keep(Corrections::open(&file, &samples, dimension))? {
            if let Some(warning) = stored.unused(&samples, &file) {
                diagnostics.push(plan.fault(warning, path.span));
            }
            (corrections, corrections_file) = (stored, Some(FileSummary { name: file.name, sha256 }));
        }
    }
    let automatic = diagnostics.keep(clustering::by_similarity(&samples, clustering.similarity, context))?;
    Some(Clustered {
        partition: Partition::new(&samples, &automatic, &corrections, dimension),
        dimension: dimension.clone(),
        samples,
        corrections,
        corrections_file,
        id,
        similarity: clustering.similarity,
        automatic,
        attempts,
        files,
        span,
    })
}

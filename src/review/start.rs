//! From a study to the clusters that are to be reviewed.

use super::fault::ReviewFault;
use super::session::Review;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::DimensionId;
use crate::name::{self, Case, Nearest};
use crate::pipeline::Study;
use crate::prose::listed;
use crate::spec::{Clustering, Plan};
use crate::strokes;

impl Study {
    /// Clusters the strokes of a dimension, by default the first clustered one. Warnings come with the review.
    pub fn review(&self, dimension: Option<&str>) -> Result<(Review, Diagnostics), Diagnostics> {
        let plan = &self.plan;
        let (id, clustering) = choose(plan, dimension).map_err(Diagnostic::new)?;
        let Some(path) = &clustering.corrections else {
            return Err(plan.fault(ReviewFault::NoCorrectionsFile, clustering.span).into());
        };
        let mut diagnostics = Diagnostics::default();
        let clustered = strokes::read_dimension(plan, id, &self.folder, self.context(), &mut diagnostics);
        if !diagnostics.has_errors() && clustered.as_ref().is_none_or(|it| it.samples.all.is_empty()) {
            diagnostics.push(plan.fault(ReviewFault::NoStrokes, clustering.span));
        }
        let (clustered, warnings) = diagnostics.conclude(clustered)?;
        Ok((Review::new(plan.title.clone(), clustered, self.folder.file(&path.text)), warnings))
    }
}

fn choose<'a>(plan: &'a Plan, wanted: Option<&str>) -> Result<(DimensionId, &'a Clustering), ReviewFault> {
    let wanted_key = wanted.map(|name| name::key(name, Case::Folded));
    let mut others = Vec::new();
    for (id, dimension) in plan.dimensions.iter_enumerated() {
        let Some(clustering) = &dimension.clustering else { continue };
        if plan.data.is_empty() {
            break;
        }
        if wanted_key.as_ref().is_none_or(|key| *key == dimension.name.key()) {
            return Ok((id, clustering));
        }
        others.push(dimension.name.text.as_str());
    }
    match wanted {
        Some(name) if !others.is_empty() => {
            let (nearest, known) = (Nearest::among(name, others.iter().copied()), listed(&others, "or"));
            Err(ReviewFault::UnknownDimension { name: name.to_owned(), nearest, known })
        }
        _ => Err(ReviewFault::NoStrokes),
    }
}

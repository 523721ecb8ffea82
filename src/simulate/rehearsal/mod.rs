//! Simulated data in a spec's own layouts, for a dry run of its plan.

mod answers;
mod encode;
mod sheet;
mod sources;

pub use self::sources::read_dimensions;

use self::answers::SimulatedAnswers;
use super::{Level, Repertoire, Shape, SimulationFault, Size};
use crate::coding;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::DimensionId;
use crate::name::natural_order;
use crate::prose::thousands;
use crate::spec::{Layout, Plan};

const MOST_PROPOSALS: usize = 1_000_000;

/// The files of one simulated study.
pub struct Rehearsal {
    pub level: Level,
    /// Each with its path from the data's folder.
    pub files: Vec<(String, Vec<u8>)>,
}

pub fn rehearse(plan: &Plan, participants: usize, warnings: &mut Diagnostics) -> Result<Rehearsal, Diagnostic> {
    check(plan, participants)?;
    let read = read_dimensions(plan);
    let repertoires = repertoires(plan, &read)?;
    let size = Size { referents: plan.referents.declared.len(), signs: repertoires[0].signs.len() };
    let levels = Level::assumed(plan, size, warnings)?;
    let level = levels[(levels.len() - 1) / 2];

    let answers = SimulatedAnswers::draw(plan, participants, read, &repertoires, level.traits(Shape::ZipfMandelbrot));
    Ok(Rehearsal { level, files: encode::files(plan, &answers)? })
}

fn check(plan: &Plan, participants: usize) -> Result<(), Diagnostic> {
    if let Some(source) = plan.data.iter().find(|source| matches!(source.layout, Layout::Strokes(_))) {
        let remedy = "record a few strokes yourself, and rehearse with those";
        return Err(plan.fault(SimulationFault::Unsupported { what: "recorded strokes", remedy }, source.path.span));
    }
    let referents = plan.referents.declared.len() + plan.referents.ignored.len();
    let fault = match (participants + plan.exclusions.len()).saturating_mul(referents) {
        _ if plan.referents.declared.is_empty() => SimulationFault::NoReferents,
        _ if plan.data.is_empty() => SimulationFault::NoData,
        0..=MOST_PROPOSALS => return Ok(()),
        _ => SimulationFault::TooLarge { limit: format!("{} proposals", thousands(MOST_PROPOSALS)) },
    };
    Err(Diagnostic::new(fault))
}

/// The primary design's, and that of each design that keeps little of those before it. Participants take turns.
fn repertoires(plan: &Plan, read: &[DimensionId]) -> Result<Vec<Repertoire>, Diagnostic> {
    let mut designs: Vec<_> = plan.designs.iter().collect();
    designs[1..].sort_by(|a, b| natural_order(&a.name, &b.name));
    let mut repertoires: Vec<Repertoire> = Vec::new();
    for design in designs {
        let is_served = repertoires.iter().any(|repertoire| {
            let usual: Vec<_> = repertoire.proposals.iter().filter_map(|forms| forms.first().cloned()).collect();
            coding::signs_of(plan, design, read, &usual).iter().flatten().count() * 2 > usual.len()
        });
        if !is_served {
            repertoires.push(Repertoire::new(plan, design, read, None)?);
        }
    }
    Ok(repertoires)
}

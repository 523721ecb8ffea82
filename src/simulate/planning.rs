//! The guessability error to expect with each number of participants.

use std::collections::BTreeSet;

use super::{Level, Shape, SimulationFault, Simulator, Trial};
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::results::{self, Estimate, SampleSize};

const SIZES: [usize; 13] = [3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200];

/// A larger study would only slow the simulation down: its error is next to nothing.
const LARGEST_PLANNED: usize = 2000;

/// What a researcher wants to know.
#[derive(Debug, Clone, Copy)]
pub struct Goal {
    /// The expected error to get under.
    pub error: f64,
    pub planned: Option<usize>,
    /// How many studies to simulate at each level.
    pub studies: usize,
}

/// One simulated study.
struct Course {
    best: f64,
    /// At each size: the guessability of its vocabulary in the population, if it has one.
    found: Vec<Option<f64>>,
}

pub fn errors_by_size(
    simulator: &Simulator,
    level: Level,
    goal: Goal,
    context: Context,
) -> Result<results::Level, Diagnostics> {
    let sizes: BTreeSet<usize> = SIZES.into_iter().chain(goal.planned.filter(|&n| n <= LARGEST_PLANNED)).collect();
    let shapes = [Shape::ZipfMandelbrot, Shape::HalfNormal].into_iter().cycle();
    let traits: Vec<_> = shapes.take(goal.studies).map(|shape| level.traits(shape)).collect();
    let courses = simulator.each(&traits, context, |_, trial| course(trial, &sizes))?;
    // Where even the whole population has no vocabulary, there is nothing to fall short of.
    let courses: Vec<Course> = courses.into_iter().flatten().collect();
    if courses.len() * 2 <= goal.studies {
        return Err(Diagnostic::new(SimulationFault::Infeasible { design: simulator.design.name.clone() }).into());
    }
    // A study with no vocabulary falls short by all that there is to gain.
    let sizes = sizes.into_iter().enumerate().map(|(index, n)| SampleSize {
        n,
        error: summary(courses.iter().map(|it| (it.best - it.found[index].unwrap_or(0.0)).max(0.0)).collect()),
        infeasible: courses.iter().filter(|it| it.found[index].is_none()).count(),
    });
    let sizes: Vec<SampleSize> = sizes.collect();
    Ok(results::Level {
        basis: level.basis,
        agreement: level.agreement,
        chance: level.chance,
        guessability: courses.iter().map(|it| it.best).sum::<f64>() / courses.len() as f64,
        participants_needed: needed(&sizes, goal.error),
        sizes,
    })
}

/// One study grows through all the sizes, so that noise does not make their errors jump about.
fn course(trial: &Trial, sizes: &BTreeSet<usize>) -> Result<Option<Course>, Diagnostics> {
    let Some(best) = trial.best()? else { return Ok(None) };
    let sample = trial.recruit(sizes.last().copied().unwrap_or(0));
    let mut found = Vec::new();
    for &n in sizes {
        found.push(sample.optimal(n)?.map(|outcome| outcome.population()));
    }
    Ok(Some(Course { best: best.population(), found }))
}

/// The mean and the middle 95%. `errors` is not empty.
fn summary(mut errors: Vec<f64>) -> Estimate {
    errors.sort_by(f64::total_cmp);
    let outside = errors.len() / 40;
    let estimate = errors.iter().sum::<f64>() / errors.len() as f64;
    Estimate { estimate, low: Some(errors[outside]), high: Some(errors[errors.len() - 1 - outside]) }
}

/// The size from which the error stays under the target. Between two simulated sizes it falls as a power of the size.
fn needed(sizes: &[SampleSize], target: f64) -> Option<usize> {
    let Some(index) = sizes.iter().rposition(|size| size.error.estimate >= target) else {
        return Some(sizes.first()?.n);
    };
    let (above, under) = (&sizes[index], sizes.get(index + 1)?);
    let way = libm::log(above.error.estimate / target) / libm::log(above.error.estimate / under.error.estimate);
    let crossing = above.n as f64 * libm::pow(under.n as f64 / above.n as f64, way);
    Some((crossing as usize + 1).clamp(above.n + 1, under.n))
}

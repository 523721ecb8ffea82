//! `elicitc verify`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::Outcome;
use super::output::OutputArguments;
use crate::pipeline::Study;
use crate::report::output::Kind;
use crate::report::preregistration::verification;

const DEVIATES: u8 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The spec, a .study file with its lock beside it
    spec: PathBuf,

    #[command(flatten)]
    output: OutputArguments,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let study = Study::open(&arguments.spec)?;
    let output = arguments.output.prepare(&study, Kind::Verification)?;
    let status = study.verify()?;
    let done = output.write(&status, |format| verification(&study.plan.title, &status, format))?;
    Ok(if status.deviations.is_empty() { done } else { ExitCode::from(DEVIATES) })
}

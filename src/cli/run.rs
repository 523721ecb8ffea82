//! `elicitc run`.

use std::time::Duration;

use super::output::OutputArguments;
use super::study::{StudyArguments, seconds};
use super::{Outcome, console};
use crate::report;
use crate::report::output::Kind;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    study: StudyArguments,

    #[command(flatten)]
    output: OutputArguments,

    /// Stop each design's search after this long, with the best vocabulary found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut study = arguments.study.open()?;
    if let Some(limit) = arguments.time_limit {
        study = study.with_time_limit(limit);
    }
    let output = arguments.output.prepare(&study, Kind::Report)?;
    let (results, warnings) = study.run_with(&console::Bar::new())?;
    console::report(&warnings);
    output.write(&results, |format| report::document(&results, format))
}

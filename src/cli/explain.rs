//! `elicitc explain`.

use super::output::OutputArguments;
use super::study::StudyArguments;
use super::{Outcome, console};
use crate::report::explanation;
use crate::report::output::Kind;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    study: StudyArguments,

    /// The referent, in quotes if its name has a space
    referent: String,

    /// The design [default: the first]
    #[arg(long, value_name = "NAME")]
    design: Option<String>,

    #[command(flatten)]
    output: OutputArguments,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let study = arguments.study.open()?;
    let output = arguments.output.prepare(&study, Kind::Explanation)?;
    let (answer, warnings) = study.explain(&arguments.referent, arguments.design.as_deref())?;
    console::report(&warnings);
    output.write(&answer, |format| explanation::document(&answer, format))
}

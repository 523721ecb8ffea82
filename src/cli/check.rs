//! `elicitc check`.

use crate::bar::Bar;
use crate::study::StudyArguments;
use crate::{Outcome, console};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    study: StudyArguments,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let examination = arguments.study.open()?.with_progress(Bar::new(None)).examine();
    let Some(verdict) = examination.verdict() else { return Err(examination.diagnostics) };
    console::report(&examination.diagnostics);
    console::say(&verdict)
}

//! `elicitc freeze`.

use std::path::{Path, PathBuf};

use super::output::OutputArguments;
use super::study::StudyArguments;
use super::{Outcome, console};
use crate::prose::{counted, printable};
use crate::report::Format;
use crate::report::output::Kind;
use crate::report::preregistration::{changed_default, deviation, registration};
use crate::results::Preregistration;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    study: StudyArguments,

    /// Add the spec's present plan to the lock, with the reason for the change; the history stays
    #[arg(long, value_name = "REASON", value_parser = reason)]
    amend: Option<String>,

    /// Also write the preregistration in plain English, to a .md, .html, .tex or .txt file
    #[arg(long, value_name = "FILE", value_parser = document)]
    out: Option<PathBuf>,

    /// Let --out replace a file that elicitc did not write as a preregistration; the lock is never replaced
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let study = arguments.study.open()?;
    console::report(&study.sound_plan()?);
    let output = OutputArguments { format: None, out: arguments.out.clone(), figures: None, force: arguments.force };
    let output = output.prepare(&study, Kind::Preregistration)?;
    // The document can be had at any time, as long as it would describe the plan in the lock.
    let is_unchanged = || study.verify().is_ok_and(|status| status.deviations.is_empty());
    let only_document = arguments.out.is_some() && arguments.amend.is_none() && is_unchanged();
    let lock = if only_document { study.lock()? } else { study.frozen(arguments.amend.as_deref())? };
    let status = study.compared_with(&lock)?;
    // First, since a document can be written again, and a lock cannot.
    if arguments.out.is_some() {
        let surrogates = study.surrogates()?;
        output.write(&status, |_| registration(&study.plan, lock.latest(), &status, &surrogates))?;
    }
    let mut lines = vec![format!("The plan is frozen already, and {} stays as it is.", study.lock_file().name)];
    if !only_document {
        study.store(&lock)?;
        lines = summary(&study.lock_file().name, &status);
    }
    lines.extend(arguments.out.as_ref().map(|out| format!("Wrote the preregistration to {}.", out.display())));
    console::print(&printable(&(lines.join("\n") + "\n")))
}

fn summary(lock: &str, status: &Preregistration) -> Vec<String> {
    let Some(plan) = status.history.last() else { return Vec::new() };
    let mut lines = vec![format!("{} the plan in {lock}.", if plan.reason.is_some() { "Amended" } else { "Froze" })];
    lines.extend(plan.changes.iter().map(|change| format!("  {}", deviation(change))));
    lines.extend(plan.changed_files.iter().map(|file| format!("  Data that has changed or gone: {file}")));
    lines.extend(status.changed_defaults.iter().map(changed_default));
    lines.push(format!("SHA-256: {}", plan.sha256));
    if !plan.existing_files.is_empty() {
        lines.push(format!(
            "The lock records that {} already existed.",
            counted(plan.existing_files.len(), "data file")
        ));
    }
    lines.push("The lock proves nothing until you lodge this hash with a registry or in a public commit.".to_owned());
    lines
}

fn reason(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("say why the plan changes") } else { Ok(text.to_owned()) }
}

fn document(path: &str) -> Result<PathBuf, &'static str> {
    match Format::of_path(Path::new(path)) {
        Some(Format::Markdown | Format::Html | Format::Latex | Format::Text) => Ok(path.into()),
        _ => Err("end the name in .md, .html, .tex or .txt"),
    }
}

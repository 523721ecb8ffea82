//! The freezing of a plan, and its amendments.

use crate::prose::{counted, listed};
use crate::report::document::{Block, Cell, Table};
use crate::results::{Deviation, DeviationKind, Preregistration};

/// A corpus of strokes has thousands of files. The JSON report names them all.
const MOST_FILES_NAMED: usize = 5;

/// Each plan in the lock, with the data that existed and with what it changed.
pub fn blocks(status: &Preregistration) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (number, plan) in status.history.iter().enumerate() {
        let event = match &plan.reason {
            Some(reason) => format!("Amendment {number} (“{reason}”) gave the plan"),
            None => "The plan was frozen with".to_owned(),
        };
        let mut text = format!("{event} the SHA-256 {}. ", plan.sha256);
        text += &match plan.existing_files.as_slice() {
            [] if plan.after_data => "Data had existed before, though none was there at the time.".to_owned(),
            [] => "None of its data files was there at the time.".to_owned(),
            existing => format!("Data that was already there: {}.", files(existing)),
        };
        if !plan.changed_files.is_empty() {
            text += &format!(" Data that had changed or gone since the plan before: {}.", files(&plan.changed_files));
        }
        blocks.push(Block::Paragraph(text));
        if !plan.changes.is_empty() {
            blocks.push(changes(&plan.changes));
        }
    }
    blocks.extend(status.changed_defaults.iter().map(|change| Block::Paragraph(changed_default(change))));
    blocks
}

/// A row for each plan in the lock.
pub fn tidy(status: &Preregistration) -> Table {
    let mut rows = Vec::new();
    for (number, plan) in status.history.iter().enumerate() {
        let changes: Vec<String> = plan.changes.iter().map(deviation).collect();
        rows.push(vec![
            Cell::Count(number),
            Cell::text(&plan.sha256),
            Cell::truth(plan.after_data),
            Cell::maybe(plan.reason.as_ref(), Cell::text),
            Cell::Text(changes.join("\n")),
            Cell::Text(plan.changed_files.join("\n")),
        ]);
    }
    let columns = ["amendment", "sha256", "after data", "reason", "changes", "changed files"];
    Table::new("preregistration-history", "The frozen plan and its amendments", &columns, rows)
}

/// For the methods: each hash, whether data existed by then, and which plan the analysis follows.
pub fn methods(status: &Preregistration) -> Vec<String> {
    let mut sentences = Vec::new();
    for (number, plan) in status.history.iter().enumerate() {
        let when = if plan.after_data { "after data existed" } else { "when none of its data files was found" };
        sentences.push(match &plan.reason {
            Some(reason) => format!("Amendment {number} (“{reason}”; SHA-256 {}) was made {when}.", plan.sha256),
            None => format!("The analysis plan was frozen (SHA-256 {}) {when}.", plan.sha256),
        });
    }
    let latest = match status.history.len() {
        0 => return sentences,
        1 => "that plan".to_owned(),
        count => format!("the plan of amendment {}", count - 1),
    };
    sentences.push(match status.deviations.len() {
        0 => format!("The analysis follows {latest}."),
        count => format!("The analysis deviates from {latest} in {}.", counted(count, "place")),
    });
    if !status.changed_files.is_empty() {
        sentences.push(format!("Data was changed or removed after freezing: {}.", files(&status.changed_files)));
    }
    sentences
}

/// A default that the lock pins, beside the one that a new plan would get.
pub fn changed_default(change: &Deviation) -> String {
    let [pinned, present] = sides(change);
    format!(
        "The defaults have changed since the plan was frozen. It keeps “{pinned}”, where a new plan gets “{present}”. \
         To switch, add that statement to the spec and amend the plan."
    )
}

pub fn changes(deviations: &[Deviation]) -> Block {
    Block::List(deviations.iter().map(deviation).collect())
}

/// One deviation as a sentence.
pub fn deviation(deviation: &Deviation) -> String {
    let [frozen, current] = sides(deviation);
    let place =
        if deviation.within.is_empty() { String::new() } else { format!(" in {}", listed(&deviation.within, "and")) };
    match deviation.change {
        DeviationKind::Added => format!("Added{place}: {current}"),
        DeviationKind::Removed => format!("Removed{place}: {frozen}"),
        DeviationKind::Changed => format!("Changed{place}: {frozen} → {current}"),
        DeviationKind::Reordered => format!("Reordered{place}: {frozen} → {current}"),
        DeviationKind::PrimaryDesign => format!("Another primary design: {frozen} → {current}"),
        DeviationKind::Predictor => format!("Another error predictor behind the stopping rule: {frozen} → {current}"),
    }
}

/// The statement as it was and as it is. One that was added or removed is empty on the other side.
fn sides(deviation: &Deviation) -> [&str; 2] {
    [deviation.frozen.as_deref().unwrap_or(""), deviation.current.as_deref().unwrap_or("")]
}

pub fn files(names: &[String]) -> String {
    let mut shown: Vec<String> = names.iter().take(MOST_FILES_NAMED).cloned().collect();
    if names.len() > MOST_FILES_NAMED {
        shown.push(counted(names.len() - MOST_FILES_NAMED, "other file"));
    }
    listed(shown, "and")
}

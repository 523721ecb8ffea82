//! One fault for all the lines of a side that seem to be no data.

use indexmap::IndexSet;

use super::crossing::{Role, Side};
use super::reasons::{Reason, Reasons};
use crate::data::{DataFault, Proposals};
use crate::diagnostic::Diagnostic;
use crate::name::tidy;
use crate::prose::counted;
use crate::syntax::{offered, written};

pub fn fault(side: Side, reasons: &Reasons, proposals: &Proposals) -> Option<Diagnostic> {
    let suspects: Vec<usize> = (0..reasons.len()).filter(|&line| reasons[line].is_some()).collect();
    let (first, reason) = (&side.lines[*suspects.first()?], reasons[suspects[0]]?);
    let names: IndexSet<String> = suspects.iter().map(|&line| tidy(side.lines[line].name)).collect();
    let list = offered(&names);
    let lines = if side.is_in_header() { "columns" } else { "rows" };
    let ignore = match block_start(side, reasons, suspects[0], proposals) {
        Some(start) => format!("ignore rows from {}", written(&start)),
        None => format!("ignore {lines} [{list}]"),
    };
    let read = format!("add `read {lines} [{list}]`");
    let mut remedy = match reason {
        Reason::Percentages => format!(
            "agreement depends on the number of people, so give the counts themselves. If these are counts, {read} \
             to the `data` statement"
        ),
        Reason::Header => format!(
            "the rows below it would be read under the wrong headers. Save each table as a file of its own, with a \
             `data` statement for each. If the row is data, {read} to the `data` statement"
        ),
        _ => format!("if that is no data, add `{ignore}` to the `data` statement. If it is data, {read}"),
    };
    if side.is_in_header() && side.role == Role::Referent && reason == Reason::OwnValues && names.len() == 1 {
        remedy.push_str(&format!(". If it names the participants, add `column participant = {list}`"));
    }
    let what = side.role.word();
    let cells = counted(suspects.iter().map(|&line| side.lines[line].filled).sum(), "cell");
    let label = match names.len() {
        1 => format!("{cells} would count"),
        more => format!("with {} like it, {cells} would count", counted(more - 1, "other")),
    };
    let fault = DataFault::Summary { name: tidy(first.name), what, reason: reason.explanation(), remedy };
    let place = proposals.place(first.first_entry, side.role.part())?;
    Some(place.mark(Diagnostic::new(fault), &label).showing(proposals.aligned_row(first.first_entry, side.role.part())))
}

/// The first cell of the row at which a block below the table starts, if the suspects are such a block.
fn block_start(side: Side, reasons: &Reasons, first: usize, proposals: &Proposals) -> Option<String> {
    let is_data = |line: usize| reasons[line].is_none() && side.lines[line].filled > 0;
    if side.is_long() || side.is_in_header() || first + 1 == reasons.len() || (first..reasons.len()).any(is_data) {
        return None;
    }
    let line = &side.lines[first];
    if line.follows_gap { Some(tidy(&proposals.first_text(line.first_entry)?)) } else { None }
}

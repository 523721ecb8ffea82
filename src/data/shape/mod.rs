//! Rows and columns that are in a table but are no data: totals, modes, notes, an index, a block below.
//!
//! They are told by their shape, so that the language of their names does not matter. Whatever its layout, a table
//! crosses participants (or signs) with referents. Each of these is a *line* of cells, and is compared with the other
//! lines of its *side*. Every check takes a fixed number of passes over the cells.

mod crossing;
mod kinds;
mod names;
mod report;
mod statistics;
mod strangeness;

use self::crossing::{Crossing, Role, Side};
use super::{Proposals, Roster};
use crate::diagnostic::Diagnostics;
use crate::spec::{DataSource, Plan};

/// Why a line seems to be no data.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reason {
    Numbers,
    Fractions,
    Words,
    Sum,
    Statistic,
    Mode,
    Numbering,
    Label,
    Unnumbered,
    OwnValues,
    PastGap,
}

/// For each line of a side, the first reason that was found against it.
type Reasons = Vec<Option<Reason>>;

/// Reports the lines of a table that seem to be no data, and says whether there were none.
pub fn check(
    plan: &Plan,
    roster: &Roster,
    statement: &DataSource,
    proposals: &Proposals,
    diagnostics: &mut Diagnostics,
) -> bool {
    let Some(crossing) = Crossing::new(plan, roster, statement, proposals) else { return true };
    let mut is_sound = true;
    for side in crossing.sides() {
        if side.lines.iter().all(|line| line.is_settled) {
            continue;
        }
        let mut reasons: Reasons = vec![None; side.lines.len()];
        kinds::judge(side, &mut reasons);
        names::judge(side, &mut reasons);
        strangeness::judge(side, &mut reasons);
        statistics::judge(side, &mut reasons);
        if let Some(fault) = report::fault(side, &reasons, proposals) {
            diagnostics.push(fault);
            is_sound = false;
        }
    }
    is_sound
}

/// Notes a reason against a line, unless the spec says that it is data, or it is empty and so changes nothing.
fn suspect(side: Side, reasons: &mut Reasons, line: usize, reason: Reason) {
    if !side.lines[line].is_settled && side.lines[line].filled > 0 {
        reasons[line].get_or_insert(reason);
    }
}

/// The lines that hold something, and against which nothing has been found.
fn ordinary_lines(side: Side, reasons: &Reasons) -> Vec<usize> {
    (0..reasons.len()).filter(|&line| reasons[line].is_none() && side.lines[line].filled > 0).collect()
}

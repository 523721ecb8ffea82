//! Rows and columns that are in a table but are no data: totals, modes, notes, an index, a block below.
//!
//! They are told by their shape, so that the language of their names does not matter. Whatever its layout, a table
//! crosses participants (or signs) with referents. Each of these is a *line* of cells, and is compared with the other
//! lines of its *side*. Every check takes a fixed number of passes over the cells.

mod counts;
mod crossing;
mod gap;
mod kinds;
mod names;
mod reasons;
mod repeats;
mod report;
mod series;
mod statistics;
mod strangeness;
mod typicality;

use self::crossing::{Crossing, Side};
use self::reasons::Reasons;
use super::{Proposals, Roster};
use crate::diagnostic::Diagnostics;
use crate::spec::{DataSource, Plan};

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
        if let Some(fault) = report::fault(side, &judge(side), proposals) {
            diagnostics.push(fault);
            is_sound = false;
        }
    }
    is_sound
}

fn judge(side: Side) -> Reasons {
    let mut reasons: Reasons = vec![None; side.lines.len()];
    // To ignore a line mends neither of these two faults, so they are reported by themselves.
    counts::judge_percentages(side, &mut reasons);
    repeats::judge_headers(side, &mut reasons);
    if reasons.iter().any(Option::is_some) || side.lines.iter().all(|line| line.is_settled) {
        return reasons;
    }
    kinds::judge(side, &mut reasons);
    names::judge(side, &mut reasons);
    repeats::judge_copies(side, &mut reasons);
    strangeness::judge(side, &mut reasons);
    statistics::judge(side, &mut reasons);
    counts::judge_totals(side, &mut reasons);
    typicality::judge(side, &mut reasons);
    gap::judge(side, &mut reasons);
    reasons
}

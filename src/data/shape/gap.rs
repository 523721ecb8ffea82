//! Lines that an empty row or column parts from the table.
//!
//! People also leave gaps between groups of participants or referents, so a gap alone is not enough.

use super::crossing::{Role, Side};
use super::reasons::{Reason, Reasons, suspect};
use super::strangeness::Usage;
use super::typicality;

/// A gap after fewer lines than this is a part of the table's head.
const FEWEST_BEFORE: usize = 3;

pub fn judge(side: Side, reasons: &mut Reasons) {
    let Some(gap) = side.lines.iter().position(|line| line.follows_gap) else { return };
    if gap < FEWEST_BEFORE {
        return;
    }
    let before = Usage::of(side, |line| line < gap);
    let mut familiar_cells = vec![0; side.lines.len()];
    for cell in side.cells().filter(|cell| before.has(cell.value)) {
        familiar_cells[cell.line] += 1;
    }
    let past = gap..side.lines.len();
    let has_summary = reasons[gap..].iter().any(Option::is_some);
    let is_only_gap = side.lines.iter().filter(|line| line.follows_gap).count() == 1;
    let is_short_tail = is_only_gap && !side.is_long() && past.len() * 4 <= gap;
    let is_footer = is_short_tail && (has_summary || !is_further_group(side, gap, &familiar_cells));
    let is_repetitive = before.is_repetitive() && !side.is_counts();
    for index in past.filter(|&index| !side.lines[index].is_numbered) {
        // A second group of referents may have signs of its own, but then it is as full as the first.
        let may_be_note =
            side.role != Role::Referent || has_summary || side.lines[index].filled * 2 < side.across.len();
        if is_footer || (is_repetitive && may_be_note && familiar_cells[index] == 0) {
            suspect(side, reasons, index, Reason::PastGap);
        }
    }
}

/// Whether several lines follow the gap, and each is like those before it: filled with their values, and no more typical.
fn is_further_group(side: Side, gap: usize, familiar_cells: &[usize]) -> bool {
    if side.is_counts() || side.lines.len() - gap < 2 {
        return false;
    }
    let typicality = typicality::of_lines(side);
    let highest = typicality[..gap].iter().map(|line| line.rate()).fold(0.0, f64::max);
    (gap..side.lines.len()).all(|line| {
        let may_be_modes = typicality[line].is_near_modes() && typicality[line].rate() >= highest;
        familiar_cells[line] * 3 >= side.across.len() * 2 && !may_be_modes
    })
}

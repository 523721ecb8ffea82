//! Lines that share no value with the rest of the table, and those that an empty row parts from it.

use super::{Reason, Reasons, Role, Side, ordinary_lines, suspect};

/// Where fewer of a table's cells than this hold a value that recurs, values of one's own are nothing strange.
const RECURRING_SHARE: f64 = 0.8;

/// So many participants hardly ever all differ, on a referent that has only signs of its own.
const MANY_PARTICIPANTS: usize = 8;

pub fn judge(side: Side, reasons: &mut Reasons) {
    if !side.is_counts() {
        judge_edges(side, reasons);
    }
    judge_past_gap(side, reasons);
}

/// The text of a survey's questions stands at the head of a table, and names or remarks at its sides.
fn judge_edges(side: Side, reasons: &mut Reasons) {
    let ordinary = ordinary_lines(side, reasons);
    let [first, _, .., last] = ordinary[..] else { return };
    for edge in [first, last] {
        let line = &side.lines[edge];
        let can_be_strange = if side.role == Role::Participant { !side.is_long() } else { side.is_in_header() };
        if line.is_numbered || !can_be_strange {
            continue;
        }
        let rest = Usage::of(side, |other| other != edge && reasons[other].is_none());
        let own = Usage::of(side, |other| other == edge);
        if !rest.is_repetitive() || own.shares_with(&rest) {
            continue;
        }
        let is_strange = match side.role {
            Role::Referent if own.recurring() > 0 => false,
            // The rows are named by an index or a timestamp, and this column has their real names.
            Role::Referent if edge == first && are_named_by_numbers(side) => line.filled >= 3,
            Role::Referent => line.filled >= MANY_PARTICIPANTS && !own.has_codes(side),
            // A second header fills its row, and a note hardly does.
            _ if edge == first => line.filled >= side.across.len().clamp(2, 3),
            _ => line.filled >= 3 || line.filled * 2 < side.across.len(),
        };
        if is_strange {
            suspect(side, reasons, edge, Reason::OwnValues);
        }
    }
}

/// People also put empty rows between groups of participants or referents, so a gap alone is not enough.
fn judge_past_gap(side: Side, reasons: &mut Reasons) {
    let Some(gap) = side.lines.iter().position(|line| line.follows_gap).filter(|&gap| gap >= 3) else { return };
    let above = Usage::of(side, |line| line < gap);
    let mut is_familiar = vec![false; side.lines.len()];
    for cell in side.cells().filter(|cell| above.0[cell.value] > 0) {
        is_familiar[cell.line] = true;
    }
    let below = gap..side.lines.len();
    let is_only_gap = side.lines.iter().filter(|line| line.follows_gap).count() == 1;
    let is_footer = is_only_gap && !side.is_long() && below.len() * 4 <= gap;
    let has_summary = reasons[gap..].iter().any(Option::is_some);
    let is_repetitive = above.is_repetitive() && !side.is_counts();
    for index in below.filter(|&index| !side.lines[index].is_numbered) {
        // A second group of referents may have signs of its own, but then it is as full as the first.
        let may_be_note =
            side.role != Role::Referent || has_summary || side.lines[index].filled * 2 < side.across.len();
        if is_footer || (is_repetitive && may_be_note && !is_familiar[index]) {
            suspect(side, reasons, index, Reason::PastGap);
        }
    }
}

fn are_named_by_numbers(side: Side) -> bool {
    side.across.iter().all(|line| line.name.starts_with(|first: char| first.is_ascii_digit()))
}

/// How many cells of some lines hold each value.
struct Usage(Vec<usize>);

impl Usage {
    fn of(side: Side, is_counted: impl Fn(usize) -> bool) -> Self {
        let mut counts = vec![0; side.values.len()];
        for cell in side.cells().filter(|cell| is_counted(cell.line)) {
            counts[cell.value] += 1;
        }
        Self(counts)
    }

    fn recurring(&self) -> usize {
        self.0.iter().filter(|&&count| count > 1).sum()
    }

    fn is_repetitive(&self) -> bool {
        self.recurring() as f64 >= RECURRING_SHARE * self.0.iter().sum::<usize>() as f64
    }

    fn shares_with(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(&own, &other)| own > 0 && other > 0)
    }

    fn has_codes(&self, side: Side) -> bool {
        side.values.iter().zip(&self.0).all(|(value, &count)| count == 0 || value.is_code)
    }
}

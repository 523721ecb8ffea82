//! What the totals of a table of counts show: percentages, or a column that counts something else.

use super::crossing::{Role, Side};
use super::reasons::{Reason, Reasons, ordinary_lines, suspect};

/// So many referents do not have the same total by chance.
const FEWEST_EQUAL: usize = 3;

/// Whole percentages would be taken for the answers of 100 people, of whom some would nearly always be alone in theirs.
pub fn judge_percentages(side: Side, reasons: &mut Reasons) {
    if !side.is_counts() || side.role != Role::Referent || side.values.iter().any(|value| value.number == Some(1.0)) {
        return;
    }
    let totals = totals(side);
    let lines = ordinary_lines(side, reasons);
    // Rounding moves each cell by up to a half.
    let adds_up = |&line: &usize| (totals[line] - 100.0).abs() <= (side.lines[line].filled as f64 / 2.0).min(5.0);
    if !lines.iter().all(adds_up) {
        return;
    }
    for line in lines {
        if !side.lines[line].is_read {
            reasons[line] = Some(Reason::Percentages);
        }
    }
}

/// Where most referents have the same total, that is the number of participants, and no referent has more.
pub fn judge_totals(side: Side, reasons: &mut Reasons) {
    if !side.is_counts() || side.role != Role::Referent {
        return;
    }
    let totals = totals(side);
    let lines = ordinary_lines(side, reasons);
    let mut sorted: Vec<f64> = lines.iter().map(|&line| totals[line]).collect();
    sorted.sort_by(f64::total_cmp);
    let Some(&usual) = sorted.get(sorted.len() / 2) else { return };
    let equal = sorted.iter().filter(|&&total| total == usual).count();
    if equal < FEWEST_EQUAL || equal * 2 <= sorted.len() {
        return;
    }
    // A few more may come from people who gave two answers, or from one whom the other referents lack.
    let exceeds = |line: &&usize| totals[**line] > usual + 1.0 && totals[**line] > usual * 1.1;
    for &line in lines.iter().take_while(exceeds).chain(lines.iter().rev().take_while(exceeds)) {
        suspect(side, reasons, line, Reason::Excess);
    }
}

fn totals(side: Side) -> Vec<f64> {
    let mut totals = vec![0.0; side.lines.len()];
    for cell in side.cells() {
        totals[cell.line] += side.values[cell.value].number.unwrap_or(0.0);
    }
    totals
}

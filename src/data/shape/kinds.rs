//! Lines that hold another kind of value than the rest: numbers among words, or fractions among whole numbers.

use super::crossing::{Kind, Role, Side};
use super::reasons::{Reason, Reasons, suspect};

/// The share of a line's cells that must be odd, and of the other cells that must not be.
const ODD_SHARE: f64 = 0.8;
const USUAL_SHARE: f64 = 0.9;

/// More lines of words than this are the table, and the numbers beside them are the summary.
const MOST_LINES_OF_WORDS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Tally {
    /// The cells that have a kind.
    all: usize,
    odd: usize,
}

pub fn judge(side: Side, reasons: &mut Reasons) {
    let words = odd_lines(side, ODD_SHARE, |kind| kind == Kind::Word);
    let are_few = |lines: &[usize]| lines.len() * 2 < side.lines.len();
    if !words.is_empty() && words.len() <= MOST_LINES_OF_WORDS && are_few(&words) {
        return suspect_all(side, reasons, &words, Reason::Words);
    }
    let numbers = odd_lines(side, ODD_SHARE, |kind| kind != Kind::Word);
    suspect_all(side, reasons, &numbers, Reason::Numbers);
    // Some of a row's means or rates may be whole.
    let fractions = odd_lines(side, 0.3, |kind| kind == Kind::Fraction);
    if are_few(&fractions) {
        suspect_all(side, reasons, &fractions, Reason::Fractions);
    }
}

/// The lines with at least this `share` of odd cells, if the rest of the table has hardly any.
fn odd_lines(side: Side, share: f64, is_odd: fn(Kind) -> bool) -> Vec<usize> {
    if !side.values.iter().any(|value| value.kind.is_some_and(is_odd)) {
        return Vec::new();
    }
    let mut own = vec![Tally::default(); side.lines.len()];
    let mut across = vec![Tally::default(); side.across.len()];
    for cell in side.cells() {
        let value = &side.values[cell.value];
        if let Some(kind) = value.kind {
            own[cell.line].add(is_odd(kind) && !value.is_stated);
            across[cell.across].add(is_odd(kind));
        }
    }
    let is_odd_line = |line: usize| {
        // An overall figure at the foot fills only one cell of its row.
        let may_be_lone =
            side.role == Role::Participant && !side.lines[line].is_numbered && side.lines[line].filled == 1;
        own[line].share() >= share && (own[line].odd >= 2 || (may_be_lone && side.across.len() >= 3))
    };
    // A table may have a summary on both sides, and one must not hide the other.
    let mut rest = Tally::default();
    for cell in side.cells().filter(|cell| !is_odd_line(cell.line) && across[cell.across].share() < 1.0) {
        if let Some(kind) = side.values[cell.value].kind {
            rest.add(is_odd(kind));
        }
    }
    if rest.all == 0 || 1.0 - rest.share() < USUAL_SHARE {
        return Vec::new();
    }
    (0..side.lines.len()).filter(|&line| is_odd_line(line)).collect()
}

fn suspect_all(side: Side, reasons: &mut Reasons, lines: &[usize], reason: Reason) {
    if lines.is_empty() {
        return;
    }
    let (mut first_values, mut varies) = (vec![None; side.lines.len()], vec![false; side.lines.len()]);
    for cell in side.cells() {
        varies[cell.line] |= *first_values[cell.line].get_or_insert(cell.value) != cell.value;
    }
    for (position, &line) in lines.iter().enumerate() {
        let is_at_edge = line == position || side.lines.len() - line == lines.len() - position;
        // A referent such as "Select item 2" may well have numbers for its signs.
        let is_unanimous = reason == Reason::Numbers && !varies[line];
        let may_be_referent =
            side.role == Role::Referent && (side.lines[line].is_numbered || !is_at_edge || is_unanimous);
        if reason == Reason::Fractions || !may_be_referent {
            suspect(side, reasons, line, reason);
        }
    }
}

impl Tally {
    fn add(&mut self, is_odd: bool) {
        self.all += 1;
        self.odd += usize::from(is_odd);
    }

    fn share(self) -> f64 {
        self.odd as f64 / self.all.max(1) as f64
    }
}

//! Lines that repeat another part of the table: its header in another order, or a participant under a second name.

use foldhash::{HashMap, HashSet};

use super::crossing::{Role, Side};
use super::reasons::{Reason, Reasons, suspect};
use crate::data::split_number;
use crate::name::{self, Case};

/// Lines of fewer cells are alike by chance.
const FEWEST_COPIED: usize = 3;

/// Finds the header of a second table that was pasted below the first, with its columns in another order.
pub fn judge_headers(side: Side, reasons: &mut Reasons) {
    if side.is_long() || side.is_counts() || side.is_in_header() {
        return;
    }
    let key = |text: &str| name::key(text, Case::Folded);
    let columns: HashMap<String, usize> = side.across.iter().map(|line| key(line.name)).zip(0..).collect();
    let named: Vec<Option<usize>> = side.values.iter().map(|value| columns.get(&key(value.text)).copied()).collect();
    let (mut naming, mut misplaced) = (vec![0; side.lines.len()], vec![0; side.lines.len()]);
    for cell in side.cells() {
        if let Some(column) = named[cell.value] {
            naming[cell.line] += 1;
            misplaced[cell.line] += usize::from(column != cell.across);
        }
    }
    let is_header = |line: usize| {
        !side.lines[line].is_numbered && misplaced[line] >= 2 && naming[line] * 3 >= side.lines[line].filled * 2
    };
    // Spoken commands and numbered signs may be the referents' names too, but then they are in other rows as well.
    if (0..side.lines.len()).any(|line| naming[line] > 0 && !is_header(line)) {
        return;
    }
    for line in (0..side.lines.len()).filter(|&line| is_header(line)) {
        suspect(side, reasons, line, Reason::Header);
    }
}

/// Two people may give the same answers, so a copy must also have a form of the other's name.
pub fn judge_copies(side: Side, reasons: &mut Reasons) {
    if side.role != Role::Participant {
        return;
    }
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::default();
    for (index, line) in side.lines.iter().enumerate() {
        namesakes.entry(plain_name(line.name)).or_default().push(index);
    }
    if namesakes.len() == side.lines.len() {
        return;
    }
    let cells = side.cells_by_line();
    for lines in namesakes.into_values() {
        let (mut names, mut seen) = (HashSet::default(), HashSet::default());
        for line in lines {
            // Two lines with the very same name are one participant's repeated proposals.
            if !names.insert(name::key(side.lines[line].name, Case::Folded)) {
                continue;
            }
            let mut answers: Vec<_> = cells[line].iter().map(|cell| (cell.across, cell.value)).collect();
            answers.sort_unstable();
            if answers.len() >= FEWEST_COPIED && !seen.insert(answers) {
                suspect(side, reasons, line, Reason::Copy);
            }
        }
    }
}

/// `p3` of `P03`, `P3 (2)` and `P3 - copy`.
fn plain_name(name: &str) -> String {
    let key = name::key(name, Case::Folded);
    let key = key.split_once('(').map_or(key.as_str(), |(before, _)| before);
    let key = key.trim_end_matches("copy").trim_end_matches([' ', '-', '_']);
    match split_number(key) {
        Some(((before, after), number)) => format!("{}{}{after}", before.trim_end(), number.trim_start_matches('0')),
        None => key.to_owned(),
    }
}

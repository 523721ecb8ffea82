//! The mapper of Wobbrock, Aung, Rothrock and Myers (CHI 2005).

use super::vocabulary::{Pick, Vocabulary};
use crate::ids::IdSet;
use crate::model::{Contingency, Counts};

/// Each referent takes its most frequent sign. A contested sign goes to the larger count, and the loser
/// moves on to its next sign. Equal counts are ordered at random by `draw`, or else alphabetically.
pub fn heuristic(table: &Contingency, counts: &Counts, draw: Option<u64>) -> Vocabulary {
    let mut order: Vec<(i64, u64, usize)> = Vec::with_capacity(table.cells.len());
    for (index, cell) in table.cells.iter().enumerate().filter(|&(index, _)| counts.supporters[index] > 0) {
        let rank = draw.map_or(0, |draw| table.random(cell.referent, cell.sign, draw));
        // Rounded, since thirds of a vote do not add up exactly.
        order.push((-(counts.votes[index] * 1e6 + 0.5) as i64, rank, index));
    }
    order.sort_unstable();

    let mut served = IdSet::none_of(table.referents());
    let mut taken = IdSet::none_of(table.signs());
    let mut picks = Vec::new();
    for (_, _, index) in order {
        let cell = table.cells[index];
        if !served.contains(cell.referent) && !taken.contains(cell.sign) {
            served.insert(cell.referent);
            taken.insert(cell.sign);
            picks.push(Pick { referent: cell.referent, sign: cell.sign, cell: Some(index) });
        }
    }
    Vocabulary::new(picks)
}

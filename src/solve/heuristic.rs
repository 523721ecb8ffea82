//! The mapper of Wobbrock, Aung, Rothrock and Myers (CHI 2005).

use fixedbitset::FixedBitSet;

use super::vocabulary::{Pick, Vocabulary};
use crate::model::{Counts, Table};

/// Each referent takes its most frequent sign. A contested sign goes to the larger count, and the loser
/// moves on to its next sign. Equal counts are ordered at random by `draw`, or else alphabetically.
pub fn heuristic(table: &Table, counts: &Counts, draw: Option<u64>) -> Vocabulary {
    let mut order: Vec<(i64, u64, usize)> = Vec::with_capacity(table.cells.len());
    for (index, cell) in table.cells.iter().enumerate().filter(|&(index, _)| counts.supporters[index] > 0) {
        let rank = draw.map_or(0, |draw| table.random(cell.referent, cell.sign, draw));
        // Rounded, since thirds of a vote do not add up exactly.
        order.push((-(counts.votes[index] * 1e6 + 0.5) as i64, rank, index));
    }
    order.sort_unstable();

    let mut served = FixedBitSet::with_capacity(table.referents());
    let mut taken = FixedBitSet::with_capacity(table.signs());
    let picks = order.into_iter().filter_map(|(_, _, index)| {
        let cell = table.cells[index];
        (!served.contains(cell.referent) && !taken.put(cell.sign)).then(|| {
            served.insert(cell.referent);
            Pick { referent: cell.referent, sign: cell.sign, cell: Some(index) }
        })
    });
    Vocabulary::new(picks.collect())
}

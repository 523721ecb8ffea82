//! The contingency table: which signs were proposed for which referents.

use std::ops::Range;

use crate::coding::{Label, SignSet};
use crate::ids::{ByReferent, BySign, ReferentId, SignId, ti_vec};
use crate::random;

/// The cells of the contingency table that somebody proposed. `Counts` has the numbers in them.
#[derive(Debug, Clone)]
pub struct Contingency {
    /// Sorted by referent, then by sign.
    pub cells: Vec<Cell>,
    rows: ByReferent<Range<usize>>,
    uncontested: ByReferent<Vec<usize>>,
    /// Hashes of the names. Unlike indices they stay as they are when participants are added, and
    /// so do the random tie-breaks that are drawn from them.
    referent_hashes: ByReferent<u64>,
    sign_hashes: BySign<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub referent: ReferentId,
    pub sign: SignId,
}

impl Contingency {
    /// `proposed` may name a cell many times. An unguessed proposal has no sign, and so no cell.
    pub fn new(
        referents: &ByReferent<Label>,
        signs: &SignSet,
        proposed: impl IntoIterator<Item = (ReferentId, Option<SignId>)>,
    ) -> Self {
        let mut signs_of: ByReferent<Vec<SignId>> = ti_vec![Vec::new(); referents.len()];
        for (referent, sign) in proposed {
            if let Some(sign) = sign {
                signs_of[referent].push(sign);
            }
        }
        let (mut cells, mut rows) = (Vec::new(), ByReferent::new());
        let mut claims: BySign<usize> = ti_vec![0; signs.len()];
        for (referent, mut own) in signs_of.into_iter_enumerated() {
            own.sort_unstable();
            own.dedup();
            for &sign in &own {
                claims[sign] += 1;
            }
            rows.push(cells.len()..cells.len() + own.len());
            cells.extend(own.into_iter().map(|sign| Cell { referent, sign }));
        }
        let is_uncontested = |cell: &usize| claims[cells[*cell].sign] == 1;
        let uncontested = rows.iter().map(|row| row.clone().filter(is_uncontested).collect()).collect();
        let keys = |sign: SignId| signs.dimensions.iter().map(move |it| it.values[it.value_of[sign]].key.as_str());
        Self {
            cells,
            rows,
            uncontested,
            referent_hashes: referents.iter().map(|referent| random::hash([referent.key.as_str()])).collect(),
            sign_hashes: SignId::all(signs.len()).map(|sign| random::hash(keys(sign))).collect(),
        }
    }

    pub fn referents(&self) -> usize {
        self.rows.len()
    }

    pub fn signs(&self) -> usize {
        self.sign_hashes.len()
    }

    /// The cells of one referent.
    pub fn row(&self, referent: ReferentId) -> Range<usize> {
        self.rows[referent].clone()
    }

    /// Those of a referent's cells whose signs were proposed for no other referent.
    pub fn uncontested(&self, referent: ReferentId) -> &[usize] {
        &self.uncontested[referent]
    }

    pub fn cell(&self, referent: ReferentId, sign: SignId) -> Option<usize> {
        let row = self.row(referent);
        Some(row.start + self.cells[row].binary_search_by_key(&sign, |cell| cell.sign).ok()?)
    }

    /// A random number for a referent and a sign, which follows from `draw` and their names.
    pub fn random(&self, referent: ReferentId, sign: SignId, draw: u64) -> u64 {
        random::scramble(self.referent_hashes[referent].rotate_left(32) ^ self.sign_hashes[sign] ^ draw)
    }
}

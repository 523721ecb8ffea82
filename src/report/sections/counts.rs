//! The figure of how often each sign was proposed for each referent.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::paging::{self, MOST_FIGURE_LINES};
use crate::report::chart::{Chart, Matrix, MatrixCell};
use crate::report::document::Figure;
use crate::report::parts::parts;
use crate::results::{DesignResults, SupportedSign, VocabularyEntry};

/// The columns that a figure of the usual width has room for.
const USUAL_COLUMNS: usize = 32;
/// The signs outside the vocabulary that are shown however many columns there are already.
const FEWEST_RIVALS: usize = 6;
const MOST_COLUMNS: usize = 64;

pub fn figures(design: &DesignResults) -> Vec<Figure> {
    let proposals = design.vocabulary.iter().flat_map(|entry| entry.signs.iter().chain(&entry.rivals));
    let highest = proposals.map(|sign| sign.count).max().unwrap_or(0);
    let pages =
        parts(&design.vocabulary, MOST_FIGURE_LINES, |entry| entry.signs.len().max(paging::lines(&entry.referent)));
    let matrices: Vec<Matrix> = pages.into_iter().map(|page| matrix(page, highest)).collect();
    let mut caption = "How many participants proposed each sign for each referent.".to_owned();
    if matrices.iter().any(|matrix| matrix.signs.len() != design.signs) {
        caption += " Only the vocabulary's signs and the strongest of their rivals are shown.";
    }
    paging::figures(
        "counts",
        &caption,
        matrices.into_iter().filter(|matrix| !matrix.signs.is_empty()).map(Chart::Matrix),
    )
}

/// The chosen signs come first, in the order of their referents, so that the vocabulary runs down a diagonal.
fn matrix(entries: &[VocabularyEntry], highest: usize) -> Matrix {
    // Two signs can look alike, so the values tell them apart.
    fn key(sign: &SupportedSign) -> Vec<&str> {
        sign.sign.values().map(|(_, value)| value).collect()
    }
    let chosen = entries.iter().flat_map(|entry| &entry.signs);
    let mut columns: IndexMap<Vec<&str>, &SupportedSign> = chosen.map(|sign| (key(sign), sign)).collect();
    columns.truncate(MOST_COLUMNS);
    let wanted = USUAL_COLUMNS.max(columns.len() + FEWEST_RIVALS);
    let mut rivals: Vec<&SupportedSign> = entries.iter().flat_map(|entry| entry.rivals.iter().take(wanted)).collect();
    rivals.sort_by_key(|rival| Reverse(rival.count));
    for rival in rivals {
        if columns.len() < wanted {
            columns.entry(key(rival)).or_insert(rival);
        }
    }

    let mut cells = Vec::new();
    for (referent, entry) in entries.iter().enumerate() {
        for (signs, chosen) in [(&entry.signs, true), (&entry.rivals, false)] {
            for supported in signs {
                if let Some(sign) = columns.get_index_of(&key(supported)) {
                    cells.push(MatrixCell { referent, sign, count: supported.count, chosen });
                }
            }
        }
    }
    Matrix {
        referents: entries.iter().map(|entry| entry.referent.clone()).collect(),
        signs: columns.values().map(|sign| sign.sign.to_string()).collect(),
        cells,
        highest,
    }
}

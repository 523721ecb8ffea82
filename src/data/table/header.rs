//! Which row of a grid is its header.

use std::collections::BTreeSet;

use super::grid::{Format, Grid, Place, Row};
use crate::data::DataFault;
use crate::diagnostic::Diagnostic;
use crate::name::{self, Case};
use crate::prose::counted;
use crate::spec::Plan;
use crate::syntax::Name;

/// How far down a header is looked for, in rows that are not empty.
const MOST_TITLE_ROWS: usize = 30;

/// The header of one column.
#[derive(Debug, Clone)]
pub struct Heading {
    pub column: usize,
    pub text: String,
    pub key: String,
    pub place: Place,
}

impl Heading {
    fn new(column: usize, text: &str, place: Place) -> Self {
        let text = name::tidy(text);
        Self { column, key: name::fold(&text, Case::Folded), text, place }
    }

    pub fn repeated_by(&self, second: &Self) -> Diagnostic {
        let fault = Diagnostic::new(DataFault::RepeatedColumn { header: second.text.clone() });
        self.place.mark(second.place.mark(fault, "and here"), "here")
    }
}

/// The headings in a grid, and the index of the row below them.
pub fn found(grid: &Grid, wanted: impl Fn(&str) -> bool) -> (Vec<Heading>, usize) {
    let top = grid.rows(0..grid.len().min(if grid.format == Format::List { 1 } else { MOST_TITLE_ROWS }));
    let Some(by_shape) = first_of_table(&top.clone().collect::<Vec<_>>()) else { return (Vec::new(), 0) };
    let score = |row: Row| row.filled().filter(|(_, text)| wanted(&name::key(text, Case::Folded))).count();
    // Within the table, a cell that happens to look like a header does not make one. Two in a row do.
    let (mut index, mut best) = (by_shape, 0);
    for (candidate, score) in top.map(score).enumerate().take(by_shape + 4) {
        if score > best && (score > 1 || candidate == by_shape) {
            (index, best) = (candidate, score);
        }
    }
    let row = grid.row(index);
    (row.filled().map(|(column, text)| Heading::new(column, &text, row.place(column))).collect(), index + 1)
}

/// The first row that is not a title or a note: those end well short of the table's right edge.
fn first_of_table(rows: &[Row]) -> Option<usize> {
    let mut ends: Vec<usize> = rows.iter().map(|row| row.columns().end).collect();
    ends.sort_unstable();
    // Not the very widest row, which may have a stray remark beside it.
    let edge = *ends.get(ends.len() * 3 / 4)?;
    let left = rows.iter().filter(|row| row.columns().end >= edge).map(|row| row.columns().start).min()?;
    let width = rows.iter().find(|row| row.columns().end == edge)?.width();
    rows.iter().position(|row| {
        let is_note = row.width() < width && row.columns().end + 1 < edge;
        !is_note && row.columns().end.saturating_sub(left) * 2 > edge - left
    })
}

/// The headings that `columns […]` gives a grid with none. Wholly empty columns need no name.
pub fn stated(plan: &Plan, names: &[Name], grid: &Grid) -> Result<Vec<Heading>, Diagnostic> {
    let used: BTreeSet<usize> = grid.rows(0..grid.len()).flat_map(|row| row.filled().map(|(at, _)| at)).collect();
    let fits = used.last().is_none_or(|&last| last < names.len());
    let is_ragged = grid.rows(0..grid.len()).any(|row| row.width() != grid.row(0).width());
    let columns: Vec<usize> = match used.len() == names.len() {
        true => used.into_iter().collect(),
        false if fits || is_ragged => (0..names.len()).collect(),
        false => {
            let (named, found) = (counted(names.len(), "column"), used.len());
            let problem = format!("`columns` names {named}, and \"{}\" has {found}", grid.source.name());
            let fault = DataFault::WrongLayout { problem, remedy: "name every column, even those not used".into() };
            return Err(plan.fault(fault, names.first().map(|name| name.span).unwrap_or_default()));
        }
    };
    let heading =
        |(column, name): (usize, &Name)| Heading::new(column, &name.text, Place::new(&plan.source, name.span));
    Ok(columns.into_iter().zip(names).map(heading).collect())
}

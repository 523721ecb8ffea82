//! Whether the commas and points in a table's numbers can only be decimal marks.

use crate::data::{DataTable, Row};
use crate::diagnostic::Diagnostic;
use crate::strokes::fault::StrokeFault;

type Cell<'a> = (Row<'a>, usize);

/// Refuses numbers such as `1,250` and `1.250` where the mark may stand between thousands.
pub fn check(table: &DataTable, columns: &[usize]) -> Result<(), Diagnostic> {
    let cells = |column: usize| table.rows().map(move |row| (row, column));
    let all_cells = || columns.iter().flat_map(|&column| cells(column));
    let doubtful = if all_cells().any(|cell| has(cell, ',')) {
        // Where commas are decimal marks, points are not.
        first_if_all_could_be_thousands(all_cells(), ',').or_else(|| all_cells().find(|&cell| has(cell, '.')))
    } else if table.grid.separator() == Some(b';') {
        // Semicolons come from places that write 1.250 after 999. Three decimals throughout are something else.
        let is_whole = |(row, column): Cell| row.text(column).parse::<i64>().is_ok_and(|whole| whole != 0);
        let mut mixed = columns.iter().filter(|&&column| cells(column).any(is_whole));
        mixed.find_map(|&column| first_if_all_could_be_thousands(cells(column), '.'))
    } else {
        None
    };
    let Some((row, column)) = doubtful else { return Ok(()) };
    let fault = StrokeFault::AmbiguousNumber { found: row.text(column).into_owned() };
    Err(row.place(column).mark(Diagnostic::new(fault), ""))
}

fn has((row, column): Cell, mark: char) -> bool {
    row.text(column).contains(mark)
}

/// The first cell that has the mark, unless the mark can only be a decimal one in some cell.
fn first_if_all_could_be_thousands<'a>(cells: impl Iterator<Item = Cell<'a>>, mark: char) -> Option<Cell<'a>> {
    let mut first = None;
    for (row, column) in cells {
        let text = row.text(column);
        let Some((whole, rest)) = text.trim_start_matches(['-', '+']).split_once(mark) else { continue };
        if rest.len() != 3 || !(1..=3).contains(&whole.len()) || whole.starts_with('0') {
            return None;
        }
        first = first.or(Some((row, column)));
    }
    first
}

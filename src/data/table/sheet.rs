//! Cells that come with no text of their own, laid out as text so that messages can show them.

use std::ops::Range;

use super::grid::{Cells, Merged};
use crate::data::cell::LINE_BREAK;
use crate::prose::thousands;

/// The size of a sheet in Excel and in LibreOffice.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;

/// For all the sheets that are read from one file.
pub const MOST_SHEET_CELLS: usize = 5_000_000;
const MOST_MEBIBYTES: usize = 64;

/// Why a file that is not delimited text cannot be read.
#[derive(Debug)]
pub enum Refusal {
    Malformed(String),
    /// It has more than this.
    TooLarge(String),
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self::Malformed(cause.to_string())
    }
}

/// What the sheets of a file have used of the limits.
#[derive(Debug, Default)]
pub struct Budget {
    cells: usize,
    bytes: usize,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    texts: String,
    /// By row and column.
    cells: Vec<((u32, u32), Range<u32>)>,
    /// The filled cells that are merged with those to their right.
    merged_across: Vec<Merged>,
}

impl Budget {
    /// Counts `cells` more, each of `bytes`.
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Refusal> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(cells.saturating_mul(bytes));
        if self.cells > MOST_SHEET_CELLS {
            return Err(Refusal::TooLarge(format!("{} filled cells", thousands(MOST_SHEET_CELLS))));
        }
        match self.bytes > MOST_MEBIBYTES << 20 {
            true => Err(Refusal::TooLarge(format!("{MOST_MEBIBYTES} MiB of text in its cells"))),
            false => Ok(()),
        }
    }
}

impl Sheet {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Writes one text into a block of cells.
    pub fn fill(
        &mut self,
        rows: Range<usize>,
        columns: Range<usize>,
        text: &str,
        budget: &mut Budget,
    ) -> Result<(), Refusal> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        budget.spend(rows.len().saturating_mul(columns.len()), text.len())?;
        if rows.end > MOST_ROWS || columns.end > MOST_COLUMNS {
            return Err(Refusal::TooLarge(format!(
                "{} rows or {} columns",
                thousands(MOST_ROWS),
                thousands(MOST_COLUMNS)
            )));
        }
        let start = self.texts.len() as u32;
        self.texts.extend(text.chars().map(|it| if it == '\n' || it == '\r' { LINE_BREAK } else { it }));
        let end = self.texts.len() as u32;
        for row in rows {
            for column in columns.clone() {
                self.cells.push(((row as u32, column as u32), start..end));
            }
        }
        Ok(())
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str, budget: &mut Budget) -> Result<(), Refusal> {
        self.fill(row..row + 1, column..column + 1, text, budget)
    }

    /// A cell that is merged downwards stands for each of its rows.
    pub fn merge(&mut self, merged: impl Iterator<Item = Merged>, budget: &mut Budget) -> Result<(), Refusal> {
        self.cells.sort_by_key(|(at, _)| *at);
        let written = self.cells.len();
        let bottom = self.cells.last().map_or(0, |((row, _), _)| *row);
        for block @ Merged { first: (row, column), last: (last_row, last_column) } in merged {
            if let Ok(index) = self.cells[..written].binary_search_by_key(&(row, column), |(at, _)| *at) {
                let (text, below) = (self.cells[index].1.clone(), row + 1..last_row.min(bottom) + 1);
                budget.spend(below.len(), text.len())?;
                self.cells.extend(below.map(|row| ((row, column), text.clone())));
                if last_column > column {
                    self.merged_across.push(block);
                }
            }
        }
        Ok(())
    }

    /// The text, with each row on the line of its number, and where the cells are in it.
    pub fn lay_out(mut self) -> Result<(String, Cells), Refusal> {
        // Of two texts for one cell, the later is that of a merged cell, which hides the other.
        self.cells.reverse();
        self.cells.sort_by_key(|(at, _)| *at);
        self.cells.dedup_by_key(|(at, _)| *at);
        let (mut text, mut cells, mut line) = (String::new(), Cells::default(), 0);
        for of_row in self.cells.chunk_by(|a, b| a.0.0 == b.0.0) {
            let row = of_row[0].0.0 as usize;
            text.extend(std::iter::repeat_n('\n', row - line));
            line = row;
            for ((_, column), piece) in of_row {
                let start = text.len();
                text.push_str(&self.texts[piece.start as usize..piece.end as usize]);
                cells.push(*column as usize, start..text.len(), false).map_err(Refusal::TooLarge)?;
                text.push_str(" | ");
            }
            text.truncate(text.len() - " | ".len());
            cells.end_row(row + 1);
        }
        cells.merged_across = self.merged_across;
        Ok((text, cells))
    }
}

/// A number as a spreadsheet shows it: with 15 digits at most, and a whole one without `.0`.
pub fn number(value: f64) -> String {
    match value.fract() == 0.0 {
        // Adding zero turns −0 into 0.
        true => (value + 0.0).to_string(),
        false => format!("{value:.14e}").parse().unwrap_or(value).to_string(),
    }
}

//! A row of a table under its header, as a diagnostic shows it.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::name::tidy;
use crate::prose::printable;

/// In characters.
const LONGEST_CELL: usize = 18;

/// Some columns of one row, each with its header.
#[derive(Debug, Clone, Default)]
pub struct AlignedRow {
    columns: Vec<[String; 2]>,
}

impl AlignedRow {
    pub fn push(&mut self, header: &str, cell: &str) {
        self.columns.push([header, cell].map(shortened));
    }

    /// Stands for columns that are not shown.
    pub fn push_ellipsis(&mut self) {
        self.push("…", "…");
    }
}

impl fmt::Display for AlignedRow {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in 0..2 {
            let mut text = String::from("  ");
            for column in &self.columns {
                let padding = column[0].width().max(column[1].width()) - column[line].width();
                text.push_str(&format!("│ {}{} ", column[line], " ".repeat(padding)));
            }
            writeln!(formatter, "{text}│")?;
        }
        Ok(())
    }
}

fn shortened(text: &str) -> String {
    let start: String = text.chars().take(4 * LONGEST_CELL).collect();
    let text = printable(&tidy(&start));
    if text.chars().count() <= LONGEST_CELL {
        return text;
    }
    text.chars().take(LONGEST_CELL - 1).chain(['…']).collect()
}

//! Where a diagnostic points.

use serde::Serialize;

use crate::source::{Source, Span};

/// A place in a spec or in a data file. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The file, under the name that messages show.
    pub file: String,
    /// In a workbook this is the row. A JSON or YAML list counts as a table, with its first item in row 2.
    pub line: usize,
    /// In characters. In a workbook or a list, go by `cell`.
    pub column: usize,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The cell of a table, such as `B14`.
    pub cell: Option<String>,
    /// What the diagnostic says about this place. It may be empty.
    pub label: String,
}

/// A place as a diagnostic keeps it. Its line is counted only when somebody asks.
#[derive(Debug, Clone)]
pub(crate) struct Label {
    pub source: Source,
    pub span: Span,
    /// The column of a table, counted from 0.
    pub table_column: Option<usize>,
    /// May be empty.
    pub text: String,
}

impl Label {
    pub fn place(&self) -> Place {
        let line = self.source.line(self.span.start);
        Place {
            file: self.source.file().to_owned(),
            line,
            column: self.source.column(self.span.start),
            sheet: self.source.sheet().map(str::to_owned),
            cell: self.table_column.map(|column| format!("{}{line}", column_letters(column))),
            label: self.text.clone(),
        }
    }
}

/// A column as a spreadsheet names it: A, B, …, Z, AA.
pub(crate) fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}

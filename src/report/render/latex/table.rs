//! A table as booktabs floats.
//!
//! A long table is cut into floats of a page each. longtable would be one more package, and fails in two columns.

use std::ops::Range;

use super::escape::{as_printed, escape};
use crate::report::document::Table;
use crate::report::parts::parts;
use crate::report::render::grid::Grid;
use crate::report::render::text::{NO_INDENT, wrap};

/// The characters that fit on a line of the `article` class at 10 points, which is narrower than most.
const LINE: usize = 80;
/// The same for one column of two.
const COLUMN: usize = 52;
/// The space between two columns, in characters.
const GUTTER: usize = 2;
const LINES_ON_A_PAGE: usize = 44;
const MOST_ROWS_KEPT_TOGETHER: usize = 3;

pub fn floats(table: &Table, label: &str) -> Vec<String> {
    let grid = Grid::of(table);
    // Room is measured on the text as it is printed, where a character that cannot be set is a number.
    let mut printed = Grid::of(table);
    for cell in printed.header.iter_mut().chain(printed.rows.iter_mut().flatten()) {
        *cell = as_printed(cell);
    }
    let layout = Layout::of(&printed);
    let float = if layout.natural_line > COLUMN { "table*" } else { "table" };
    let size = if layout.line > LINE { "scriptsize" } else { "footnotesize" };
    let (columns, header) = (layout.specification(), layout.row(&grid.header));

    let mut floats = Vec::new();
    for rows in pages(&printed, &layout.widths) {
        let caption = match rows.start {
            0 => format!("\\caption{{{}}}\n  \\label{{tab:{label}}}", escape(&table.caption)),
            _ => "\\addtocounter{table}{-1}\\caption[]{Continued.}".to_owned(),
        };
        let body: String = grid.rows[rows].iter().map(|cells| layout.row(cells)).collect();
        floats.push(format!(
            "\\begin{{{float}}}[htbp]\n  {caption}\n  \\smallskip\\centering\\{size}\\setlength{{\\tabcolsep}}{{4pt}}\n  \
             \\begin{{tabular}}{{@{{}}{columns}@{{}}}}\n    \\toprule\n{header}    \\midrule\n{body}    \
             \\bottomrule\n  \\end{{tabular}}\n\\end{{{float}}}"
        ));
    }
    floats
}

/// How the columns of a table are set. Widths are in characters.
struct Layout<'a> {
    widths: Vec<usize>,
    wrapped: Vec<bool>,
    numeric: &'a [bool],
    /// The width of the table if nothing were wrapped.
    natural_line: usize,
    /// The width of the line that it is set on.
    line: usize,
}

impl<'a> Layout<'a> {
    fn of(grid: &'a Grid) -> Self {
        let gutters = GUTTER * grid.header.len().saturating_sub(1);
        let natural = grid.natural_widths();
        let widths = grid.fitted_widths(LINE.saturating_sub(gutters)).unwrap_or_else(|| grid.narrowest_widths());
        Self {
            wrapped: widths.iter().zip(&natural).map(|(width, natural)| width < natural).collect(),
            numeric: &grid.numeric,
            natural_line: natural.iter().sum::<usize>() + gutters,
            line: LINE.max(widths.iter().sum::<usize>() + gutters),
            widths,
        }
    }

    /// The columns, as `tabular` takes them.
    fn specification(&self) -> String {
        let column = |index: usize| match (self.wrapped[index], self.numeric[index]) {
            (true, _) => format!("p{{{:.3}\\linewidth}}", self.widths[index] as f64 / self.line as f64),
            (false, true) => "r".to_owned(),
            (false, false) => "l".to_owned(),
        };
        (0..self.widths.len()).map(column).collect()
    }

    fn row(&self, cells: &[String]) -> String {
        let cell = |(index, cell): (usize, &String)| match (self.wrapped[index], self.numeric[index]) {
            (true, true) => format!("\\raggedleft\\hspace{{0pt}}{}", escape(cell)),
            (true, false) => format!("\\raggedright\\hspace{{0pt}}{}", escape(cell)),
            (false, _) => escape(cell),
        };
        // In a ragged last column, `\\` would end the line and not the row.
        let end = if self.wrapped.last() == Some(&true) { "\\tabularnewline" } else { "\\\\" };
        format!("    {} {end}\n", cells.iter().enumerate().map(cell).collect::<Vec<_>>().join(" & "))
    }
}

/// The rows of each float. There is one even for a table without rows.
fn pages(grid: &Grid, widths: &[usize]) -> Vec<Range<usize>> {
    let height = |row: &Vec<String>| {
        row.iter().zip(widths).map(|(cell, &width)| wrap(cell, width, NO_INDENT).len()).max().unwrap_or(1)
    };
    // A row without a first cell goes on with the subject of the row above.
    let subjects = grid.rows.chunk_by(|_, next| next.first().is_some_and(String::is_empty));
    let subjects: Vec<&[Vec<String>]> = subjects.flat_map(|rows| rows.chunks(MOST_ROWS_KEPT_TOGETHER)).collect();
    let (mut pages, mut start) = (Vec::new(), 0);
    for part in parts(&subjects, LINES_ON_A_PAGE, |rows| rows.iter().map(height).sum()) {
        let end = start + part.iter().map(|rows| rows.len()).sum::<usize>();
        pages.push(start..end);
        start = end;
    }
    if pages.is_empty() {
        pages.push(0..0);
    }
    pages
}

//! Keeps long results digestible.

use unicode_width::UnicodeWidthStr;

use crate::prose::thousands;
use crate::report::chart::{Chart, DotPlot};
use crate::report::document::Figure;
use crate::report::parts::parts;

/// The lines of labels in a figure that still fits on a page.
pub const MOST_FIGURE_LINES: usize = 50;
/// About as many columns of text as a figure's label has on one line.
const LABEL_WIDTH: usize = 30;

/// Whether a label is likely to take one line or two.
pub fn lines(label: &str) -> usize {
    1 + usize::from(label.width() > LABEL_WIDTH)
}

/// The plot, cut into parts that fit a page and share its axis.
pub fn dot_plots(plot: &DotPlot) -> Vec<Chart> {
    let values = plot.rows.iter().flat_map(|row| &row.dots).flat_map(|dot| dot.range.unwrap_or([dot.value; 2]));
    let span = values.fold(plot.span, |[low, high], value| [value.min(low), value.max(high)]);
    let parts = parts(&plot.rows, MOST_FIGURE_LINES, |row| lines(&row.label).max(lines(&row.detail)));
    parts.into_iter().map(|rows| Chart::Dots(DotPlot { span, rows: rows.to_vec(), ..plot.clone() })).collect()
}

/// One figure for each chart, numbered if there are several.
pub fn figures(name: &str, caption: &str, charts: impl IntoIterator<Item = Chart>) -> Vec<Figure> {
    let charts: Vec<Chart> = charts.into_iter().collect();
    let total = charts.len();
    let figure = |(chart, part)| match total {
        1 => Figure { name: name.to_owned(), caption: caption.to_owned(), chart },
        _ => Figure { name: format!("{name}-{part}"), caption: format!("{caption} Part {part} of {total}."), chart },
    };
    charts.into_iter().zip(1..).map(figure).collect()
}

/// A sentence for the caption of a table that shows only its first rows. Empty if it shows all.
pub fn shown_of(most: usize, total: usize) -> String {
    if total <= most {
        return String::new();
    }
    format!(" The first {most} of {}; the CSV and JSON reports have all.", thousands(total))
}

//! The further header rows of a Qualtrics export.

use super::grid::Grid;
use super::header::Heading;

/// The columns of dates that Qualtrics puts in an export, whatever the survey's language.
const DATE_COLUMNS: [&str; 3] = ["startdate", "enddate", "recordeddate"];

/// How many rows from `first` on belong to the header: one with the questions' text, and one with their ids.
pub fn further_header_rows(grid: &Grid, headings: &[Heading], first: usize) -> usize {
    let mut rows = grid.rows(first..grid.len().min(first + 2));
    if let Some(ids) = rows.clone().position(|row| row.filled().any(|(_, text)| text.starts_with("{\"ImportId\""))) {
        return ids + 1;
    }
    // A workbook has only the row of questions. It has a word where each response has a date.
    let Some(row) = rows.next() else { return 0 };
    let is_export = headings.iter().any(|heading| heading.key == "responseid");
    let is_word = |text: &str| text.contains(char::is_alphabetic) && !text.contains(|it: char| it.is_ascii_digit());
    let mut dates = headings.iter().filter(|heading| DATE_COLUMNS.contains(&heading.key.as_str()));
    usize::from(is_export && dates.any(|heading| is_word(&row.text(heading.column))))
}

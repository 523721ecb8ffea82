//! One table as CSV: unrounded, with shares as fractions and each end of an interval in a column of its own.

use crate::report::document::{Cell, Table};
use crate::report::names::Names;

pub fn render(table: &Table) -> String {
    let is_estimate =
        |cell: &Cell| matches!(cell, Cell::Estimate(_) | Cell::ShareEstimate(_) | Cell::PointsEstimate(_));
    let has_interval: Vec<bool> = (0..table.columns.len()).map(|index| table.column(index).any(is_estimate)).collect();

    let (mut names, mut header) = (Names::default(), Vec::new());
    for (title, &has_interval) in table.columns.iter().zip(&has_interval) {
        header.push(names.column(title));
        if has_interval {
            header.extend([names.column(&format!("{title} low")), names.column(&format!("{title} high"))]);
        }
    }
    let mut records = vec![header];
    for row in &table.rows {
        let mut record = Vec::new();
        for (index, &has_interval) in has_interval.iter().enumerate() {
            let [value, low, high] = fields(row.get(index).unwrap_or(&Cell::Empty));
            record.push(value);
            if has_interval {
                record.extend([low, high]);
            }
        }
        records.push(record);
    }
    written(records).expect("records of one length are written to memory")
}

fn written(records: Vec<Vec<String>>) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record)?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

/// The value, and the two ends of its interval.
fn fields(cell: &Cell) -> [String; 3] {
    let alone = |value: String| [value, String::new(), String::new()];
    // Adding zero turns −0 into 0.
    let number = |value: Option<f64>| value.map_or_else(String::new, |value| (value + 0.0).to_string());
    match *cell {
        Cell::Text(ref text) | Cell::Written(ref text) => alone(inert(text)),
        Cell::Count(count) => alone(count.to_string()),
        Cell::Share(value) | Cell::Points(value) | Cell::Number(value) => alone(number(Some(value))),
        Cell::Estimate(value) | Cell::ShareEstimate(value) | Cell::PointsEstimate(value) => {
            [Some(value.estimate), value.low, value.high].map(number)
        }
        Cell::Empty => alone(String::new()),
    }
}

/// Text that no spreadsheet runs: an apostrophe goes before whatever starts like a formula.
///
/// Text that already has such an apostrophe gets another, so that removing one always gives the text back.
fn inert(text: &str) -> String {
    let start = text.trim_start_matches(|character: char| character == '\'' || character.is_whitespace());
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    // A key such as `+` is no formula on its own, and neither is a negative number.
    let harmless = text.len() == 1 || text.strip_prefix('-').is_some_and(is_number);
    if start.starts_with(['=', '+', '-', '@']) && !harmless { format!("'{text}") } else { text.to_owned() }
}

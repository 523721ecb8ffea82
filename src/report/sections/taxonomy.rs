//! How often each value of each dimension was proposed.

use crate::prose::counted;
use crate::report::document::{Cell, Section, Table};
use crate::results::{DesignResults, DimensionShares};

const MOST_VALUES: usize = 10;

pub fn section(design: &DesignResults) -> Option<Section> {
    let guide = "What kinds of gesture people proposed, over all referents. The CSV and JSON reports list every value.";
    let columns = ["Dimension", "Value", "Proposals", "Share"];
    let table = Table::new("taxonomy", "The most frequent values.", &columns, design.taxonomy.iter().flat_map(rows));
    if table.rows.is_empty() {
        return None;
    }
    Some(Section::new("Taxonomy", guide).with([table]))
}

fn rows(dimension: &DimensionShares) -> Vec<Vec<Cell>> {
    // A row for "1 other value" would save nothing.
    let shown = if dimension.values.len() > MOST_VALUES + 1 { MOST_VALUES } else { dimension.values.len() };
    let (values, others) = dimension.values.split_at(shown);
    let mut rows = Vec::new();
    for (index, value) in values.iter().enumerate() {
        rows.push(vec![
            if index == 0 { Cell::text(&dimension.dimension) } else { Cell::blank() },
            if value.value.is_empty() { Cell::Empty } else { Cell::text(&value.value) },
            Cell::Count(value.count),
            Cell::Share(value.share),
        ]);
    }
    if !others.is_empty() {
        rows.push(vec![
            Cell::blank(),
            Cell::Text(format!("({})", counted(others.len(), "other value"))),
            Cell::Count(others.iter().map(|value| value.count).sum()),
            Cell::Share(others.iter().map(|value| value.share).sum()),
        ]);
    }
    rows
}

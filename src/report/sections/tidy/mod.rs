//! The results as tidy tables: one observation a row, every design in one table, and nothing left out.

mod agreement;
mod data;
mod resampling;
mod vocabulary;

use indexmap::IndexSet;

use crate::report::document::{Cell, Table};
use crate::results::{DesignResults, Results, Sign};

pub fn tables(results: &Results) -> Vec<Table> {
    let mut tables = Tables { designs: &results.designs, tables: Vec::new() };
    vocabulary::add(&mut tables);
    resampling::add(&mut tables);
    agreement::add(&mut tables);
    tables.tables.extend(data::tables(&results.data).into_iter().filter(|table| !table.rows.is_empty()));
    tables.tables
}

/// The cells of a row, and the sign that it is about. The row of an open referent has none.
type SignRow<'a> = (Vec<Cell>, Option<&'a Sign>);

struct Tables<'a> {
    designs: &'a [DesignResults],
    tables: Vec<Table>,
}

impl<'a> Tables<'a> {
    /// A table with the rows of each design after its name, unless there are none. Spaces separate the `columns`.
    fn add<Rows>(&mut self, name: &str, columns: &str, rows: impl Fn(&'a DesignResults) -> Rows)
    where
        Rows: IntoIterator<Item = Vec<Cell>>,
    {
        let named = |design: &'a DesignResults| {
            rows(design).into_iter().map(|row| [Cell::text(&design.name)].into_iter().chain(row).collect())
        };
        let columns: Vec<&str> = ["design"].into_iter().chain(columns.split_whitespace()).collect();
        let table = Table::new(name, "", &columns, self.designs.iter().flat_map(named));
        if !table.rows.is_empty() {
            self.tables.push(table);
        }
    }

    /// The same, with a sign at the end of each row: as a whole, and with a column for each dimension.
    fn add_with_signs<Rows>(&mut self, name: &str, columns: &str, rows: impl Fn(&'a DesignResults) -> Rows)
    where
        Rows: IntoIterator<Item = SignRow<'a>>,
    {
        let dimensions: IndexSet<&String> = self.designs.iter().flat_map(|design| &design.dimensions).collect();
        let with_sign = |(mut row, sign): SignRow| {
            let value = |dimension: &&String| Some(sign?.values().find(|(name, _)| name == dimension)?.1);
            row.push(Cell::maybe(sign, Cell::text));
            row.extend(dimensions.iter().map(|dimension| Cell::maybe(value(dimension), Cell::text)));
            row
        };
        self.add(name, &format!("{columns} sign"), |design| rows(design).into_iter().map(with_sign));
        if let Some(table) = self.tables.last_mut().filter(|table| table.name == name) {
            table.columns.extend(dimensions.into_iter().cloned());
        }
    }
}

/// As R and pandas read it.
fn truth(value: bool) -> Cell {
    Cell::text(if value { "TRUE" } else { "FALSE" })
}

fn number(value: Option<f64>) -> Cell {
    Cell::maybe(value, Cell::Number)
}

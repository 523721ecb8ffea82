//! Where in a table the proposals are.
//!
//! Every layout comes down to bands: a band is the cells of a row that make one proposal. A table with one
//! proposal a row has one band, and a wide table has one for each participant or referent in its header.

mod across;
mod counts;
mod long;
mod numbered;
mod pattern;
mod wide;

use std::borrow::Cow;

pub use self::counts::parse_count;
pub use self::numbered::split as split_number;
use super::proposals::Spot;
use super::table::{MOST_CELLS, Row};
use super::{DataFault, Grid, Place, Proposals, Roster, Table};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::prose::thousands;
use crate::spec::{DataSource, DimensionId, Field, Layout, Plan};
use crate::syntax::{Name, written};

/// In one table, missing ones included.
const MOST_PROPOSALS: usize = 2_000_000;

#[derive(Debug)]
pub struct Band {
    /// The participant, the referent, each value and each attribute.
    pub slots: Vec<Slot>,
}

/// Where one part of a proposal is found.
#[derive(Debug, Clone)]
pub enum Slot {
    Column(usize),
    Heading { name: String, column: usize, place: Place },
    Absent,
}

impl Slot {
    fn column(&self) -> Option<usize> {
        if let Self::Column(column) = self { Some(*column) } else { None }
    }

    pub fn text<'a>(&'a self, row: Row<'a>) -> Cow<'a, str> {
        match self {
            Self::Column(column) => row.text(*column),
            Self::Heading { name, .. } => name.into(),
            Self::Absent => "".into(),
        }
    }
}

/// Reads one file of a `data` statement. A function on it that returns `None` has reported why.
struct Reader<'a> {
    plan: &'a Plan,
    roster: &'a Roster<'a>,
    statement: &'a DataSource,
    diagnostics: &'a mut Diagnostics,
}

pub fn read(
    plan: &Plan,
    roster: &Roster,
    statement: &DataSource,
    grid: Grid,
    diagnostics: &mut Diagnostics,
) -> Option<Proposals> {
    let mut reader = Reader { plan, roster, statement, diagnostics };
    match statement.layout {
        Layout::Proposals => reader.long(grid),
        Layout::Referents { cells } => reader.wide(grid, wide::Axis::Participant, cells),
        Layout::Participants { cells } => reader.wide(grid, wide::Axis::Referent, cells),
        Layout::Signs { span } => reader.counts(grid, span),
        Layout::Strokes(_) => None,
    }
}

impl<'a> Reader<'a> {
    /// The header that the statement gives a field.
    fn stated(&self, field: Field) -> Option<&'a Name> {
        self.statement.columns.iter().find(|column| column.field == field).map(|column| &column.header)
    }

    /// The dimensions that a table may hold, each with its header.
    fn dimension_headers(&self) -> impl Iterator<Item = (DimensionId, &'a Name)> {
        self.plan.dimensions.iter().enumerate().filter_map(|(id, dimension)| {
            let own_name = dimension.clustering.is_none().then_some(&dimension.name);
            Some((id, self.stated(Field::Dimension(id)).or(own_name)?))
        })
    }

    /// The column of each dimension that the table has. One that the statement names must be there.
    fn dimension_columns(&mut self, table: &Table) -> Option<Vec<(DimensionId, usize)>> {
        let headers: Vec<_> = self.dimension_headers().collect();
        let is_claimed = |statement: &DataSource, header: &Name| {
            statement.columns.iter().any(|column| column.header.key() == header.key())
        };
        let columns = headers.into_iter().map(|(id, header)| match self.stated(Field::Dimension(id)) {
            Some(_) => self.named_column(table, header).map(|column| Some((id, column))),
            None if is_claimed(self.statement, header) => Some(None),
            None => self.diagnostics.keep(table.column(&header.text)).map(|found| Some((id, found?))),
        });
        all(columns).map(|columns| columns.into_iter().flatten().collect())
    }

    /// A column that the statement names.
    fn named_column(&mut self, table: &Table, header: &Name) -> Option<usize> {
        let found = self.diagnostics.keep(table.column(&header.text))?;
        found.or_else(|| self.lacks(table, header))
    }

    fn lacks<T>(&mut self, table: &Table, header: &Name) -> Option<T> {
        let fault = table.lacks(&header.text, "write the header in the spec as it is in the file".to_owned());
        self.report(fault.at(&self.plan.source, header.span, ""))
    }

    fn lacks_dimensions<T>(&mut self, table: &Table) -> Option<T> {
        let name = self.dimension_headers().next().map_or("gesture".to_owned(), |(_, name)| name.spelling());
        self.diagnostics.keep(table.required(&name, &written(&name)))?;
        None
    }

    fn table(&mut self, grid: Grid, wanted: impl Fn(&str) -> bool) -> Option<Table> {
        self.diagnostics.keep(Table::new(self.plan, self.statement, grid, wanted))
    }

    /// Drops the rows that `ignore rows` names, now that it is known which columns name a row.
    fn ignore_rows(&mut self, table: &mut Table, labels: &[usize]) -> Option<()> {
        table.ignore_rows(&self.statement.ignored.rows, |_| labels.to_vec());
        self.diagnostics.keep(table.check_has_rows(self.plan, self.statement))
    }

    /// Each band of the rows in which some band has something, and so not of those with only a remark to the side.
    fn used_spots(&mut self, table: &Table, bands: &[Band]) -> Option<Vec<Spot>> {
        let slots = || bands.iter().flat_map(|band| &band.slots);
        let (proposals, cells) = (table.rows().len() * bands.len(), table.rows().len() * slots().count());
        if proposals > MOST_PROPOSALS || cells > MOST_CELLS {
            let limit = format!("{} proposals, or {} parts of them", thousands(MOST_PROPOSALS), thousands(MOST_CELLS));
            let fault = DataFault::TooLarge { file: table.name(), limit };
            return self.report(self.plan.fault(fault, self.statement.path.span));
        }
        let is_used = |row: Row| slots().filter_map(Slot::column).any(|column| !row.text(column).is_empty());
        let mut spots = Vec::with_capacity(proposals);
        for (_, row) in table.rows().zip(0..).filter(|&(row, _)| is_used(row)) {
            spots.extend((0..bands.len() as u32).map(|band| Spot { row, band }));
        }
        Some(spots)
    }

    fn proposals(
        &mut self,
        table: Table,
        spots: Vec<Spot>,
        dimensions: Vec<DimensionId>,
        bands: Vec<Band>,
    ) -> Option<Proposals> {
        self.check_unmerged(&table, bands.iter().flat_map(|band| &band.slots).filter_map(Slot::column))?;
        let (attributes, span) = (self.statement.attributes.iter().map(|it| it.name.key()), self.statement.path.span);
        let proposals = Proposals::from_table(span, dimensions, attributes.collect(), table, spots, bands);
        self.diagnostics.keep(proposals.map_err(|fault| self.plan.fault(fault, span)))
    }

    /// A cell that is merged across may stand for each of its columns or only for the first, and may hide old text.
    fn check_unmerged(&mut self, table: &Table, read: impl Iterator<Item = usize>) -> Option<()> {
        let read = read.collect();
        all(table.merged_into(&read).map(|cell| self.report::<()>(cell.fault(DataFault::MergedAcross)))).map(drop)
    }

    fn wrong_layout<T>(&mut self, problem: &str, remedy: &str, at: &Name) -> Option<T> {
        let fault = DataFault::WrongLayout { problem: problem.to_owned(), remedy: remedy.to_owned() };
        self.report(self.plan.fault(fault, at.span))
    }

    fn report<T>(&mut self, fault: Diagnostic) -> Option<T> {
        self.diagnostics.push(fault);
        None
    }
}

/// All the items, or none. Unlike `collect`, it goes on after a failure, so that every fault is reported.
fn all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Vec<_>>().into_iter().collect()
}

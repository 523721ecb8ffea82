//! One sign a row, with the number of people who proposed it for each referent.

use foldhash::HashMap;
use indexmap::IndexSet;

use super::axis::Axis;
use super::pattern::HeaderPattern;
use super::reader::Reader;
use crate::data::band::{Band, Slot, Spot};
use crate::data::{DataFault, DataTable, Grid, Proposals, is_blank};
use crate::diagnostic::Diagnostic;
use crate::ids::DimensionId;
use crate::prose::{first_of, thousands};
use crate::source::Span;
use crate::syntax::written;

/// In one table.
const MOST_COUNTED: u64 = 1_000_000;

/// The names in the statement that a message offers.
const MOST_LISTED: usize = 20;

impl Reader<'_> {
    pub(super) fn counts(&mut self, grid: Grid, span: Span) -> Option<Proposals> {
        let statement = self.statement;
        let wanted: Vec<String> = self.dimension_headers().map(|(_, header)| header.key()).collect();
        let mut table = self.table(grid, |key| wanted.iter().any(|wanted| wanted == key))?;
        let (dimensions, signs): (Vec<_>, Vec<_>) = self.sign_columns(&table)?.into_iter().unzip();
        self.ignore_rows(&mut table, &signs)?;
        self.check_headed(&table, signs.iter().copied().min()?, Axis::Referent)?;
        let everything = [(HeaderPattern::default(), &statement.path)];
        let referents = self.named_columns(&table, Axis::Referent, &everything, &signs)?;
        let columns: Vec<CountColumn> = referents.iter().map(|(name, at)| self.count_column(name, at[0])).collect();
        self.check_unmerged(&table, columns.iter().filter(|it| !it.is_ignored).map(|it| it.column))?;
        self.check_signs_named(&table, &signs)?;

        let (spots, counts) = self.diagnostics.keep(read_counts(&table, &columns, signs[0]))?;
        if counts.iter().map(|&count| u64::from(count)).sum::<u64>() > MOST_COUNTED {
            let limit = format!("{} proposals", thousands(MOST_COUNTED as usize));
            return self.report(self.plan.fault(DataFault::TooLarge { file: table.name(), limit }, span));
        }
        let band = |(referent, _)| Band {
            slots: [Slot::Absent, referent].into_iter().chain(signs.iter().copied().map(Slot::Column)).collect(),
        };
        let mut proposals = self.proposals(table, spots, dimensions, referents.into_iter().map(band).collect())?;
        proposals.counts = Some(counts);
        Some(proposals)
    }

    /// With one dimension, the first column holds it under any header.
    fn sign_columns(&mut self, table: &DataTable) -> Option<Vec<(DimensionId, usize)>> {
        match self.dimension_columns(table)? {
            columns if !columns.is_empty() => Some(columns),
            _ if self.plan.dimensions.len() > 1 => self.lacks_dimensions(table),
            _ => Some(vec![(self.plan.dimensions.first_key()?, table.first_column()?)]),
        }
    }

    fn count_column(&self, referent: &Slot, column: usize) -> CountColumn {
        let is_ignored = matches!(referent, Slot::Heading { name, .. } if self.is_left_out(Axis::Referent, name));
        CountColumn { column, is_ignored }
    }

    fn check_signs_named(&mut self, table: &DataTable, signs: &[usize]) -> Option<()> {
        let mut unnamed = table.rows().filter(|row| signs.iter().all(|&column| row.text(column).is_empty()));
        let Some(row) = unnamed.next() else { return Some(()) };
        let fault = Diagnostic::new(DataFault::UnnamedRow { what: "sign" });
        let fault = row.place(signs[0]).mark(fault, &first_of(1 + unnamed.count(), "row"));
        self.report(fault.showing(Some(table.aligned(row, signs[0]))))
    }
}

/// The column of one referent.
struct CountColumn {
    column: usize,
    /// An ignored column need not hold numbers.
    is_ignored: bool,
}

/// The cells that are not zero, with their counts. The first row and the first column are there whole, so that every
/// referent and every sign is named.
fn read_counts(table: &DataTable, columns: &[CountColumn], signs: usize) -> Result<(Vec<Spot>, Vec<u32>), Diagnostic> {
    let band_of: HashMap<usize, usize> = columns.iter().enumerate().map(|(band, it)| (it.column, band)).collect();
    let (mut spots, mut counts, mut faulty) = (Vec::new(), Vec::new(), Vec::new());
    for (index, row) in table.rows().enumerate() {
        let always = if index == 0 { columns.len() } else { columns.len().min(1) };
        let filled = row.filled().filter_map(|(column, _)| band_of.get(&column).copied());
        for band in (0..always).chain(filled.filter(|&band| band >= always)) {
            let count = parse_count(&row.text(columns[band].column));
            if count.is_none() && !columns[band].is_ignored {
                faulty.push((index, columns[band].column));
            }
            let count = count.unwrap_or(0);
            if count > 0 || band < always {
                spots.push(Spot { row: index as u32, band: band as u32 });
                counts.push(count);
            }
        }
    }
    if faulty.is_empty() { Ok((spots, counts)) } else { Err(not_counts(table, &faulty, signs)) }
}

/// One fault for all the cells that are no counts. They are mostly a row or a column of rates.
fn not_counts(table: &DataTable, faulty: &[(usize, usize)], signs: usize) -> Diagnostic {
    let rows: IndexSet<usize> = faulty.iter().map(|&(row, _)| row).collect();
    let columns: IndexSet<usize> = faulty.iter().map(|&(_, column)| column).collect();
    let (lines, names): (_, Vec<String>) = match rows.len() <= columns.len() {
        true => ("rows", rows.iter().take(MOST_LISTED).map(|&row| written(&table.row(row).text(signs))).collect()),
        false => ("columns", columns.iter().take(MOST_LISTED).map(|&column| written(table.header(column))).collect()),
    };
    let (index, column) = faulty[0];
    let row = table.row(index);
    let statement = match index > 0 && table.follows_gap(index) && faulty.len() > 1 {
        true => format!("ignore rows from {}", written(&row.first_text())),
        false => format!("ignore {lines} [{}]", names.join(", ")),
    };
    let fault = Diagnostic::new(DataFault::NotACount { found: row.text(column).into_owned(), statement });
    row.place(column).mark(fault, &first_of(faulty.len(), "cell")).showing(Some(table.aligned(row, column)))
}

/// An empty cell or a dash is 0. `3.0` is 3, but `3.000` may be three thousand.
pub fn parse_count(text: &str) -> Option<u32> {
    let number: f64 = if is_blank(text) || ["-", "–", "—"].contains(&text) { 0.0 } else { text.parse().ok()? };
    let may_be_thousands = text.rsplit_once('.').is_some_and(|(_, end)| end == "000");
    (f64::from(number as u32) == number && !may_be_thousands).then_some(number as u32)
}

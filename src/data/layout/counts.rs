//! One sign a row, with the number of people who proposed it for each referent.

use super::pattern::HeaderPattern;
use super::wide::Axis;
use super::{Band, Reader, Slot};
use crate::data::table::Row;
use crate::data::{DataFault, Grid, Proposals, Table, is_blank, is_summary};
use crate::prose::thousands;
use crate::source::Span;
use crate::spec::DimensionId;

/// Each count becomes that many votes.
const MOST_COUNTED: u64 = 1_000_000;

impl Reader<'_> {
    pub(super) fn counts(&mut self, grid: Grid, span: Span) -> Option<Proposals> {
        let statement = self.statement;
        let wanted: Vec<String> = self.dimension_headers().map(|(_, header)| header.key()).collect();
        let table = self.table(grid, |key| wanted.iter().any(|wanted| wanted == key))?;
        let (dimensions, signs): (Vec<_>, Vec<_>) = self.sign_columns(&table)?.into_iter().unzip();
        self.check_headed(&table, signs.iter().copied().min()?, Axis::Referent)?;
        let everything = [(HeaderPattern::default(), &statement.path)];
        let referents = self.named_columns(&table, Axis::Referent, &everything, &signs)?;
        // An ignored column need not hold numbers.
        let ignored =
            |slot: &Slot| matches!(slot, Slot::Heading { name, .. } if self.is_left_out(Axis::Referent, name));
        let columns: Vec<(usize, bool)> = referents.iter().map(|(name, at)| (at[0], ignored(name))).collect();
        let band = |(referent, _)| Band {
            slots: [Slot::Absent, referent].into_iter().chain(signs.iter().copied().map(Slot::Column)).collect(),
        };
        let bands: Vec<Band> = referents.into_iter().map(band).collect();
        self.check_unmerged(&table, columns.iter().filter(|(_, is_ignored)| !is_ignored).map(|&(column, _)| column))?;
        // A row with counts and no sign is a fault, so these are all the rows.
        let rows = self.used_rows(&table, &bands)?;

        let (mut counts, mut is_sound) = (Vec::new(), true);
        for row in table.rows() {
            if signs.iter().all(|&column| row.text(column).is_empty()) {
                self.diagnostics.push(row.place(signs[0]).fault(DataFault::UnnamedRow { what: "sign" }));
                is_sound = false;
            }
            is_sound &= self.check_not_total(row, &dimensions, &signs).is_some();
            for &(column, is_ignored) in &columns {
                let count = parse_count(&row.text(column));
                if count.is_none() && !is_ignored {
                    let fault = DataFault::NotACount { found: row.text(column).into_owned() };
                    self.diagnostics.push(row.place(column).fault(fault));
                    is_sound = false;
                }
                counts.push(count.unwrap_or(0));
            }
        }
        if counts.iter().map(|&count| u64::from(count)).sum::<u64>() > MOST_COUNTED {
            let limit = format!("{} proposals", thousands(MOST_COUNTED as usize));
            return self.report(self.plan.fault(DataFault::TooLarge { file: table.name(), limit }, span));
        }
        let mut proposals = self.proposals(table, rows, dimensions, bands).filter(|_| is_sound)?;
        proposals.counts = Some(counts);
        Some(proposals)
    }

    /// With one dimension, the first column holds it under any header.
    fn sign_columns(&mut self, table: &Table) -> Option<Vec<(DimensionId, usize)>> {
        match self.dimension_columns(table)? {
            columns if !columns.is_empty() => Some(columns),
            _ if self.plan.dimensions.len() > 1 => self.lacks_dimensions(table),
            _ => Some(vec![(0, table.rows().map(|row| row.columns().start).min()?)]),
        }
    }

    fn check_not_total(&mut self, row: Row, dimensions: &[DimensionId], columns: &[usize]) -> Option<()> {
        for (dimension, &column) in dimensions.iter().map(|&id| &self.plan.dimensions[id]).zip(columns) {
            let name = row.text(column);
            if is_summary(&name) && !dimension.spellings.contains_key(&dimension.key(&name)) {
                let remedy = "If it is a sign, list it in the dimension's `values`".to_owned();
                return self.report(row.place(column).fault(DataFault::Summary {
                    name: name.into(),
                    what: "sign",
                    remedy,
                }));
            }
        }
        Some(())
    }
}

/// An empty cell or a dash is 0. `3.0` is 3, but `3.000` may be three thousand.
pub fn parse_count(text: &str) -> Option<u32> {
    let number: f64 = if is_blank(text) || ["-", "–", "—"].contains(&text) { 0.0 } else { text.parse().ok()? };
    let may_be_thousands = text.rsplit_once('.').is_some_and(|(_, end)| end == "000");
    (f64::from(number as u32) == number && !may_be_thousands).then_some(number as u32)
}

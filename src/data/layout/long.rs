//! One proposal a row.

use super::reader::{Reader, all};
use crate::data::band::{Band, Slot};
use crate::data::{Grid, Proposals};
use crate::spec::Field;

impl Reader<'_> {
    pub(super) fn long(&mut self, grid: Grid) -> Option<Proposals> {
        let statement = self.statement;
        let names =
            Field::OF_ANY_TABLE.map(|(word, field)| self.statement.header_of(field).map_or(word.into(), |it| it.key()));
        let wanted: Vec<String> = self.dimension_headers().map(|(_, header)| header.key()).chain(names).collect();
        let mut table = self.table(grid, |key| wanted.iter().any(|wanted| wanted == key))?;

        let names = all(Field::OF_ANY_TABLE.into_iter().map(|(word, field)| match self.statement.header_of(field) {
            Some(header) => self.named_column(&table, header),
            None => self.diagnostics.keep(table.column(word))?.or_else(|| {
                let remedy = format!(
                    "name the column in the `data` statement, like `column {word} = \"…\"`. If the table does not \
                     have one proposal a row, `elicitc init` drafts the statement for it"
                );
                self.report(table.lacks(word, remedy))
            }),
        }));
        let attributes = all(statement.attributes.iter().map(|it| self.named_column(&table, &it.header)));
        let (dimensions, values): (Vec<_>, Vec<_>) = self.dimension_columns(&table)?.into_iter().unzip();
        if dimensions.is_empty() && statement.attributes.is_empty() {
            return self.lacks_dimensions(&table);
        }
        let names = names?;
        self.ignore_rows(&mut table, &names)?;
        let slots = [names, values, attributes?].concat().into_iter().map(Slot::Column).collect();
        let bands = vec![Band { slots }];
        let spots = self.used_spots(&table, &bands)?;
        self.proposals(table, spots, dimensions, bands)
    }
}

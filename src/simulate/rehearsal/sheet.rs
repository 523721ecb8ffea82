//! One table, in the layout of its `data` statement.

use std::collections::BTreeMap;

use super::Answers;
use super::sources::Share;
use crate::coding::SIMULATED;
use crate::spec::{Attribute, DimensionId, Field, Layout, Plan};
use crate::syntax::Name;

pub struct Column {
    pub header: String,
    pub cells: Vec<String>,
}

/// A participant and a referent, by their places in the answers.
type Pair = (usize, usize);

struct Sheet<'a> {
    plan: &'a Plan,
    answers: &'a Answers,
    share: &'a Share<'a>,
    participants: Vec<usize>,
}

pub fn columns(plan: &Plan, answers: &Answers, share: &Share) -> Vec<Column> {
    let participants = (share.turn..answers.participants.len()).step_by(share.turns).collect();
    let sheet = Sheet { plan, answers, share, participants };
    let referents = 0..answers.referents.len();
    match share.source.layout {
        Layout::Referents { cells } => {
            let bands = sheet
                .participants
                .iter()
                .map(|&it| (&answers.participants[it], referents.clone().map(|referent| (it, referent)).collect()));
            sheet.wide(Field::Referent, "{participant}", cells, bands.collect())
        }
        Layout::Participants { cells } => {
            let bands = referents.map(|it| {
                (&answers.referents[it], sheet.participants.iter().map(|&participant| (participant, it)).collect())
            });
            sheet.wide(Field::Participant, "{referent}", cells, bands.collect())
        }
        Layout::Signs { .. } => sheet.counts(),
        Layout::Proposals | Layout::Strokes(_) => sheet.long(),
    }
}

impl Sheet<'_> {
    fn long(&self) -> Vec<Column> {
        let referents = 0..self.answers.referents.len();
        let rows: Vec<Pair> =
            self.participants.iter().flat_map(|&it| referents.clone().map(move |referent| (it, referent))).collect();
        let fields = [Field::Participant, Field::Referent].into_iter().chain(self.dimensions());
        let attributes = self.share.source.attributes.iter().map(|attribute| self.attribute(attribute, &rows));
        fields.map(|field| self.column(field, &rows)).chain(attributes).collect()
    }

    /// A band is a name in the header, with the pair of each row.
    fn wide(
        &self,
        down: Field,
        placeholder: &str,
        cells: Option<DimensionId>,
        bands: Vec<(&String, Vec<Pair>)>,
    ) -> Vec<Column> {
        let mut columns = Vec::new();
        for (index, (name, rows)) in bands.iter().enumerate() {
            columns.extend((index == 0).then(|| self.column(down, rows)));
            let values = self.dimensions().map(|field| match self.column(field, rows) {
                column if cells.map(Field::Dimension) == Some(field) => {
                    Column { header: placeholder.to_owned(), ..column }
                }
                column => column,
            });
            for column in values.chain(self.share.source.attributes.iter().map(|it| self.attribute(it, rows))) {
                match column.header.to_ascii_lowercase().find(placeholder) {
                    Some(at) => {
                        let header = [&column.header[..at], name, &column.header[at + placeholder.len()..]].concat();
                        columns.push(Column { header, ..column });
                    }
                    None => columns.extend((index == 0).then_some(column)),
                }
            }
        }
        columns
    }

    fn counts(&self) -> Vec<Column> {
        let referents = &self.answers.referents;
        // There are no participants to carry the mark, so a sign that nobody proposed does.
        let mark = self.dimensions().map(|_| format!("{SIMULATED}data")).collect();
        let mut rows: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::from([(mark, vec![0; referents.len()])]);
        let counted = self.participants.iter().filter(|&&it| self.answers.participants[it].starts_with(SIMULATED));
        for pair in counted.flat_map(|&it| (0..referents.len()).map(move |referent| (it, referent))) {
            let sign = self.dimensions().map(|field| self.cell(field, pair)).collect();
            rows.entry(sign).or_insert_with(|| vec![0; referents.len()])[pair.1] += 1;
        }
        let signs = self.dimensions().enumerate().map(|(at, field)| Column {
            header: self.header(field),
            cells: rows.keys().map(|sign| sign[at].clone()).collect(),
        });
        let counts = referents.iter().enumerate().map(|(at, name)| Column {
            header: name.clone(),
            cells: rows.values().map(|counts| counts[at].to_string()).collect(),
        });
        signs.chain(counts).collect()
    }

    fn dimensions(&self) -> impl Iterator<Item = Field> {
        self.share.dimensions.iter().map(|&id| Field::Dimension(id))
    }

    fn column(&self, field: Field, rows: &[Pair]) -> Column {
        Column { header: self.header(field), cells: rows.iter().map(|&pair| self.cell(field, pair)).collect() }
    }

    fn header(&self, field: Field) -> String {
        match (self.share.source.columns.iter().find(|column| column.field == field), field) {
            (Some(stated), _) => stated.header.spelling(),
            (None, Field::Dimension(id)) => self.plan.dimensions[id].name.spelling(),
            (None, Field::Participant) => "participant".to_owned(),
            (None, _) => "referent".to_owned(),
        }
    }

    fn cell(&self, field: Field, (participant, referent): Pair) -> String {
        let Answers { participants, referents, read, values } = self.answers;
        match field {
            Field::Participant => participants[participant].clone(),
            Field::Dimension(id) => {
                read.binary_search(&id).map(|at| values[participant][referent][at].clone()).unwrap_or_default()
            }
            _ => referents[referent].clone(),
        }
    }

    /// The attribute that orders participants counts them. Any other puts them in two groups.
    fn attribute(&self, attribute: &Attribute, rows: &[Pair]) -> Column {
        let is_order = self.plan.order_by.attribute().map(Name::key) == Some(attribute.name.key());
        let cells = rows.iter().map(|&(participant, _)| match is_order {
            true => (participant + 1).to_string(),
            false => ["group A", "group B"][participant % 2].to_owned(),
        });
        Column { header: attribute.header.spelling(), cells: cells.collect() }
    }
}

//! The proposals of one file, as small integers.

use std::borrow::Cow;

use indexmap::IndexSet;

use super::band::{Band, Slot, Spot};
use super::{DataFault, DataTable, Place, Row};
use crate::diagnostic::AlignedRow;
use crate::ids::DimensionId;
use crate::name::{Case, key};
use crate::prose::thousands;
use crate::results::{FileSummary, IgnoredPart};
use crate::source::{Source, Span};

/// Each costs far more than a row does.
const MOST_TEXTS: usize = 250_000;

/// The columns in which two rows are compared for a message.
const MOST_COMPARED: usize = 200;

/// An index into `Proposals::texts`.
pub type TextId = u32;

/// The proposals of one table, or of one set of recordings, as text.
#[derive(Debug)]
pub struct Proposals {
    /// That of the `data` statement.
    pub span: Span,
    pub files: Vec<FileSummary>,
    /// None in a table of attributes.
    pub dimensions: Vec<DimensionId>,
    /// The keys of the attributes that it gives.
    pub attributes: Vec<String>,
    /// Each distinct text, once.
    pub texts: Vec<String>,
    /// In a table of counts, how many proposals each entry stands for.
    pub counts: Option<Vec<u32>>,
    /// For each entry: its participant, its referent, its values and its attributes.
    cells: Vec<TextId>,
    backing: Backing,
}

/// One cell of an entry.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    Participant,
    Referent,
    /// By its index in `Proposals::dimensions`.
    Value(usize),
    /// By its index in `Proposals::attributes`.
    Attribute(usize),
}

/// What the entries were read from, so that messages can point there.
#[derive(Debug)]
enum Backing {
    Table {
        table: Box<DataTable>,
        /// One for each entry.
        spots: Vec<Spot>,
        bands: Vec<Band>,
    },
    Records(Vec<Option<(Source, Span)>>),
}

/// One proposal that comes from somewhere other than a table.
pub struct Record {
    pub participant: String,
    /// As the data names it.
    pub referent: String,
    /// One for each of the source's dimensions, and then for each of its attributes. Empty where it is missing.
    pub values: Vec<String>,
    pub place: Option<(Source, Span)>,
}

#[derive(Default)]
struct Texts<'a>(IndexSet<Cow<'a, str>, foldhash::fast::RandomState>);

impl<'a> Texts<'a> {
    fn id(&mut self, text: Cow<'a, str>) -> TextId {
        self.0.insert_full(text).0 as TextId
    }

    fn finish(self) -> Vec<String> {
        self.0.into_iter().map(Cow::into_owned).collect()
    }
}

impl Proposals {
    /// `span` is that of the `data` statement. Repeated proposals count in the order of `records`.
    pub fn from_records(
        span: Span,
        dimensions: Vec<DimensionId>,
        attributes: Vec<String>,
        files: Vec<FileSummary>,
        records: Vec<Record>,
    ) -> Self {
        let (mut texts, mut cells, mut places) = (Texts::default(), Vec::new(), Vec::new());
        for Record { participant, referent, mut values, place } in records {
            values.resize(dimensions.len() + attributes.len(), String::new());
            cells.extend([participant, referent].into_iter().chain(values).map(|text| texts.id(text.into())));
            places.push(place);
        }
        let (texts, backing) = (texts.finish(), Backing::Records(places));
        Self { span, files, dimensions, attributes, texts, counts: None, cells, backing }
    }

    /// One entry for each of `spots`.
    pub(super) fn from_table(
        span: Span,
        dimensions: Vec<DimensionId>,
        attributes: Vec<String>,
        table: DataTable,
        spots: Vec<Spot>,
        bands: Vec<Band>,
    ) -> Result<Self, DataFault> {
        let mut texts = Texts::default();
        let mut cells = Vec::with_capacity(spots.len() * (2 + dimensions.len() + attributes.len()));
        for spot in &spots {
            let row = table.row(spot.row as usize);
            cells.extend(bands[spot.band as usize].slots.iter().map(|slot| texts.id(slot.text(row))));
            if texts.0.len() > MOST_TEXTS {
                let limit = format!("{} different names and values", thousands(MOST_TEXTS));
                return Err(DataFault::TooLarge { file: table.name(), limit });
            }
        }
        let (texts, files) = (texts.finish(), vec![table.grid.file.clone()]);
        let backing = Backing::Table { table: Box::new(table), spots, bands };
        Ok(Self { span, files, dimensions, attributes, texts, counts: None, cells, backing })
    }

    pub fn len(&self) -> usize {
        self.cells.len() / self.width()
    }

    /// The name by which messages know it.
    pub fn name(&self) -> &str {
        match &self.backing {
            Backing::Table { table, .. } => table.grid.source.name(),
            Backing::Records(_) => self.files.first().map_or("the proposals", |file| &file.name),
        }
    }

    /// What two sources have in common if they are one table, read twice in the same way.
    pub fn content(&self) -> impl Ord {
        let files: Vec<&str> = self.files.iter().map(|file| file.sha256.as_str()).collect();
        (files, &self.dimensions, &self.texts, &self.cells, &self.counts)
    }

    /// How many proposals an entry stands for.
    pub fn weight(&self, entry: usize) -> usize {
        self.counts.as_ref().map_or(1, |counts| counts[entry] as usize)
    }

    pub fn id(&self, entry: usize, part: Part) -> TextId {
        self.cells[entry * self.width() + self.offset(part)]
    }

    pub fn text(&self, entry: usize, part: Part) -> &str {
        &self.texts[self.id(entry, part) as usize]
    }

    pub fn place(&self, entry: usize, part: Part) -> Option<Place> {
        match &self.backing {
            Backing::Records(places) => places[entry].as_ref().map(|(source, span)| Place::new(source, *span)),
            Backing::Table { .. } => {
                let (_, row) = self.row(entry)?;
                Some(match self.slot(entry, part)? {
                    Slot::Column(column) => row.place(*column),
                    Slot::Heading { place, .. } => place.clone(),
                    Slot::Absent => row.place_of_row(),
                })
            }
        }
    }

    /// An entry's row under the table's header, with the columns around one of its parts.
    pub fn aligned_row(&self, entry: usize, part: Part) -> Option<AlignedRow> {
        let (table, row) = self.row(entry)?;
        let column = match *self.slot(entry, part)? {
            Slot::Column(column) | Slot::Heading { column, .. } => column,
            Slot::Absent => 0,
        };
        Some(table.aligned(row, column))
    }

    /// The rows and columns that the `data` statement left unread.
    pub fn ignored(&self) -> &[IgnoredPart] {
        match &self.backing {
            Backing::Table { table, .. } => &table.ignored,
            Backing::Records(_) => &[],
        }
    }

    pub(super) fn spot(&self, entry: usize) -> Option<Spot> {
        let Backing::Table { spots, .. } = &self.backing else { return None };
        Some(spots[entry])
    }

    /// Whether an empty row stands above a part of an entry or, if that part is in the header, an empty column before it.
    pub(super) fn follows_gap(&self, entry: usize, part: Part) -> bool {
        let Backing::Table { table, spots, .. } = &self.backing else { return false };
        if let Some(&Slot::Heading { column, .. }) = self.slot(entry, part) {
            let is_empty = |before: usize| table.header(before).is_empty() && !table.ignored_columns.contains(&before);
            return spots[entry].band != spots[0].band && column.checked_sub(1).is_some_and(is_empty);
        }
        spots[entry].row != spots[0].row && table.follows_gap(spots[entry].row as usize)
    }

    /// The first filled cell of an entry's row.
    pub(super) fn first_text(&self, entry: usize) -> Option<Cow<'_, str>> {
        Some(self.row(entry)?.1.first_text())
    }

    /// The headers of the columns in which the rows of two entries differ, whether the spec uses them or not.
    pub fn differences(&self, first: usize, second: usize) -> Vec<&str> {
        let (Some((table, first)), Some((_, second))) = (self.row(first), self.row(second)) else { return Vec::new() };
        let differs = |column| key(&first.text(column), Case::Folded) != key(&second.text(column), Case::Folded);
        let differing = table.headings.iter().take(MOST_COMPARED).filter(|heading| differs(heading.column));
        differing.map(|heading| heading.text.as_str()).collect()
    }

    fn row(&self, entry: usize) -> Option<(&DataTable, Row<'_>)> {
        let Backing::Table { table, spots, .. } = &self.backing else { return None };
        Some((table, table.row(spots[entry].row as usize)))
    }

    fn slot(&self, entry: usize, part: Part) -> Option<&Slot> {
        let Backing::Table { spots, bands, .. } = &self.backing else { return None };
        bands[spots[entry].band as usize].slots.get(self.offset(part))
    }

    fn width(&self) -> usize {
        2 + self.dimensions.len() + self.attributes.len()
    }

    fn offset(&self, part: Part) -> usize {
        match part {
            Part::Participant => 0,
            Part::Referent => 1,
            Part::Value(index) => 2 + index,
            Part::Attribute(index) => 2 + self.dimensions.len() + index,
        }
    }
}

//! Where the data is, and how it is laid out.

use crate::ids::DimensionId;
use crate::source::Span;
use crate::syntax::Name;

/// One `data` statement.
#[derive(Debug, Clone)]
pub struct DataSource {
    /// A path or a glob.
    pub path: Name,
    pub layout: Layout,
    pub sheet: Option<Name>,
    pub separator: Option<Name>,
    pub encoding: Option<Name>,
    /// From `column … = "…"`; at most one for each field.
    pub columns: Vec<Column>,
    /// From `columns […]`: the header that the file lacks.
    pub header: Option<Vec<Name>>,
    pub attributes: Vec<Attribute>,
    /// From `ignore rows` and `ignore columns`: these are not data.
    pub ignored: TableParts,
    /// From `ignore rows from`: the table ends above the row that starts with this name.
    pub ignored_from: Option<Name>,
    /// From `read rows` and `read columns`: these are data, whatever they look like.
    pub read: TableParts,
}

impl DataSource {
    /// The header that a `column` statement gives a field.
    pub fn header_of(&self, field: Field) -> Option<&Name> {
        self.columns.iter().find(|column| column.field == field).map(|column| &column.header)
    }
}

/// Some rows and columns of a table, by name.
#[derive(Debug, Clone, Default)]
pub struct TableParts {
    pub rows: Vec<Name>,
    pub columns: Vec<Name>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// One proposal a row.
    Proposals,
    /// `rows referents`. `cells` is the dimension that fills the table; without it, `column`s name patterns.
    Referents { cells: Option<DimensionId> },
    /// `rows participants`, likewise. With neither `cells` nor patterns, the file holds attributes only.
    Participants { cells: Option<DimensionId> },
    /// `rows signs`: counts only.
    Signs { span: Span },
    /// Recorded strokes, to be clustered into this dimension.
    Strokes(DimensionId),
}

#[derive(Debug, Clone)]
pub struct Column {
    pub field: Field,
    /// May hold `{participant}` or `{referent}`.
    pub header: Name,
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Participant,
    Referent,
    Dimension(DimensionId),
    // The other columns of a table of recorded points.
    Sample,
    Stroke,
    X,
    Y,
    Time,
}

impl Field {
    /// The fields that every table can have, each with its name in a spec.
    pub const OF_ANY_TABLE: [(&str, Self); 2] = [("participant", Self::Participant), ("referent", Self::Referent)];
    /// Those that only a table of recorded points can have.
    pub const OF_POINTS: [(&str, Self); 5] =
        [("sample", Self::Sample), ("stroke", Self::Stroke), ("x", Self::X), ("y", Self::Y), ("t", Self::Time)];
}

#[derive(Debug, Clone)]
pub struct Attribute {
    pub name: Name,
    pub header: Name,
}

/// What to do with several proposals by one participant for one referent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Refuse,
    First,
    All,
}

/// Who participants of the same name in several files are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Namesakes {
    /// `separate participants by file`: a different person in each file.
    Separate,
    /// `join participants by name`: one person.
    Joined,
}

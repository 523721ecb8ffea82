//! Series of headers that differ only in a name, such as `key1` to `key20`, or `Undo_hand` and `Redo_hand`.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::data::split_number;
use crate::draft::column::{Column, Columns};

const JOINTS: [char; 5] = ['_', ' ', '.', ':', '-'];

pub struct Series<'a> {
    /// The text on both sides of the name.
    pub before: &'a str,
    pub after: &'a str,
    /// By name.
    pub members: BTreeMap<&'a str, &'a Column>,
}

/// Where in a header the name stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// `key7`
    Number,
    /// `Which gesture would you use? [Undo]`
    Brackets,
    /// `Undo_gesture`
    Start,
    /// `gesture_Undo`
    End,
}

impl Split {
    /// The text before and after the name, and the name.
    fn apply(self, header: &str) -> Option<((&str, &str), &str)> {
        match self {
            Self::Number => split_number(header),
            Self::Brackets => {
                let (before, name) = header.strip_suffix(']')?.split_at(header.rfind('[')? + 1);
                Some(((before, "]"), name))
            }
            Self::Start => header.rfind(JOINTS).map(|at| (("", &header[at..]), &header[..at])),
            Self::End => header.find(JOINTS).map(|at| ((&header[..=at], ""), &header[at + 1..])),
        }
    }
}

impl Series<'_> {
    pub fn has(&self, column: &Column) -> bool {
        self.members.values().any(|member| member.is(column))
    }

    /// All its columns as one.
    pub fn pooled(&self, header: String) -> Column {
        Column::new(header, self.members.values().flat_map(|member| member.texts()))
    }
}

/// The series that share one set of names, by the way of splitting headers that explains the most columns.
pub fn series<'a>(columns: &[&'a Column]) -> Vec<Series<'a>> {
    let mut best = Vec::new();
    for split in [Split::Number, Split::Brackets, Split::Start, Split::End] {
        let found = series_by(split, columns);
        let names = found.first().map_or(0, |series| series.members.len());
        let is_clear = match split {
            Split::Number | Split::Brackets if explained(&found) * 2 > columns.len() => names > 1,
            // The export of a form has more columns of its own than questions, which it heads Q1, Q2 and so on.
            Split::Number => names > 2 && found[0].before == "Q",
            Split::Brackets => false,
            // "Zoom in" and "Zoom out" are no series, unless most other headers end in "in" and "out" too.
            Split::Start | Split::End => names > 2 && found.len() > 1 && explained(&found) * 3 > columns.len() * 2,
        };
        let is_longer = best.first().is_none_or(|series: &Series| names > series.members.len());
        if is_clear && (explained(&found), is_longer) > (explained(&best), false) {
            best = found;
        }
    }
    best
}

/// Whether most headers of a table are one series.
pub fn is_one_series(columns: &Columns) -> bool {
    columns.has_header && series(&columns.other_than(&[])).len() == 1
}

fn explained(series: &[Series]) -> usize {
    series.iter().map(|series| series.members.len()).sum()
}

fn series_by<'a>(split: Split, columns: &[&'a Column]) -> Vec<Series<'a>> {
    let mut found: IndexMap<(&str, &str), BTreeMap<&str, &Column>> = IndexMap::new();
    for &column in columns {
        if let Some((around, name)) = split.apply(&column.header) {
            found.entry(around).or_default().insert(name, column);
        }
    }
    let Some(longest) = found.values().max_by_key(|members| members.len()) else { return Vec::new() };
    let names: Vec<&str> = longest.keys().copied().collect();
    found.retain(|_, members| members.keys().eq(&names));
    found.into_iter().map(|((before, after), members)| Series { before, after, members }).collect()
}

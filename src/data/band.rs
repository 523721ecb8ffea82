//! Every layout comes down to bands: a band is the cells of a row that make one proposal. A table with one
//! proposal a row has one band, and a wide table has one for each participant or referent in its header.

use std::borrow::Cow;

use super::table::{Place, Row};

/// Where in a table an entry is.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub row: u32,
    pub band: u32,
}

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
    pub fn column(&self) -> Option<usize> {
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

//! The two sides of a wide table.

use crate::spec::Field;

/// Whom the header names, or the rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Participant,
    Referent,
}

impl Axis {
    pub fn word(self) -> &'static str {
        if self == Self::Participant { "participant" } else { "referent" }
    }

    pub fn field(self) -> Field {
        if self == Self::Participant { Field::Participant } else { Field::Referent }
    }

    pub fn other(self) -> Self {
        if self == Self::Participant { Self::Referent } else { Self::Participant }
    }
}

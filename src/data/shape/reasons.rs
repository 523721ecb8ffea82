//! What the checks find against the lines of a table.

use super::crossing::Side;

/// How many summaries may stand in a row at one edge and still be found.
pub const MOST_STACKED: usize = 4;

/// Why a line seems to be no data.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Numbers,
    Fractions,
    Words,
    Sum,
    Statistic,
    Mode,
    NearMode,
    BelowSummary,
    Excess,
    Percentages,
    Header,
    Copy,
    Legend,
    Numbering,
    Label,
    Unnumbered,
    OwnValues,
    PastGap,
}

/// For each line of a side, the first reason that was found against it.
pub type Reasons = Vec<Option<Reason>>;

impl Reason {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Numbers => "it holds numbers, where the others hold words",
            Self::Fractions => "it holds fractions, where the others hold whole numbers",
            Self::Words => "it holds words, where the others hold numbers",
            Self::Sum => "it is the sum of the others",
            Self::Statistic => "its numbers follow from the others",
            Self::Mode => "each of its cells is the most frequent of the others",
            Self::NearMode => "it holds the most frequent answers far more often than anyone else",
            Self::BelowSummary => "it follows a summary",
            Self::Excess => "it adds up to more than the number of participants that the others show",
            Self::Percentages => "its cells add up to 100, as percentages do",
            Self::Header => "it is the header again, in another order",
            Self::Copy => "it repeats the answers of another with nearly the same name",
            Self::Legend => "it lists each of the table's values once, as a legend does",
            Self::Numbering => "it numbers the rows",
            Self::Label => "such a name usually heads a summary, a trial run, or a fact about the participants",
            Self::Unnumbered => "it is not numbered like the others",
            Self::OwnValues => "none of its values occurs elsewhere in the table",
            Self::PastGap => "an empty row or column parts it from the table",
        }
    }
}

/// Notes a reason against a line, unless the spec says that it is data, or it is empty and so changes nothing.
pub fn suspect(side: Side, reasons: &mut Reasons, line: usize, reason: Reason) {
    if !side.lines[line].is_settled && side.lines[line].filled > 0 {
        reasons[line].get_or_insert(reason);
    }
}

/// The lines that hold something, and against which nothing has been found.
pub fn ordinary_lines(side: Side, reasons: &Reasons) -> Vec<usize> {
    (0..reasons.len()).filter(|&line| reasons[line].is_none() && side.lines[line].filled > 0).collect()
}

//! Tells participants from referents, by their header and their names, and by the direction in which signs agree.

use foldhash::HashMap;

use crate::draft::column::Column;
use crate::draft::words::{self, PARTICIPANT, REFERENT};

/// How much each kind of evidence counts. Names count for most, since the corner of a table may label either axis.
const BY_STEM: i32 = 4;
const BY_HEADER: i32 = 3;
const BY_IDENTIFIER: i32 = 2;
/// S1 may be a subject or a scene, and R1 a referent or a respondent, so this settles nothing by itself.
const BY_INITIAL: i32 = 1;

/// A smaller table agrees in either direction by chance.
const FEWEST_CELLS: usize = 24;

/// Names down a column, or along the header.
pub struct Axis {
    /// Each speaks for participants if it is positive, and for referents if it is negative. It is 0 if it is silent.
    by_header: i32,
    by_names: i32,
    is_numbered: bool,
    count: usize,
}

/// Which of two axes holds the participants.
pub struct Verdict {
    pub is_first: bool,
    pub is_settled: bool,
}

impl Axis {
    pub fn new(header: &str, names: &[&str]) -> Self {
        let by_header = match words::words(header).join(" ").as_str() {
            _ if PARTICIPANT.make_up(header) => BY_HEADER,
            _ if REFERENT.make_up(header) => -BY_HEADER,
            "id" | "response id" | "timestamp" | "email" => BY_IDENTIFIER,
            _ => 0,
        };
        let stem = words::stem(names.iter().copied());
        let by_names = match stem.as_deref() {
            Some("p" | "pp" | "tn" | "sub") => BY_STEM,
            Some(stem) if PARTICIPANT.make_up(stem) => BY_STEM,
            Some(stem) if stem == "q" || REFERENT.make_up(stem) => -BY_STEM,
            Some("s" | "u") => BY_INITIAL,
            Some("r" | "t" | "c") => -BY_INITIAL,
            _ => 0,
        };
        Self { by_header, by_names, is_numbered: stem.is_some(), count: names.len() }
    }

    pub fn of(column: &Column) -> Self {
        Self::new(&column.header, &column.values().collect::<Vec<_>>())
    }

    /// Whether the names themselves say what they are, as P1 to P20 do.
    pub fn has_telling_names(&self) -> bool {
        self.by_names.abs() == BY_STEM
    }

    pub fn seems_participants(&self) -> bool {
        self.by_header == BY_HEADER || (self.by_names > 0 && self.by_header >= 0)
    }
}

pub fn participants_among(first: &Axis, second: &Axis) -> Verdict {
    if first.by_header.abs() == BY_HEADER && second.by_header == -first.by_header {
        return Verdict { is_first: first.by_header > 0, is_settled: true };
    }
    let votes = [first.by_header, first.by_names, -second.by_header, -second.by_names];
    let total: i32 = votes.iter().sum();
    if total == 0 {
        // Participants are more often numbered than referents are, and there are usually more of them.
        let is_first = (first.is_numbered, first.count) >= (second.is_numbered, second.count);
        return Verdict { is_first, is_settled: false };
    }
    let is_unanimous = votes.iter().all(|vote| vote * total >= 0);
    let has_header = first.by_header != 0 || second.by_header != 0;
    // P1 may be the first prompt, if the other names are numbered too.
    let do_names_tell = total.abs() > BY_STEM || (total.abs() == BY_STEM && first.is_numbered != second.is_numbered);
    Verdict { is_first: total > 0, is_settled: is_unanimous && (has_header || do_names_tell) }
}

/// Whether the signs of a wide table agree more down its columns than along its rows, if they show a difference.
/// People agree with each other on a referent more often than they repeat themselves.
pub fn agree_down_columns(columns: &[&Column]) -> Option<bool> {
    let rows = columns.first()?.rows();
    if rows.min(columns.len()) < 3 || rows * columns.len() < FEWEST_CELLS {
        return None;
    }
    let down = agreement(columns.iter().map(|column| column.texts()));
    let along = agreement((0..rows).map(|row| columns.iter().map(move |column| column.text(row))));
    if down == along { None } else { Some(down > along) }
}

/// The share of the pairs of filled cells within a line that are equal.
fn agreement<'a>(lines: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> f64 {
    let (mut equal, mut pairs) = (0, 0);
    for line in lines {
        let mut counts: HashMap<&str, usize> = HashMap::default();
        for (earlier, text) in line.filter(|text| !text.is_empty()).enumerate() {
            let count = counts.entry(text).or_default();
            equal += *count;
            pairs += earlier;
            *count += 1;
        }
    }
    equal as f64 / pairs.max(1) as f64
}

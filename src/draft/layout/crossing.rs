//! Finds the columns of participants and referents in a table with one proposal a row.
//!
//! Those two cross: most participants meet most referents, and seldom twice. A sign does not cross with either, since
//! people neither use every sign nor avoid repeating one.

use super::roles::{self, Axis};
use crate::draft::column::{Column, Columns, combinations};
use crate::draft::question::{Inquiry, Options, Role};
use crate::draft::words::{ASIDE, PARTICIPANT, PERSONAL, REFERENT, SIGN};
use crate::syntax::quoted;

/// The search compares columns in pairs, and takes this many from the left.
const MOST_COMPARED: usize = 30;

pub struct Crossing<'a> {
    pub participant: &'a Column,
    pub referent: &'a Column,
    /// The share of all pairs of a participant and a referent that occur.
    coverage: f64,
    /// The share of the rows that do not repeat a pair.
    novelty: f64,
}

impl<'a> Crossing<'a> {
    fn new(participant: &'a Column, referent: &'a Column) -> Self {
        let pairs = combinations(&[participant, referent]) as f64;
        let possible = combinations(&[participant]) as f64 * combinations(&[referent]) as f64;
        Self { participant, referent, coverage: pairs / possible, novelty: pairs / participant.rows() as f64 }
    }

    /// The likeliest two of `candidates`, with those that the options name.
    pub fn best(candidates: &[&'a Column], columns: &'a Columns, options: &Options) -> Option<Self> {
        let choices = |given: &Option<String>| match columns.find(given.as_deref()) {
            Some(column) => (vec![column], true),
            None => (eligible(candidates, options), false),
        };
        let (participants, is_participant_given) = choices(&options.participant);
        let (referents, is_referent_given) = choices(&options.referent);

        let mut best: Option<(f64, Self)> = None;
        for &participant in &participants {
            let axis = Axis::of(participant);
            for &referent in referents.iter().filter(|referent| !referent.is(participant)) {
                let is_named = (is_participant_given || PARTICIPANT.make_up(&participant.header))
                    && (is_referent_given || REFERENT.make_up(&referent.header));
                if !is_named && !can_cross(participant, referent) {
                    continue;
                }
                let crossing = Self::new(participant, referent);
                let mut merit =
                    crossing.fit() * weight_as_participant(participant, &axis) * weight_as_referent(referent);
                let is_oriented = is_participant_given || is_referent_given;
                if !is_oriented && !roles::participants_among(&axis, &Axis::of(referent)).is_first {
                    merit *= 0.5;
                }
                if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                    best = Some((merit, crossing));
                }
            }
        }
        best.map(|(_, crossing)| crossing)
    }

    /// From 0 to 1. Repeats weigh less than gaps, since many studies ask for several proposals.
    fn fit(&self) -> f64 {
        self.coverage * self.coverage * self.novelty.sqrt()
    }

    fn is_exact(&self) -> bool {
        self.coverage >= 0.75 && self.novelty >= 0.9
    }

    /// Whether it is more than two columns of signs might show by chance.
    pub fn is_convincing(&self) -> bool {
        (self.is_exact() && self.participant.rows() > 8) || Axis::of(self.participant).seems_participants()
    }

    /// Asks about each of the two columns, unless the options or the data settle it.
    pub fn inquire(&self, candidates: &[&Column], columns: &Columns, inquiry: &mut Inquiry) {
        let is_given = |header: &Option<String>| columns.find(header.as_deref()).is_some();
        let is_participant_given = is_given(&inquiry.options.participant);
        let is_referent_given = is_given(&inquiry.options.referent);
        let verdict = roles::participants_among(&Axis::of(self.participant), &Axis::of(self.referent));
        let is_oriented = is_participant_given || is_referent_given || (verdict.is_settled && verdict.is_first);

        let mut others = eligible(candidates, inquiry.options);
        others.retain(|other| !other.is(self.participant) && !other.is(self.referent));
        let headers = || candidates.iter().map(|column| column.header.clone()).collect();
        if !(is_participant_given || (is_oriented && self.is_participant_settled(&others))) {
            let text = format!("Does {} name the participants?", described(self.participant, columns));
            inquiry.doubt_choice(text, Role::Participant, headers());
        }
        if !(is_referent_given || (is_oriented && self.is_referent_settled(&others))) {
            let text = format!("Does {} name the referents?", described(self.referent, columns));
            inquiry.doubt_choice(text, Role::Referent, headers());
        }
    }

    fn is_participant_settled(&self, others: &[&Column]) -> bool {
        let mut rivals = others.iter().filter(|other| !says_the_same(other, self.participant));
        if PARTICIPANT.make_up(&self.participant.header) {
            return !rivals.any(|rival| PARTICIPANT.make_up(&rival.header));
        }
        if Axis::of(self.participant).seems_participants() {
            return !rivals.any(|rival| Axis::of(rival).seems_participants());
        }
        let is_otherwise_headed = ASIDE.occur_in(&self.participant.header) || SIGN.occur_in(&self.participant.header);
        self.is_exact() && !is_otherwise_headed && !rivals.any(|rival| Crossing::new(rival, self.referent).is_exact())
    }

    fn is_referent_settled(&self, others: &[&Column]) -> bool {
        let header = &self.referent.header;
        if self.referent.is_headed("referent") {
            return true;
        }
        // The number of the trial crosses with the participants too, so only words or a header make a rival.
        let is_rival = |other: &&Column| {
            let crosses = !other.is_numeric()
                && can_cross(self.participant, other)
                && Crossing::new(self.participant, other).fit() >= self.fit();
            let is_headed_so = REFERENT.make_up(&other.header) && !other.follows(self.referent);
            !says_the_same(other, self.referent) && !SIGN.make_up(&other.header) && (crosses || is_headed_so)
        };
        if others.iter().any(is_rival) {
            return false;
        }
        let is_otherwise_headed = ASIDE.occur_in(header) || SIGN.occur_in(header);
        // Two or three values may be conditions, in a file that holds one referent.
        let is_plausible = !self.referent.is_numeric() && self.referent.distinct() > 3 && !is_otherwise_headed;
        REFERENT.make_up(header) || (self.is_exact() && is_plausible)
    }
}

fn eligible<'a>(candidates: &[&'a Column], options: &Options) -> Vec<&'a Column> {
    let could_name = |column: &Column| {
        if options.sign.iter().any(|header| column.is_headed(header)) {
            return false;
        }
        let is_headed_so = PARTICIPANT.make_up(&column.header) || REFERENT.make_up(&column.header);
        is_headed_so || (column.is_mostly_filled() && !column.is_measured() && !PERSONAL.make_up(&column.header))
    };
    candidates.iter().copied().filter(|column| could_name(column)).take(MOST_COMPARED).collect()
}

/// Two columns that share words hold the same kind of thing, such as signs.
fn can_cross(first: &Column, second: &Column) -> bool {
    let are_apart = first.is_numeric() || !first.shares_a_value_with(second);
    are_apart && !first.is_unique() && !second.is_unique() && !first.follows(second) && !second.follows(first)
}

/// Whether two columns are other names for the same things, as a referent's number is.
fn says_the_same(first: &Column, second: &Column) -> bool {
    first.follows(second) && second.follows(first)
}

fn weight_as_participant(column: &Column, axis: &Axis) -> f64 {
    if PARTICIPANT.make_up(&column.header) {
        100.0
    } else if axis.seems_participants() {
        4.0
    } else {
        weight_of_other_header(column)
    }
}

fn weight_as_referent(column: &Column) -> f64 {
    let weight = if column.is_headed("referent") {
        100.0
    } else if REFERENT.make_up(&column.header) {
        3.0
    } else {
        weight_of_other_header(column)
    };
    // Of a referent's name and its number, the name reads better.
    if column.is_numeric() { weight * 0.9 } else { weight }
}

fn weight_of_other_header(column: &Column) -> f64 {
    if SIGN.make_up(&column.header) || ASIDE.occur_in(&column.header) { 0.25 } else { 1.0 }
}

/// A column for a question. Without a header, only its values tell the reader which it is.
fn described(column: &Column, columns: &Columns) -> String {
    if columns.has_header {
        return format!("the column {}", quoted(&column.header));
    }
    let examples: Vec<&str> = column.values().take(3).collect();
    format!("{} ({}, …)", column.header, examples.join(", "))
}

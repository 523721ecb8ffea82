//! A table of recorded strokes, with one point a row.

use super::crossing::Crossing;
use crate::data::cell::number;
use crate::draft::column::{Column, Columns, combinations};
use crate::draft::guess::Guess;
use crate::draft::question::Inquiry;
use crate::draft::words::{self, SAMPLE, STROKE, TIME};
use crate::spec::ClusterScope;
use crate::syntax::quoted;

/// In milliseconds: how far apart devices record two points.
const USUAL_STEP: std::ops::RangeInclusive<f64> = 1.0..=1000.0;

/// `None` if the table has no coordinates, or only one place for each proposal.
pub fn guess(columns: &Columns, inquiry: &mut Inquiry) -> Option<Guess> {
    let (x, y) = coordinates(columns)?;
    let find = |field: &str, words: words::Words| {
        columns.find(Some(field)).or(columns.all.iter().find(|column| words.make_up(&column.header)))
    };
    let (sample, stroke, time) = (find("sample", SAMPLE), find("stroke", STROKE), find("t", TIME));
    let taken: Vec<&Column> = [Some(x), Some(y), sample, stroke, time].into_iter().flatten().collect();
    let candidates = columns.other_than(&taken);
    let crossing = Crossing::best(&candidates, columns, inquiry.options)?;
    let Crossing { participant, referent, .. } = crossing;
    if combinations(&[participant, referent]) * 2 > x.rows() && stroke.is_none() {
        return None;
    }
    crossing.inquire(&candidates, columns, inquiry);

    let mut guess = Guess::of_strokes(scope(referent, inquiry));
    for (field, column) in [("participant", participant), ("referent", referent), ("x", x), ("y", y)] {
        guess.name_column(field, &column.header);
    }
    // The participant is the same throughout a recording, so that column can stand in for one that is lacking.
    guess.name_column("sample", &sample.unwrap_or(participant).header);
    guess.name_column("stroke", &stroke.unwrap_or(participant).header);
    if sample.is_none() {
        let remedy = "If not, give `column sample` the column that numbers the repetitions.";
        inquiry.doubt("Did each participant draw each referent only once?".to_owned(), remedy);
    }
    if stroke.is_none() {
        let remedy = "If not, give `column stroke` the column that numbers the strokes.";
        inquiry.doubt("Is each recording a single stroke?".to_owned(), remedy);
    }
    if let Some(time) = time {
        guess.name_column("t", &time.header);
        if !seems_milliseconds(time) {
            let text = format!("Is {} in milliseconds?", quoted(&time.header));
            inquiry.doubt(text, "If not, convert that column, or times and speeds will be wrong.");
        }
    }
    guess.leave_unread(candidates.into_iter().filter(|column| !column.is(participant) && !column.is(referent)));
    Some(guess)
}

/// Two columns of numbers whose headers differ only in the words x and y.
fn coordinates(columns: &Columns) -> Option<(&Column, &Column)> {
    let with_word = |letter: &'static str| {
        let has_letter = move |column: &&Column| words::words(&column.header).iter().any(|word| word == letter);
        columns.all.iter().filter(|column| column.is_numeric()).find(has_letter)
    };
    let x = columns.find(Some("x")).or(with_word("x"))?;
    let twin: Vec<String> =
        words::words(&x.header).iter().map(|word| if word == "x" { "y" } else { word }.into()).collect();
    let y = columns.all.iter().find(|column| words::words(&column.header) == twin)?;
    (x.is_numeric() && y.is_numeric()).then_some((x, y))
}

fn scope(referent: &Column, inquiry: &mut Inquiry) -> ClusterScope {
    let text = "Was each referent a given shape for participants to draw?";
    let remedy = "If they invented their own, write `cluster across referents`, so that referents can share a sign.";
    if referent.distinct() == 1 || inquiry.holds(text.to_owned(), remedy) {
        ClusterScope::WithinReferents
    } else {
        ClusterScope::AcrossReferents
    }
}

fn seems_milliseconds(time: &Column) -> bool {
    let times: Vec<f64> = time.texts().filter_map(number).collect();
    let steps: Vec<f64> = times.windows(2).map(|pair| pair[1] - pair[0]).filter(|&step| step > 0.0).collect();
    steps.iter().filter(|step| USUAL_STEP.contains(step)).count() * 2 >= steps.len()
}

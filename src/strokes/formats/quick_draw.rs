//! The lines of Google's Quick, Draw! data set: one JSON object for each drawing.

use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::{Fields, Input, Recording, all, in_range};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Span;
use crate::spec::Field;
use crate::strokes::fault::StrokeFault;
use crate::strokes::gesture::{Gesture, RawPoint};

const FORMAT: &str = "Quick, Draw! data, with one drawing on each line";

#[derive(Deserialize)]
struct Line {
    /// For each stroke: its x values, its y values, and perhaps its times.
    drawing: Vec<Vec<Vec<f64>>>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

pub fn read(input: &Input) -> Result<Vec<Recording>, Diagnostics> {
    let text = input.source.text();
    if is_other_json(text) {
        return Err(input.fault(StrokeFault::OtherJson, Span::default()).into());
    }
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        if !line.trim().is_empty() {
            lines.push(Span::from(start..start + line.len()));
        }
        start += line.len();
    }
    all(lines.into_par_iter().map(|span| recording(input, span)).collect::<Vec<_>>())
}

/// Whether the first line is a drawing, sound or not, whose strokes are lists of lists.
pub fn starts_with_drawing(text: &str) -> bool {
    let Some(first_line) = text.trim_start().split(['\n', '\r']).next() else { return false };
    let Ok(line) = serde_json::from_str::<Value>(first_line) else { return false };
    line["drawing"].is_array() && (line["drawing"][0][0].is_array() || line["drawing"][0][0].is_null())
}

/// Whether a text starts with sound JSON that is no drawing. Such a file is not damaged, but of another kind.
fn is_other_json(text: &str) -> bool {
    let first_value = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().next();
    matches!(first_value, Some(Ok(_))) && !starts_with_drawing(text)
}

fn recording(input: &Input, span: Span) -> Result<Recording, Diagnostic> {
    let line: Line = serde_json::from_str(input.source.slice(span).trim_end()).map_err(|error| {
        let (at, cause) = (span.start + error.column().saturating_sub(1), error.to_string());
        let cause = cause.split(" at line ").next().unwrap_or_default().to_owned();
        input.fault(StrokeFault::Malformed { format: FORMAT, cause }, (at..at + 1).into())
    })?;
    let mut fields = Fields::default();
    for (name, value) in line.fields.iter().filter(|(_, value)| !value.is_null()) {
        fields.add(name, &value.as_str().map_or_else(|| value.to_string(), String::from));
    }
    let strokes: Result<Vec<_>, _> = line.drawing.iter().map(|axes| stroke(axes)).collect();
    Ok(Recording {
        // The data set does not say who drew what, so each drawing counts as another person's.
        participant: input.name(&fields, Field::Participant, "key_id", span)?,
        referent: input.name(&fields, Field::Referent, "word", span)?,
        sample: input.sample(
            &fields,
            span,
            &["timestamp", "key_id"].map(|name| fields.get(name).unwrap_or_default()),
        )?,
        gesture: Gesture::new(&strokes.map_err(|fault| input.fault(fault, span))?),
        place: (input.source.clone(), span),
    })
}

fn stroke(axes: &[Vec<f64>]) -> Result<Vec<RawPoint>, StrokeFault> {
    match axes {
        [] => Ok(Vec::new()),
        // Nothing says which of four lists is the time, and another may be a third dimension.
        [_, _, _, _, ..] => Err(StrokeFault::OtherJson),
        [x, y, rest @ ..] if axes.iter().all(|axis| axis.len() == x.len()) => {
            let time = |index: usize| rest.first().map(|times| in_range(times[index])).transpose();
            let point = |index| Ok(RawPoint { x: in_range(x[index])?, y: in_range(y[index])?, time: time(index)? });
            (0..x.len()).map(point).collect()
        }
        _ => {
            let cause = "a stroke's lists of x, y and time differ in length".to_owned();
            Err(StrokeFault::Malformed { format: FORMAT, cause })
        }
    }
}

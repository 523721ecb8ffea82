//! InkML, the W3C's format for digital ink.
//!
//! Each labelled group of traces is a recording. A document with no such group is one as a whole.

mod context;
mod element;
mod trace;

use std::collections::{HashMap, HashSet};

use quick_xml::events::BytesStart;

use self::context::{Channel, Channels, Context};
use self::element::{Element, Index};
use super::depth::Depth;
use super::xml::Xml;
use super::{Fields, Input, Recording};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::spec::Field;
use crate::strokes::gesture::{Gesture, RawPoint};

const TRUTH: &str = "truth";

/// Views let a small file stand for a huge one. Its recordings may be this many times its own size.
const MOST_GROWTH: usize = 20;

struct Ink<'a> {
    input: &'a Input<'a>,
    index: Index<'a>,
    contexts: HashMap<Span, Context<'a>>,
    /// The type of the annotation that names the referent.
    label: &'a str,
    /// In millimetres: the unit of the document's first trace, in which all its lengths are given.
    unit: Option<f64>,
    /// In bytes of the file: how much more the recordings may hold.
    room: usize,
    recordings: Vec<Recording>,
}

/// Reads the `<ink>` that has just started.
pub fn read(xml: &mut Xml, tag: &BytesStart) -> Result<Vec<Recording>, Diagnostic> {
    let input = xml.input;
    let document = Element::read(xml, tag)?;
    let index = Index::new(input, &document);
    let mut ink = Ink {
        input,
        contexts: context::of_traces(&document, &index)?,
        index,
        label: input.header(Field::Referent, TRUTH),
        unit: None,
        room: MOST_GROWTH * (xml.span.end - document.span.start),
        recordings: Vec::new(),
    };
    ink.collect(&document, &Fields::default())?;
    Ok(ink.recordings)
}

impl<'a> Ink<'a> {
    /// Adds the innermost labelled groups. Each inherits the annotations of those around it.
    fn collect(&mut self, group: &'a Element, outer: &Fields) -> Result<(), Diagnostic> {
        let fields = annotations(group).over(outer);
        let mut labelled: Vec<&Element> = parts(group).filter(|part| self.holds_label(part)).collect();
        if group.is("ink") && fields.get(self.label).is_some() {
            // In a labelled document, an empty outermost group is only a heading.
            labelled.retain(|part| part.is("traceView") || parts(part).next().is_some());
        }
        if labelled.is_empty() {
            return self.record(group, &fields);
        }
        for part in labelled {
            self.collect(part, &fields)?;
        }
        Ok(())
    }

    fn holds_label(&self, group: &Element) -> bool {
        annotations(group).get(self.label).is_some() || parts(group).any(|part| self.holds_label(part))
    }

    fn record(&mut self, group: &'a Element, fields: &Fields) -> Result<(), Diagnostic> {
        let (input, span) = (self.input, group.span);
        let traces = self.traces_of(group)?;
        let gesture = self.gesture(&traces)?;
        let number = (self.recordings.len() + 1).to_string();
        self.recordings.push(Recording {
            participant: input.name(fields, Field::Participant, "writer", span)?,
            referent: input.name(fields, Field::Referent, TRUTH, span)?,
            sample: input.sample(fields, span, &[input.file_stem(), &number])?,
            gesture,
            place: (input.source.clone(), span),
        });
        Ok(())
    }

    /// The traces in a group and in all that it views, each once and in the order of the file. Hovering is left out.
    fn traces_of(&mut self, group: &'a Element) -> Result<Vec<&'a Element>, Diagnostic> {
        let mut traces = Vec::new();
        let mut seen = HashSet::new();
        let mut waiting = vec![group];
        while let Some(element) = waiting.pop() {
            if !seen.insert(element.span) {
                continue;
            }
            let unsupported = |what| self.index.unsupported(element, what);
            let has = |attribute| element.attributes.get(attribute).is_some();
            if has("priorRef") {
                return Err(unsupported("traces that continue others"));
            }
            if has("from") || has("to") {
                return Err(unsupported("views of part of a trace"));
            }
            let size = element.span.range().len() + element.text.len();
            self.room = self.room.checked_sub(size).ok_or_else(|| unsupported("so many views of the same traces"))?;
            if element.is("trace") && element.attributes.get("type") != Some("penUp") {
                traces.push(element);
            }
            waiting.extend(parts(element));
            waiting.extend(self.index.follow(element, "traceDataRef")?);
        }
        traces.sort_by_key(|trace| trace.span);
        Ok(traces)
    }

    fn gesture(&mut self, traces: &[&'a Element]) -> Result<Option<Gesture>, Diagnostic> {
        let mut depth = Depth::new(self.input.statement, "Z");
        let (mut written, mut measured) = (Vec::new(), Vec::new());
        let mut unanchored = 0;
        for trace in traces {
            let fault = |fault| self.input.fault(fault, trace.span);
            let context = self.contexts.get(&trace.span).copied().unwrap_or_default();
            let channels = context.channels(&self.index)?;
            let mut points = Vec::new();
            for (point, z) in trace::decode(&trace.text, &channels).map_err(fault)? {
                depth.check(z).map_err(fault)?;
                points.push(point);
            }

            self.unit = self.unit.or(channels.x.and_then(|x| x.unit));
            let mut stroke = in_units(&points, &channels, self.unit);
            let first_time = stroke.first().and_then(|point| point.time);
            let start = match (channels.time_origin, self.index.number(trace, "timeOffset")?) {
                (Some(origin), _) => origin,
                // Some writers state the offset, and count it into the times as well.
                (None, Some(offset)) if first_time != Some(offset) => context.start(&self.index)? + offset,
                (None, _) => context.start(&self.index)?,
            };
            for point in &mut stroke {
                point.time = point.time.map(|time| time + start);
            }
            if first_time == Some(0.0) && start == 0.0 && channels.time_origin.is_none() {
                unanchored += usize::from(trace.attributes.get("timeOffset").is_none());
            }
            written.push(points);
            measured.push(stroke);
        }
        if unanchored > 1 {
            // Each of these traces has a clock of its own, so the time between them is not known.
            for point in measured.iter_mut().flatten() {
                point.time = None;
            }
        }
        Ok(Gesture::converted(&measured, &written))
    }
}

/// Points with their times in milliseconds, and their lengths in `unit` millimetres.
fn in_units(points: &[RawPoint], channels: &Channels, unit: Option<f64>) -> Vec<RawPoint> {
    let step = |channel: Option<Channel>, unit: f64| match channel {
        Some(channel) => channel.unit.unwrap_or(unit) / unit / channel.resolution,
        None => 1.0,
    };
    let unit = unit.unwrap_or(1.0);
    let (x, y, time) = (step(channels.x, unit), step(channels.y, unit), step(channels.time, 1.0));
    let convert = |point: &RawPoint| RawPoint { x: point.x * x, y: point.y * y, time: point.time.map(|it| it * time) };
    points.iter().map(convert).collect()
}

/// The traces, groups and views that lie directly in an element. Definitions count only where they are referred to.
fn parts(element: &Element) -> impl Iterator<Item = &Element> {
    element.children.iter().filter(|child| child.is("trace") || child.is("traceGroup") || child.is("traceView"))
}

fn annotations(group: &Element) -> Fields {
    let mut fields = Fields::default();
    for annotation in group.children.iter().filter(|child| child.is("annotation")) {
        fields.add(annotation.attributes.get("type").unwrap_or("annotation"), &annotation.text);
    }
    fields
}

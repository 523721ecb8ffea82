//! What the numbers in a trace mean: their channels, their units, and the moment from which their times count.

use std::collections::HashMap;

use super::element::{Element, Index};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// Contexts and time stamps each build on another. A longer chain than this goes round in a circle.
const LONGEST_CHAIN: usize = 64;

const MILLIMETRES: [(&str, f64); 7] = [
    ("m", 1000.0),
    ("cm", 10.0),
    ("mm", 1.0),
    ("himetric", 0.01),
    ("in", 25.4),
    ("pt", 25.4 / 72.0),
    ("pc", 25.4 / 6.0),
];
const MILLISECONDS: [(&str, f64); 5] = [("s", 1000.0), ("ms", 1.0), ("us", 1e-3), ("µs", 1e-3), ("ns", 1e-6)];

/// The elements that are in force for a trace.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    format: Option<&'a Element>,
    source: Option<&'a Element>,
    timestamp: Option<&'a Element>,
}

/// One of the values that each point has.
#[derive(Clone, Copy)]
pub struct Channel {
    /// Its place among the point's values.
    pub position: usize,
    /// -1 if it grows against the usual direction, and else 1.
    pub direction: f64,
    /// How many steps of its values make one unit.
    pub resolution: f64,
    /// In millimetres or milliseconds: the size of that unit, if the file gives one.
    pub unit: Option<f64>,
}

pub struct Channels {
    pub x: Option<Channel>,
    pub y: Option<Channel>,
    pub z: Option<Channel>,
    pub time: Option<Channel>,
    /// The moment from which times count, if the format names one. Otherwise they count from the start of each trace.
    pub time_origin: Option<f64>,
}

/// The context of each trace in a document, by the trace's place.
pub fn of_traces<'a>(document: &'a Element, index: &Index<'a>) -> Result<HashMap<Span, Context<'a>>, Diagnostic> {
    // Many writers define one format, and never refer to it.
    let elements = document.descendants();
    let first = |name| elements.iter().copied().find(|element| element.is(name));
    let mut usual = Context::default();
    if elements.iter().filter(|element| element.is("traceFormat")).count() == 1 {
        usual = Context { format: first("traceFormat"), source: first("inkSource"), timestamp: None };
    }
    let mut contexts = HashMap::new();
    assign(document, usual, index, &mut contexts)?;
    Ok(contexts)
}

fn assign<'a>(
    parent: &'a Element,
    mut current: Context<'a>,
    index: &Index<'a>,
    contexts: &mut HashMap<Span, Context<'a>>,
) -> Result<(), Diagnostic> {
    // A context among the traces holds for those that follow it. One among the definitions waits to be referred to.
    let takes_effect = !parent.is("definitions");
    for child in &parent.children {
        if child.is("context") && takes_effect {
            current = current.changed_by(child, index)?;
        } else if child.is("traceFormat") && takes_effect {
            current.format = Some(child);
        } else if child.is("trace") {
            contexts.insert(child.span, current.of(child, index)?);
        } else if child.is("traceGroup") || child.is("definitions") {
            assign(child, current.of(child, index)?, index, contexts)?;
        }
    }
    Ok(())
}

impl<'a> Context<'a> {
    /// The context of a trace or a group that lies in this one.
    fn of(self, element: &'a Element, index: &Index<'a>) -> Result<Self, Diagnostic> {
        if element.attributes.get("contextRef").is_some() { self.changed_by(element, index) } else { Ok(self) }
    }

    /// This context, with what `element` and the contexts that it builds on say.
    fn changed_by(mut self, element: &'a Element, index: &Index<'a>) -> Result<Self, Diagnostic> {
        for link in chain(element, "contextRef", index)?.into_iter().rev() {
            if link.attributes.get("contextRef").is_some_and(|id| id.trim_start_matches('#') == "DefaultContext") {
                self = Self::default();
            }
            if !link.is("context") {
                continue;
            }
            if let Some(source) = link.child("inkSource").or(index.follow(link, "inkSourceRef")?) {
                self.source = Some(source);
                self.format = source.child("traceFormat").or(self.format);
            }
            self.format = link.child("traceFormat").or(index.follow(link, "traceFormatRef")?).or(self.format);
            self.timestamp = link.child("timestamp").or(index.follow(link, "timestampRef")?).or(self.timestamp);
        }
        Ok(self)
    }

    /// In milliseconds: the moment from which a trace's `timeOffset` counts.
    pub fn start(&self, index: &Index<'a>) -> Result<f64, Diagnostic> {
        self.timestamp.map_or(Ok(0.0), |timestamp| moment(timestamp, index))
    }

    pub fn channels(&self, index: &Index<'a>) -> Result<Channels, Diagnostic> {
        let mut channels = Channels { x: None, y: None, z: None, time: None, time_origin: None };
        let Some(format) = self.format else {
            let plain = |position| Some(Channel { position, direction: 1.0, resolution: 1.0, unit: None });
            return Ok(Channels { x: plain(0), y: plain(1), ..channels });
        };
        let listed = format.descendants().into_iter().filter(|element| element.is("channel"));
        for (position, element) in listed.enumerate() {
            let channel = |units| self.channel(element, position, units, index).map(Some);
            match element.attributes.get("name").map(str::to_ascii_uppercase).as_deref() {
                Some("X") => channels.x = channel(&MILLIMETRES)?,
                Some("Y") => channels.y = channel(&MILLIMETRES)?,
                Some("Z") => channels.z = channel(&MILLIMETRES)?,
                Some("T") => {
                    channels.time = channel(&MILLISECONDS)?;
                    if let Some(timestamp) = index.follow(element, "respectTo")? {
                        channels.time_origin = Some(moment(timestamp, index)?);
                    }
                }
                _ => {}
            }
        }
        Ok(channels)
    }

    fn channel(
        &self,
        element: &Element,
        position: usize,
        known_units: &[(&str, f64)],
        index: &Index,
    ) -> Result<Channel, Diagnostic> {
        let size_of = |unit: &str| known_units.iter().find(|(name, _)| *name == unit).map(|&(_, size)| size);
        let mut channel = Channel {
            position,
            direction: if element.attributes.get("orientation") == Some("-ve") { -1.0 } else { 1.0 },
            resolution: 1.0,
            unit: element.attributes.get("units").and_then(size_of),
        };
        // Windows writes a resolution of 0 where it knows none.
        if let Some(property) = self.resolution_of(element)
            && let Some(resolution) = index.number(property, "value")?.filter(|&value| value > 1e-6)
        {
            let unit = property.attributes.get("units").and_then(|units| size_of(units.trim_start_matches("1/")));
            channel.resolution = resolution;
            channel.unit = unit.or(channel.unit);
        }
        Ok(channel)
    }

    fn resolution_of(&self, channel: &Element) -> Option<&'a Element> {
        self.source?.child("channelProperties")?.children.iter().find(|property| {
            property.attributes.get("name") == Some("resolution")
                && property.attributes.get("channel") == channel.attributes.get("name")
        })
    }
}

/// The time of a `<timestamp>`, in milliseconds.
fn moment<'a>(timestamp: &'a Element, index: &Index<'a>) -> Result<f64, Diagnostic> {
    let mut offset = 0.0;
    for link in chain(timestamp, "timestampRef", index)? {
        offset += index.number(link, "timeOffset")?.unwrap_or(0.0);
        if let Some(time) = index.number(link, "time")? {
            return Ok(time + offset);
        }
        if let Some(text) = link.attributes.get("timeString") {
            // A time without a zone is in the same zone as the document's other times.
            let time = text.parse::<jiff::Timestamp>().or_else(|_| format!("{text}Z").parse());
            let time = time.map_err(|_| index.malformed(link, format!("\"{text}\" is not a date and a time")))?;
            return Ok(time.as_millisecond() as f64 + offset);
        }
    }
    Ok(offset)
}

/// An element, the one that its `attribute` refers to, and so on.
fn chain<'a>(first: &'a Element, attribute: &str, index: &Index<'a>) -> Result<Vec<&'a Element>, Diagnostic> {
    let mut links = vec![first];
    while let Some(next) = index.follow(links[links.len() - 1], attribute)? {
        if links.len() == LONGEST_CHAIN {
            return Err(index.malformed(first, format!("`{attribute}` leads through over {LONGEST_CHAIN} elements")));
        }
        links.push(next);
    }
    Ok(links)
}

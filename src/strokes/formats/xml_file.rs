//! Finds the recordings in an XML file, in either of the two formats.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::xml::{Xml, is};
use super::{Input, Recording, gesture_log, inkml};
use crate::diagnostic::Diagnostic;

/// Reads every `<Gesture>` and `<ink>` in the file, whatever elements wrap them.
pub fn read(input: &Input) -> Result<Vec<Recording>, Diagnostic> {
    let mut xml = Xml::new(input);
    let mut recordings = Vec::new();
    loop {
        match xml.next()? {
            Event::Start(tag) if is(&tag, "Gesture") => recordings.push(gesture_log::read(&mut xml, &tag, false)?),
            Event::Empty(tag) if is(&tag, "Gesture") => recordings.push(gesture_log::read(&mut xml, &tag, true)?),
            Event::Start(tag) if is(&tag, "ink") => recordings.extend(inkml::read(&mut xml, &tag)?),
            Event::Eof => return Ok(recordings),
            _ => {}
        }
    }
}

/// Whether a text has an element that `read` would take for a recording.
pub fn has_recordings(text: &str) -> bool {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if is(&tag, "Gesture") || is(&tag, "ink") => return true,
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

//! Between byte offsets and an editor's positions.

use serde::{Deserialize, Serialize};

use crate::source::{Source, Span};

/// A place between two characters of a text, as JavaScript and the Language Server Protocol count it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counted from 0.
    pub line: u32,
    /// In UTF-16 code units, counted from 0.
    pub character: u32,
}

/// A part of a text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Range {
    /// Before its first character.
    pub start: Position,
    /// After its last character.
    pub end: Position,
}

pub struct Lines {
    source: Source,
    /// The offset at which each line starts.
    starts: Vec<usize>,
    /// Whether the editor counts a byte order mark before the text.
    marked: bool,
}

impl Lines {
    pub fn new(source: &Source, marked: bool) -> Self {
        let text = source.text();
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { source: source.clone(), starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect(), marked }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub fn offset(&self, position: Position) -> usize {
        let text = self.source.text();
        let Some(&start) = self.starts.get(position.line as usize) else { return text.len() };
        let mut units = self.units_before(position.line as usize);
        for (length, character) in text[start..].char_indices() {
            units += character.len_utf16();
            if units > position.character as usize || matches!(character, '\n' | '\r') {
                return start + length;
            }
        }
        text.len()
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let units = self.source.slice((self.starts[line]..offset).into()).encode_utf16().count();
        Position { line: line as u32, character: (self.units_before(line) + units) as u32 }
    }

    fn units_before(&self, line: usize) -> usize {
        usize::from(self.marked && line == 0)
    }
}

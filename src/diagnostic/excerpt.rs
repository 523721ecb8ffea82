//! The part of a file that a diagnostic shows.

use std::iter::repeat_n;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use crate::prose::{is_terminal_control, printable};
use crate::source::{Source, Span};

/// Bytes shown on each side of a label, and of the label itself. A row of a wide table has thousands.
const CONTEXT: usize = 50;
const LONGEST_LABEL: usize = 100;

/// The labelled lines of one source, cut to fit a terminal and free of control characters.
#[derive(Debug)]
pub struct Excerpts {
    name: String,
    windows: Vec<Window>,
    /// Where each label lies in the windows, laid end to end.
    pub spans: Vec<SourceSpan>,
}

/// What is shown of one line.
#[derive(Debug)]
struct Window {
    /// Counted from 0.
    line: usize,
    /// The column at which each label starts in the whole line, by its offset in the windows.
    columns: Vec<(usize, usize)>,
    /// Where it starts in the windows.
    offset: usize,
    text: String,
}

impl Excerpts {
    pub fn new(source: &Source, spans: &[Span]) -> Self {
        let spans: Vec<Span> = spans.iter().map(|&span| first_line_of(source.text(), span)).collect();
        let mut excerpts = Self {
            name: printable(source.name()),
            windows: Vec::new(),
            spans: vec![SourceSpan::from(0..0); spans.len()],
        };
        let mut order: Vec<usize> = (0..spans.len()).collect();
        order.sort_by_key(|&label| spans[label]);
        let line_start = |&label: &usize| line_around(source.text(), spans[label].start).start;
        for labels in order.chunk_by(|a, b| line_start(a) == line_start(b)) {
            excerpts.add_line(source, labels.iter().map(|&label| (label, spans[label])));
        }
        excerpts
    }

    /// Adds a window with the text around each label, given by its index and its span, from left to right.
    fn add_line(&mut self, source: &Source, labels: impl Iterator<Item = (usize, Span)>) {
        let text = source.text();
        let offset = self.windows.last().map_or(0, |last| last.offset + last.text.len() + 1);
        let mut window = Window { line: 0, columns: Vec::new(), offset, text: String::new() };
        let (mut copied, mut line_end) = (0, 0);
        for (label, span) in labels {
            let line = line_around(text, span.start);
            if window.columns.is_empty() {
                (window.line, copied, line_end) = (source.line(span.start) - 1, line.start, line.end);
            }
            let from = text.floor_char_boundary(span.start.saturating_sub(CONTEXT)).max(copied);
            let to = text.floor_char_boundary(span.end + CONTEXT).clamp(from, line.end);
            if from > copied {
                window.text.push('…');
            }
            let start = offset + window.text.len() + span.start - from;
            window.text.extend(text[from..to].chars().flat_map(blanked));
            window.columns.push((start, text[line.start..span.start].chars().count()));
            self.spans[label] = (start, span.range().len()).into();
            copied = to;
        }
        if copied < line_end {
            window.text.push('…');
        }
        self.windows.push(window);
    }
}

impl SourceCode for Excerpts {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let window = self.windows.iter().rfind(|window| window.offset <= span.offset());
        let window = window.ok_or(MietteError::OutOfBounds)?;
        let column = window.columns.iter().find(|(start, _)| *start == span.offset());
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            window.text.as_bytes(),
            (window.offset, window.text.len()).into(),
            window.line,
            column.map_or(0, |&(_, column)| column),
            0,
        )))
    }
}

/// The character itself, or as many spaces as it has bytes, so that offsets hold.
fn blanked(character: char) -> impl Iterator<Item = char> {
    if is_terminal_control(character) { repeat_n(' ', character.len_utf8()) } else { repeat_n(character, 1) }
}

fn line_around(text: &str, offset: usize) -> Span {
    let start = text[..offset].rfind(['\n', '\r']).map_or(0, |index| index + 1);
    let end = text[offset..].find(['\n', '\r']).map_or(text.len(), |index| offset + index);
    Span { start, end }
}

fn first_line_of(text: &str, span: Span) -> Span {
    let start = text.floor_char_boundary(span.start);
    let end = span.end.clamp(start, line_around(text, start).end).min(start + LONGEST_LABEL);
    Span { start, end: text.floor_char_boundary(end) }
}

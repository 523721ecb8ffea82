//! CSV, TSV and their kin.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use foldhash::HashMap;

use super::grid::{Cells, Format};
use crate::data::DataFault;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

const USUAL_SEPARATORS: [u8; 4] = *b",;\t|";
const SAMPLE_BYTES: usize = 16 << 10;

/// The text of a file. A byte order mark overrides `encoding`.
pub fn decode(name: &str, bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Source, Diagnostic> {
    let (text, encoding, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let source = Source::new(name, text.trim_start_matches('\u{FEFF}'));
    // Zeros are valid UTF-8, but they mean UTF-16 without its mark, or no text at all.
    match source.text().find('\0').or_else(|| source.text().find('\u{FFFD}').filter(|_| malformed)) {
        Some(at) => {
            let fault = DataFault::WrongEncoding { file: name.to_owned(), encoding: encoding.name() };
            Err(Diagnostic::new(fault).at(&source, (at..at).into(), "first seen here"))
        }
        None => Ok(source),
    }
}

pub fn split(source: &Source, separator: Option<u8>) -> Result<(Cells, Format), Diagnostic> {
    let text = source.text();
    let (announced, skipped) = announced_separator(text).unzip();
    let skipped = skipped.unwrap_or(0);
    let body = &text.as_bytes()[skipped..];
    let separator = separator.or(announced).unwrap_or_else(|| find_separator(body));
    let unclosed = |at: usize| Diagnostic::new(DataFault::UnclosedQuote).at(source, (at..at + 1).into(), "");
    let too_large = |limit| Diagnostic::new(DataFault::TooLarge { file: source.name().to_owned(), limit });

    let mut reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body);
    let (mut cells, mut record) = (Cells::default(), csv::ByteRecord::new());
    // Each piece of a cell that may have swallowed rows, by the column that it would then be in.
    let mut swallowed: HashMap<(usize, &str), usize> = HashMap::default();
    // Reading from memory, with rows of any length, cannot fail.
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        let position = skipped + record.position().map_or(0, |position| position.byte() as usize);
        let row_start = text.len() - text[position..].trim_start_matches(['\r', '\n']).len();
        let (mut start, mut spans_lines) = (row_start, None);
        for (column, field) in record.iter().enumerate() {
            let mut end = start + field.len();
            if text.as_bytes().get(start) == Some(&b'"') {
                end = end_of_quoted(text, start, separator).ok_or_else(|| unclosed(start))?;
                if spans_lines.is_none() && text[start..end].contains(['\r', '\n']) {
                    spans_lines = Some(start);
                }
            }
            let (content, escaped) = content(text, start..end).ok_or_else(|| unclosed(row_start))?;
            if !content.is_empty() {
                cells.push(column, content, escaped).map_err(too_large)?;
            }
            start = end + 1;
        }
        // Two stray quotation marks make one cell of all the rows between them.
        let is_row = |line: &str| line.is_empty() || line.split(char::from(separator)).count() == record.len();
        if let Some(quote) = spans_lines
            && text[row_start..start - 1].split(['\r', '\n']).all(is_row)
        {
            for line in text[quote..start - 1].split(['\r', '\n']).skip(1) {
                for (column, piece) in line.split(char::from(separator)).enumerate() {
                    swallowed.entry((column, piece.trim().trim_matches('"'))).or_insert(quote);
                }
            }
        }
        cells.end_row(record.len());
    }
    // A note of several lines can have as many separators as a row by chance, but not the table's names or values.
    if !swallowed.is_empty()
        && let Some(&quote) = cells.iter().find_map(|(column, span)| swallowed.get(&(column, &text[span])))
    {
        return Err(unclosed(quote));
    }
    Ok((cells, Format::Delimited(separator)))
}

/// The separator of Excel's opening line `sep=;`, and that line's length.
fn announced_separator(text: &str) -> Option<(u8, usize)> {
    match text.as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, b'\r' | b'\n', ..] => Some((*separator, 5)),
        [b'"', b's', b'e', b'p', b'=', separator, b'"', b'\r' | b'\n', ..] => Some((*separator, 7)),
        _ => None,
    }
}

fn find_separator(bytes: &[u8]) -> u8 {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let candidates: Vec<u8> = USUAL_SEPARATORS.into_iter().filter(|it| sample.contains(it)).collect();
    let lines = sample.split(|byte| b"\r\n".contains(byte)).rev().skip(1).filter(|line| !line.is_empty());
    let in_every_line: Vec<u8> =
        candidates.iter().copied().filter(|it| lines.clone().all(|line| line.contains(it))).collect();
    // Sniffing takes several times as long as all the rest of a usual run, and most files leave no choice.
    if let (&[only], _) | (_, &[only]) = (&candidates[..], &in_every_line[..]) {
        return only;
    }
    let sniffed = csv_nose::Sniffer::new().sniff_bytes(String::from_utf8_lossy(sample).as_bytes());
    sniffed.map(|found| found.dialect.delimiter).ok().filter(u8::is_ascii).unwrap_or(b',')
}

/// Where the cell that opens with a quotation mark at `start` ends. The CSV library tells only where rows start.
fn end_of_quoted(text: &str, start: usize, separator: u8) -> Option<usize> {
    let mut after = start;
    while text[after..].starts_with('"') {
        after += 2 + text[after + 1..].find('"')?;
    }
    let rest = text[after..].split([char::from(separator), '\r', '\n']).next()?;
    // `"V" sign` is a cell as people type it, but only as long as it stays within one cell.
    let is_one_cell = rest.trim().is_empty() || !text[start..after].contains([char::from(separator), '\r', '\n']);
    is_one_cell.then_some(after + rest.len())
}

/// A cell without the spaces and quotation marks around it, and whether it has doubled ones inside.
/// `None` if `written` is no part of the text.
fn content(text: &str, written: Range<usize>) -> Option<(Range<usize>, bool)> {
    let trimmed = |range: Range<usize>| {
        let rest = text.get(range.clone())?.trim_start();
        let start = range.end - rest.len();
        Some(start..start + rest.trim_end().len())
    };
    let cell = trimmed(written)?;
    let inside = text[cell.clone()].strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if inside.split("\"\"").all(|piece| !piece.contains('"')) => {
            Some((trimmed(cell.start + 1..cell.end - 1)?, inside.contains('"')))
        }
        _ => Some((cell, false)),
    }
}

//! OpenDocument spreadsheets. The workbook library would hold every empty cell up to the farthest filled one.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::sheets::Workbook;
use crate::data::cell::{UNCALCULATED, error_text};
use crate::data::table::grid::Merged;
use crate::data::table::sheet::{self, Refusal, Sheet};

/// In bytes. No piece of a real sheet's XML comes near it.
const LONGEST_PIECE: u64 = 1 << 20;
const DEEPEST: usize = 100;

#[derive(Default)]
struct Cursor {
    hidden_styles: Vec<String>,
    style: String,
    /// `None` within a sheet that is not read.
    sheet: Option<Sheet>,
    merged: Vec<Merged>,
    /// An element stands for a run of equal rows or cells.
    rows: std::ops::Range<usize>,
    columns: std::ops::Range<usize>,
    /// A number, date or truth value, which its cell also shows as text in a format of its own.
    value: Option<String>,
    text: String,
    is_error: bool,
    /// Whether the cell has a formula, and so far nothing that shows its result.
    lacks_result: bool,
    depth: usize,
    cell_depth: Option<usize>,
    /// Whether this is within a paragraph of the cell itself, and not of a comment or a drawing on it.
    is_text: bool,
}

pub fn read(content: impl Read, workbook: &mut Workbook) -> Result<(), Refusal> {
    let mut xml = Reader::from_reader(BufReader::new(content.take(LONGEST_PIECE)));
    xml.config_mut().expand_empty_elements = true;
    let (mut cursor, mut buffer) = (Cursor::default(), Vec::new());
    loop {
        buffer.clear();
        xml.get_mut().get_mut().set_limit(LONGEST_PIECE);
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => cursor.start(&tag, workbook)?,
            Event::End(tag) => cursor.end(tag.local_name().into_inner(), workbook)?,
            Event::Text(text) if cursor.is_text => cursor.text.push_str(&text),
            Event::GeneralRef(name) if cursor.is_text => {
                cursor.text.push_str(&escape::unescape(&format!("&{};", &*name))?)
            }
            Event::Eof if cursor.depth == 0 => return Ok(()),
            Event::Eof => return Err(Refusal::Malformed("it ends too early".to_owned())),
            _ => {}
        }
        if xml.get_ref().get_ref().limit() == 0 || cursor.text.len() as u64 > LONGEST_PIECE || cursor.depth > DEEPEST {
            return Err(Refusal::TooLarge(format!("1 MiB in one cell, or {DEEPEST} levels of nesting")));
        }
    }
}

impl Cursor {
    fn start(&mut self, tag: &BytesStart, workbook: &mut Workbook) -> Result<(), Refusal> {
        self.depth += 1;
        let attribute = |name: &str| -> Result<Option<String>, Refusal> {
            let Some(found) = tag.try_get_attribute(name)? else { return Ok(None) };
            Ok(Some(found.normalized_value(XmlVersion::default())?.into_owned()))
        };
        let count = |name| Ok::<usize, Refusal>(attribute(name)?.map_or(Ok(1), |count| count.parse())?);
        match (tag.local_name().into_inner(), self.cell_depth) {
            ("p" | "h", Some(depth)) if self.depth == depth + 1 => {
                self.is_text = true;
                self.lacks_result = false;
                self.text.push('\n');
            }
            ("line-break", _) if self.is_text => self.text.push('\n'),
            ("s" | "tab", _) if self.is_text => self.text.push(' '),
            ("style", None) => self.style = attribute("style:name")?.unwrap_or_default(),
            ("table-properties", None) if attribute("table:display")?.is_some_and(|it| it == "false") => {
                self.hidden_styles.push(std::mem::take(&mut self.style));
            }
            ("table", None) => {
                let name = attribute("table:name")?.unwrap_or_default();
                let is_hidden = attribute("table:style-name")?.is_some_and(|style| self.hidden_styles.contains(&style));
                (self.sheet, self.rows) = (workbook.wants(&name, !is_hidden).then(|| Sheet::new(&name)), 0..0);
            }
            ("table-row", None) => {
                self.rows = self.rows.end..self.rows.end.saturating_add(count("table:number-rows-repeated")?);
                self.columns = 0..0;
            }
            ("table-cell" | "covered-table-cell", None) => {
                let end = self.columns.end.saturating_add(count("table:number-columns-repeated")?);
                (self.columns, self.cell_depth) = (self.columns.end..end, Some(self.depth));
                let value_type = attribute("office:value-type")?;
                self.is_error = attribute("calcext:value-type")?.is_some_and(|it| it == "error");
                self.lacks_result = value_type.is_none() && attribute("table:formula")?.is_some();
                self.value = match value_type.as_deref() {
                    Some("float" | "percentage" | "currency") => {
                        attribute("office:value")?.and_then(|number| number.parse().ok()).map(sheet::number)
                    }
                    Some("date") => attribute("office:date-value")?,
                    Some("boolean") => attribute("office:boolean-value")?.map(|truth| truth.to_uppercase()),
                    _ => None,
                };
                let (rows, columns) = (count("table:number-rows-spanned")?, count("table:number-columns-spanned")?);
                if (rows > 1 || columns > 1) && self.sheet.is_some() {
                    self.merged.push(self.block(rows, columns));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The block of this size that starts at the current cell.
    fn block(&self, rows: usize, columns: usize) -> Merged {
        let last =
            |start: usize, size: usize| u32::try_from(start.saturating_add(size.saturating_sub(1))).unwrap_or(u32::MAX);
        let corner = |rows, columns| (last(self.rows.start, rows), last(self.columns.start, columns));
        Merged { first: corner(1, 1), last: corner(rows, columns) }
    }

    fn end(&mut self, name: &str, workbook: &mut Workbook) -> Result<(), Refusal> {
        match self.cell_depth {
            Some(depth) if self.depth == depth + 1 => self.is_text = false,
            Some(depth) if self.depth == depth => {
                if let Some(sheet) = &mut self.sheet {
                    let text = match &self.value {
                        _ if self.is_error => &error_text(self.text.trim()),
                        _ if self.lacks_result => UNCALCULATED,
                        Some(value) => value,
                        None => self.text.as_str(),
                    };
                    sheet.fill(self.rows.clone(), self.columns.clone(), text, &mut workbook.budget)?;
                }
                self.cell_depth = None;
                self.text.clear();
            }
            None if name == "table" => {
                if let Some(mut sheet) = self.sheet.take() {
                    sheet.merge(self.merged.drain(..), &mut workbook.budget)?;
                    workbook.sheets.push(sheet);
                }
            }
            _ => {}
        }
        self.depth = self.depth.saturating_sub(1);
        Ok(())
    }
}

//! Workbooks. Only filled cells are kept, so a stray one far from the table costs nothing.

mod excel;
mod open_document;
mod sheets;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

pub use self::sheets::Workbook;
use super::sheet::Refusal;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

/// In MiB: all the parts of a workbook, each of those that are held in memory whole, and the styles, which swell there.
const MOST_UNPACKED: u64 = 256;
const LARGEST_HELD: u64 = 32;
const LARGEST_STYLES: u64 = 4;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read(bytes: &[u8], sheet: Option<&str>) -> Result<Workbook, Refusal> {
    let mut workbook = Workbook::new(sheet);
    if bytes.starts_with(COMPOUND_FILE) {
        excel::read_xls(bytes, &mut workbook)?;
        return Ok(workbook);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    check_unpacked_size(&mut archive)?;
    let is_stale = asks_for_calculation(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => open_document::read(content, &mut workbook)?,
        Err(_) => excel::read_xlsx(bytes, is_stale, &mut workbook)?,
    }
    Ok(workbook)
}

/// Whether an Excel workbook has the mark that libraries leave, which cannot calculate. Excel removes it on saving.
fn asks_for_calculation(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<bool, Refusal> {
    let Ok(mut part) = archive.by_name("xl/workbook.xml") else { return Ok(false) };
    let mut settings = Vec::new();
    part.read_to_end(&mut settings)?;
    let settings = String::from_utf8_lossy(&settings);
    Ok(settings.contains("fullCalcOnLoad=\"1\"") || settings.contains("fullCalcOnLoad=\"true\""))
}

/// A small archive can unpack to gigabytes, whatever sizes it states.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Refusal> {
    let mut left = MOST_UNPACKED << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let name = part.name()?.to_lowercase();
        let is_streamed = name.contains("worksheets/") || name == "content.xml";
        let (mebibytes, what) = match name.rsplit('.').next() {
            _ if name.ends_with("/styles.xml") => (LARGEST_STYLES, "styles"),
            Some("xml" | "rels") if !is_streamed => (LARGEST_HELD, "shared text or settings"),
            _ => (MOST_UNPACKED, "content"),
        };
        let most = left.min(mebibytes << 20);
        let size = if part.size() > most { part.size() } else { io::copy(&mut part.take(most + 1), &mut io::sink())? };
        if size > most {
            let (mebibytes, what) = if most == left { (MOST_UNPACKED, "content") } else { (mebibytes, what) };
            return Err(Refusal::TooLarge(format!("{mebibytes} MiB of {what}")));
        }
        left -= size;
    }
    Ok(())
}

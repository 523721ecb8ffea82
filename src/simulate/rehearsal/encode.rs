//! From tables to the files that the spec names.

use std::path::Path;

use encoding_rs::UTF_8;
use indexmap::IndexMap;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, XlsxError};

use super::answers::SimulatedAnswers;
use super::sheet::{self, Column};
use super::sources;
use crate::data;
use crate::diagnostic::Diagnostic;
use crate::name::{self, Case};
use crate::simulate::SimulationFault;
use crate::spec::{DataSource, Plan};
use crate::syntax::Name;

/// A file's tables by the key of their sheet, each with the first statement that reads it.
type Sheets<'a> = IndexMap<Option<String>, (&'a DataSource, Vec<Column>)>;

pub fn files(plan: &Plan, answers: &SimulatedAnswers) -> Result<Vec<(String, Vec<u8>)>, Diagnostic> {
    let mut files: IndexMap<String, Sheets> = IndexMap::new();
    for share in sources::shares(plan) {
        let sheets = files.entry(matching_path(&share.source.path.text)).or_default();
        let (_, columns) =
            sheets.entry(share.source.sheet.as_ref().map(Name::key)).or_insert((share.source, Vec::new()));
        // Two statements may read different columns of one table.
        let mut own = sheet::columns(plan, answers, &share);
        own.retain(|column| columns.iter().all(|other| other.header != column.header));
        columns.append(&mut own);
    }
    let mut encoded_files = Vec::new();
    for (path, sheets) in files {
        let bytes = encoded(plan, &path, sheets)?;
        encoded_files.push((path, bytes));
    }
    Ok(encoded_files)
}

/// A path that a glob finds. One with no wildcards stays as it is.
fn matching_path(pattern: &str) -> String {
    pattern.replace("**/", "").replace('*', "simulated").replace('?', "1")
}

/// `sheets` is not empty.
fn encoded(plan: &Plan, path: &str, sheets: Sheets) -> Result<Vec<u8>, Diagnostic> {
    let mut tables = Vec::new();
    for (source, columns) in sheets.into_values() {
        tables.push((source, rows(plan, source, &columns)?));
    }
    let (source, first) = &tables[0];
    let extension = Path::new(path).extension().map(|extension| extension.to_string_lossy().to_ascii_lowercase());
    match extension.as_deref() {
        Some("xlsx") => workbook(&tables).map_err(|_| {
            unsupported(plan, source, "this workbook", "check that Excel allows its sheets' names and its size")
        }),
        Some("xls" | "xlsb" | "xlsm" | "ods") => {
            Err(unsupported(plan, source, "this kind of workbook", "name an .xlsx or a .csv file"))
        }
        Some("tsv" | "tab") => delimited(plan, source, first, b'\t'),
        _ => delimited(plan, source, first, b','),
    }
}

fn unsupported(plan: &Plan, source: &DataSource, what: &'static str, remedy: &'static str) -> Diagnostic {
    plan.fault(SimulationFault::Unsupported { what, remedy }, source.path.span)
}

/// With a header, or else in the order that `columns […]` gives.
fn rows(plan: &Plan, source: &DataSource, columns: &[Column]) -> Result<Vec<Vec<String>>, Diagnostic> {
    let mut rows = Vec::new();
    let places = match &source.header {
        Some(names) => places(names, columns).ok_or_else(|| {
            let remedy = "list every column that the study needs, or give the file a header";
            unsupported(plan, source, "a table with these `columns`", remedy)
        })?,
        None => {
            rows.push(columns.iter().map(|column| column.header.clone()).collect());
            (0..columns.len()).map(Some).collect()
        }
    };
    let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
    for row in 0..height {
        // A column that the study does not read stays empty, and so does the foot of a short one.
        let cell = |&place: &Option<usize>| place.and_then(|index| columns[index].cells.get(row));
        rows.push(places.iter().map(|place| cell(place).map_or(String::new(), String::clone)).collect());
    }
    Ok(rows)
}

/// For each of the `names` in `columns […]`, the column that goes there, if any. `None` if some column has no place.
fn places(names: &[Name], columns: &[Column]) -> Option<Vec<Option<usize>>> {
    let find = |name: &Name, case| {
        let key = name::key(&name.text, case);
        columns.iter().position(|column| name::key(&column.header, case) == key)
    };
    let mut places: Vec<Option<usize>> =
        names.iter().map(|name| find(name, Case::Sensitive).or_else(|| find(name, Case::Folded))).collect();
    // The first column names the rows under any header.
    if !places.contains(&Some(0)) && places.first() == Some(&None) {
        places[0] = Some(0);
    }
    let is_complete = (0..columns.len()).all(|index| places.contains(&Some(index)));
    is_complete.then_some(places)
}

fn delimited(plan: &Plan, source: &DataSource, rows: &[Vec<String>], usual: u8) -> Result<Vec<u8>, Diagnostic> {
    let separator = source.separator.as_ref().map_or(Ok(usual), |name| data::separator(plan, name))?;
    let encoding = source.encoding.as_ref().map_or(Ok(UTF_8), |name| data::encoding(plan, name))?;
    let bytes = separated(rows, separator)
        .map_err(|_| unsupported(plan, source, "this table", "use a layout with one proposal a row"))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(match encoding.encode(&text) {
        (bytes, used, false) if used == encoding => bytes.into_owned(),
        // The spec's encoding cannot hold this text. A byte order mark overrides it.
        _ => format!("\u{FEFF}{text}").into_bytes(),
    })
}

fn separated(rows: &[Vec<String>], separator: u8) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn workbook(tables: &[(&DataSource, Vec<Vec<String>>)]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that one seed gives one file.
    workbook.set_properties(
        &DocProperties::new().set_title("Simulated data").set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    for (source, rows) in tables {
        let sheet = workbook.add_worksheet();
        if let Some(name) = &source.sheet {
            sheet.set_name(name.spelling())?;
        }
        sheet.write_row_matrix(0, 0, rows)?;
    }
    workbook.save_to_buffer()
}

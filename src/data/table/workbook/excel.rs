//! Excel's workbooks: `.xlsx`, and the older `.xls`.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{
    Data, DataRef, Dimensions, ExcelDateTime, Range, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};

use super::sheets::Workbook;
use crate::data::cell::{UNCALCULATED, error_text};
use crate::data::table::grid::Merged;
use crate::data::table::sheet::{self, MOST_SHEET_CELLS, Refusal, Sheet};
use crate::prose::thousands;

/// `is_stale` says that the file asks for its formulas to be calculated when it is opened.
pub fn read_xlsx(bytes: &[u8], is_stale: bool, workbook: &mut Workbook) -> Result<(), Refusal> {
    let mut file = Xlsx::new(Cursor::new(bytes))?;
    for name in wanted(file.sheets_metadata(), workbook) {
        let (mut sheet, mut cells) = (Sheet::new(&name), file.worksheet_cells_reader(&name)?);
        while let Some(cell) = cells.next_cell_with_formula_metadata()? {
            let text = match cell.value {
                // Programs other than spreadsheets write formulas with no result, or with 0 in its place.
                DataRef::Empty if cell.formula.is_some() => UNCALCULATED.into(),
                DataRef::Float(0.0) | DataRef::Int(0) if is_stale && cell.formula.is_some() => UNCALCULATED.into(),
                DataRef::SharedString(text) => text.into(),
                value => shown(&value.into()),
            };
            sheet.set(cell.pos.0 as usize, cell.pos.1 as usize, &text, &mut workbook.budget)?;
        }
        drop(cells);
        sheet.merge(blocks(file.merge_cells_by_sheet_name(&name)?), &mut workbook.budget)?;
        workbook.sheets.push(sheet);
    }
    Ok(())
}

pub fn read_xls(bytes: &[u8], workbook: &mut Workbook) -> Result<(), Refusal> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_SHEET_CELLS;
    let mut file = Xls::new_with_options(Cursor::new(bytes), options).map_err(|cause| match cause {
        XlsError::CellLimitExceeded { .. } => {
            Refusal::TooLarge(format!("{} cells, empty or not", thousands(MOST_SHEET_CELLS)))
        }
        cause => cause.into(),
    })?;
    for name in wanted(file.sheets_metadata(), workbook) {
        let (mut sheet, cells) = (Sheet::new(&name), file.worksheet_range(&name)?);
        // Only a sheet with no cells has no start.
        let (top, left) = cells.start().unwrap_or((0, 0));
        for (row, column, value) in cells.used_cells() {
            sheet.set(top as usize + row, left as usize + column, &shown(value), &mut workbook.budget)?;
        }
        for (row, column) in uncalculated(&file.worksheet_formula(&name)?, &cells) {
            sheet.set(row as usize, column as usize, UNCALCULATED, &mut workbook.budget)?;
        }
        sheet.merge(blocks(file.merge_cells_by_sheet_name(&name)?), &mut workbook.budget)?;
        workbook.sheets.push(sheet);
    }
    Ok(())
}

/// The places of a sheet's formulas, if none has a result but 0 or nothing. An `.xls` file has no other mark for it.
fn uncalculated(formulas: &Range<String>, cells: &Range<Data>) -> Vec<(u32, u32)> {
    let Some((top, left)) = formulas.start() else { return Vec::new() };
    let places = formulas.used_cells().map(|(row, column, _)| (top + row as u32, left + column as u32));
    let places: Vec<(u32, u32)> = places.collect();
    let has_result = |&place| cells.get_value(place).is_some_and(|value| !matches!(&*shown(value), "" | "0"));
    if places.iter().any(has_result) { Vec::new() } else { places }
}

fn wanted(sheets: &[calamine::Sheet], workbook: &mut Workbook) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in sheets {
        if sheet.typ == SheetType::WorkSheet && workbook.wants(&sheet.name, sheet.visible == SheetVisible::Visible) {
            names.push(sheet.name.clone());
        }
    }
    names
}

fn blocks(merged: Vec<Dimensions>) -> impl Iterator<Item = Merged> {
    merged.into_iter().map(|Dimensions { start, end }| Merged { first: start, last: end })
}

fn shown(value: &Data) -> Cow<'static, str> {
    match value {
        Data::Float(number) => sheet::number(*number).into(),
        Data::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        Data::DateTime(moment) => date(moment).into(),
        Data::Error(error) => error_text(&error.to_string()).into(),
        other => other.to_string().into(),
    }
}

/// As ISO 8601, whatever the cell's own format.
fn date(moment: &ExcelDateTime) -> String {
    if moment.is_duration() {
        return sheet::number(moment.as_f64());
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year:04}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date}T{time}"),
    }
}

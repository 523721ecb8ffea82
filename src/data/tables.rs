//! The tables that a `data` statement names: a file, a sheet, or all those that fit a pattern.

use super::table::is_codebook;
use super::template::{self, Names};
use super::{DataFault, Grid};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::{FileFault, Folder, NamedFile};
use crate::name::{self, Case};
use crate::prose::listed_up_to;
use crate::spec::{DataSource, Field, Plan, Template};
use crate::syntax::{Name, quoted};

/// The names of sheets that a message lists.
const MOST_LISTED: usize = 20;

/// The cells of one table, with what holds for all its rows.
pub struct NamedGrid {
    pub grid: Grid,
    pub given: Names,
}

/// The files that fit a statement's path, at least one, in natural order.
pub fn files_of(statement: &DataSource, folder: &Folder) -> Result<Vec<NamedFile>, FileFault> {
    match folder.find(&statement.glob()) {
        Err(FileFault::NotFound { name: _, nearest }) => {
            Err(FileFault::NotFound { name: statement.path.text.to_string(), nearest })
        }
        found => found,
    }
}

/// The files that a statement reads. A path with a field leaves a file to the statement that names it outright, so
/// `{coder}.csv` can stand beside `final.csv`.
pub fn files_read_by(plan: &Plan, statement: &DataSource, folder: &Folder) -> Result<Vec<NamedFile>, Diagnostic> {
    let fault_at_path = |fault: FileFault| plan.fault(fault, statement.path.span);
    if template::has_field_before_any_depth(&statement.path_template) {
        let problem = "`**` stands for any number of folders, so nothing says which one gives this name".to_owned();
        let remedy = "write `*` for each folder, or put `**` before the names".to_owned();
        return Err(plan.fault(DataFault::WrongLayout { problem, remedy }, statement.path.span));
    }
    let mut files = files_of(statement, folder).map_err(fault_at_path)?;
    if statement.path_template.fields().next().is_some() {
        let named_outright: Vec<NamedFile> = plan.data.iter().map(|other| folder.file(&other.path.text)).collect();
        files.retain(|file| named_outright.iter().all(|other| other.path != file.path));
    }
    if files.is_empty() {
        let (name, nearest) = (statement.path.text.to_string(), name::Nearest(None));
        return Err(fault_at_path(FileFault::NotFound { name, nearest }));
    }
    Ok(files)
}

/// The tables in one file of a statement.
pub fn tables_in(
    plan: &Plan,
    statement: &DataSource,
    file: &NamedFile,
    warnings: &mut Diagnostics,
) -> Result<Vec<NamedGrid>, Diagnostic> {
    let Some(mut given) = template::names_in_path(plan, &statement.path_template, &file.path) else {
        let problem = format!("it is unclear which part of \"{}\" is the name in braces", file.name);
        let remedy = "put some text between the braces and a `*`, and use no `?` or `[` beside them".to_owned();
        return Err(plan.fault(DataFault::WrongLayout { problem, remedy }, statement.path.span));
    };
    if let Some(coder) = &statement.coder {
        given.push((Field::Coder, coder.spelling()));
    }
    let pattern = statement.sheet.as_ref().zip(statement.sheet_template.as_ref().filter(|it| template::is_pattern(it)));
    let Some((sheet, template)) = pattern else {
        return Ok(vec![NamedGrid { grid: Grid::open(plan, statement, file)?, given }]);
    };
    let mut tables = SheetPattern { plan, statement, sheet, template }.tables_in(file, warnings)?;
    for table in &mut tables {
        table.given.extend(given.iter().cloned());
    }
    Ok(tables)
}

/// A `sheet` statement that stands for several sheets.
struct SheetPattern<'a> {
    plan: &'a Plan,
    statement: &'a DataSource,
    sheet: &'a Name,
    template: &'a Template,
}

impl SheetPattern<'_> {
    fn tables_in(&self, file: &NamedFile, warnings: &mut Diagnostics) -> Result<Vec<NamedGrid>, Diagnostic> {
        let workbook = Grid::open_sheets(self.plan, self.statement, file)?;
        for hidden in workbook.hidden.iter().filter(|name| self.names_in(name).is_some()) {
            let fault = DataFault::HiddenSheet { file: file.name.clone(), sheet: hidden.clone() };
            warnings.push(self.plan.fault(fault, self.sheet.span));
        }
        let sheets = listed_up_to(workbook.sheets.iter().map(|(name, _)| quoted(name)), MOST_LISTED);
        let mut tables = Vec::new();
        for (name, grid) in workbook.sheets {
            if let Some(given) = self.names_in(&name) {
                tables.push(NamedGrid { grid, given });
            }
        }
        if tables.is_empty() {
            let problem = format!("no sheet of \"{}\" fits {}", file.name, quoted(&self.sheet.text));
            let remedy = format!("write the pattern as the sheets are named. Those with cells are {sheets}");
            return Err(self.plan.fault(DataFault::WrongLayout { problem, remedy }, self.sheet.span));
        }
        Ok(tables)
    }

    /// `None` for a sheet that does not fit, or that another statement names outright.
    fn names_in(&self, sheet: &str) -> Option<Names> {
        let key = name::key(sheet, Case::Folded);
        let names_it = |other: &DataSource| {
            other.path.text == self.statement.path.text && other.sheet.as_ref().is_some_and(|name| name.key() == key)
        };
        if is_codebook(sheet) || self.plan.data.iter().any(names_it) {
            return None;
        }
        template::names_in_sheet(self.plan, self.template, sheet)
    }
}

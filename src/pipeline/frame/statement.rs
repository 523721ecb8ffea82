//! The `data` statement by which a frame is read.

use crate::data::DataFault;
use crate::diagnostic::Diagnostic;
use crate::name::{self, Case};
use crate::source::{Source, Span};
use crate::spec::{Column, DataSource, Field, Layout, Namesakes, Piece, Plan, TableParts, Template};
use crate::syntax::{Name, quoted};

const NAME_THE_FRAMES: &str = "give a frame for each table, under its name in the spec";

/// The statement for a frame that takes the place of all the data.
pub fn for_all_data(plan: &Plan, frame: &Source) -> Result<DataSource, Diagnostic> {
    if let [only] = plan.data.as_slice() {
        let is_reshaped = is_wide(only) && has(frame, "participant") && has(frame, "referent");
        if !is_reshaped {
            return adapted(plan, only, frame);
        }
    }
    for statement in &plan.data {
        check_has_files_apart(plan, statement)?;
        check_needs_no_block(plan, statement, frame)?;
    }
    let mut statement = plain(frame, plan.data.first().map_or(Span::default(), |first| first.path.span));
    for attribute in plan.data.iter().flat_map(|other| &other.attributes) {
        let is_new = statement.attributes.iter().all(|other| other.name.key() != attribute.name.key());
        if is_new && (has(frame, &attribute.header.text) || has(frame, &attribute.name.text)) {
            statement.attributes.push(attribute.clone());
        }
    }
    if plan.data.iter().any(DataSource::has_coders) && has(frame, "coder") {
        statement.columns.push(own_column(plan, Field::Coder, statement.path.span));
    }
    adapted(plan, &statement, frame)
}

/// A statement of the spec, changed to read a frame. What it says of the file itself no longer applies.
pub fn adapted(plan: &Plan, statement: &DataSource, frame: &Source) -> Result<DataSource, Diagnostic> {
    if statement.glob().contains(['*', '?', '[']) {
        check_has_files_apart(plan, statement)?;
    }
    // A frame always has headers. Any others than these may be the file's first row, or the same in another order.
    if let Some(lacking) = statement.header.iter().flatten().find(|name| !has(frame, &name.text)) {
        let problem = format!("the frame has no column {}", quoted(&lacking.text));
        return Err(refusal(plan, problem, "name its columns as `columns` does", lacking.span));
    }

    let span = statement.path.span;
    let DataSource { path, path_template, sheet, sheet_template, separator, encoding, header, .. } = plain(frame, span);
    let mut adapted =
        DataSource { path, path_template, sheet, sheet_template, separator, encoding, header, ..statement.clone() };

    // A frame has a column for what the name of a file or a sheet would give.
    for field in statement.named_fields() {
        adapted.columns.push(own_column(plan, field, span));
    }
    // A frame that has been tidied has the spec's own names in place of the file's headers.
    for column in &mut adapted.columns {
        let own = own_column(plan, column.field, span);
        if statement.layout == Layout::Proposals && !has(frame, &column.header.text) && has(frame, &own.header.text) {
            *column = own;
        }
    }
    for attribute in &mut adapted.attributes {
        if !has(frame, &attribute.header.text) && has(frame, &attribute.name.text) {
            attribute.header = attribute.name.clone();
        }
    }
    if has(frame, "referent") && !statement.referent_columns.iter().any(|header| has(frame, &header.text)) {
        adapted.referent_columns.clear();
    }
    Ok(adapted)
}

/// The statement with no block. `span` is where faults of the table as a whole point.
fn plain(frame: &Source, span: Span) -> DataSource {
    DataSource {
        path: Name { text: frame.name().into(), span },
        path_template: Template { pieces: vec![Piece::Text(frame.name().to_owned())] },
        layout: Layout::Proposals,
        sheet: None,
        sheet_template: None,
        separator: Some(Name { text: ",".into(), span }),
        encoding: None,
        columns: Vec::new(),
        referent_columns: Vec::new(),
        header: None,
        attributes: Vec::new(),
        ignored: TableParts::default(),
        ignored_from: None,
        read: TableParts::default(),
        numbered_participants: None,
        coder: None,
        validation: None,
    }
}

/// Refuses to put several files into one frame where their participants may have the same names.
fn check_has_files_apart(plan: &Plan, statement: &DataSource) -> Result<(), Diagnostic> {
    if plan.namesakes != Some(Namesakes::Separate) {
        return Ok(());
    }
    let problem = "one frame stands for several files, and the spec tells participants apart by their file".to_owned();
    let remedy = format!("write a `data` statement for each file, and {NAME_THE_FRAMES}");
    Err(refusal(plan, problem, &remedy, statement.path.span))
}

/// Refuses a frame for several tables where one table's block would read other cells of it than the plain statement.
fn check_needs_no_block(plan: &Plan, statement: &DataSource, frame: &Source) -> Result<(), Diagnostic> {
    if statement.layout != Layout::Proposals {
        return Ok(());
    }
    let mut telling: Vec<&Name> = statement.ignored.rows.iter().chain(&statement.ignored_from).collect();
    telling.extend(statement.referent_columns.iter().filter(|header| has(frame, &header.text)));
    for Column { field, header } in &statement.columns {
        if has(frame, &header.text) && header.key() != own_column(plan, *field, header.span).header.key() {
            telling.push(header);
        }
    }
    let Some(name) = telling.first() else { return Ok(()) };
    let problem = "one frame stands for several tables, so it is unclear whether this holds for it".to_owned();
    Err(refusal(plan, problem, NAME_THE_FRAMES, name.span))
}

/// Whether a statement's table has participants or referents among its headers.
fn is_wide(statement: &DataSource) -> bool {
    !matches!(statement.layout, Layout::Proposals | Layout::CountRows { .. } | Layout::Strokes(_))
}

/// The column that is headed by a field's own name.
fn own_column(plan: &Plan, field: Field, span: Span) -> Column {
    let mut words = Field::OF_ANY_TABLE.into_iter().chain(Field::IF_STATED).chain(Field::OF_POINTS);
    let text = match field {
        Field::Dimension(id) => &plan.dimensions[id].name.text,
        _ => words.find(|&(_, other)| other == field).expect("every field but a dimension has a word").0,
    };
    Column { field, header: Name { text: text.into(), span } }
}

fn has(frame: &Source, header: &str) -> bool {
    let key = name::key(header, Case::Folded);
    frame.headers().into_iter().flatten().any(|other| name::key(other, Case::Folded) == key)
}

fn refusal(plan: &Plan, problem: String, remedy: &str, span: Span) -> Diagnostic {
    plan.fault(DataFault::WrongLayout { problem, remedy: remedy.to_owned() }, span)
}

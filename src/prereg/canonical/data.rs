//! Where the data is, and how it is read.

use super::names::dimension;
use super::statement::{Statement, one_for_each, sorted, subject};
use crate::name::{self, Case};
use crate::spec::{Attribute, Column, DataSource, Field, Layout, Namesakes, Plan, Repeats, TableParts};
use crate::syntax::{Name, quoted, written};

pub fn source(plan: &Plan, source: &DataSource) -> Statement {
    let DataSource {
        path,
        layout,
        sheet,
        separator,
        encoding,
        columns,
        header,
        attributes,
        ignored,
        ignored_from,
        read,
    } = source;
    let mut inner = rows_and_cells(plan, *layout);
    if let Some(sheet) = sheet {
        inner.push(Statement::about("sheet", quoted(&sheet.key())));
    }
    if let Some(separator) = separator {
        inner.push(Statement::about("separator", quoted(&separator.text)));
    }
    if let Some(encoding) = encoding {
        inner.push(Statement::about("encoding", quoted(&encoding.key())));
    }
    if let Some(header) = header {
        inner.push(stated_header(plan, *layout, header));
    }
    inner.extend(named_columns(plan, *layout, columns));
    if let Some(name) = ignored_from {
        inner.push(Statement::about("ignore rows from", written(&plan.referents.key(&name.text))));
    }
    inner.extend(table_parts(plan, "ignore", ignored));
    inner.extend(table_parts(plan, "read", read));
    inner.extend(sorted(attributes.iter().map(attribute)));
    Statement::about(subject::DATA, quoted(&path.text)).holding(inner)
}

fn rows_and_cells(plan: &Plan, layout: Layout) -> Vec<Statement> {
    let (rows, cells) = match layout {
        Layout::Proposals => {
            return vec![Statement::remark("one proposal a row; a column that is not named here has its own name")];
        }
        Layout::Strokes(id) => return vec![Statement::about("strokes", dimension(plan, id))],
        Layout::Referents { cells } => ("referents", cells),
        Layout::Participants { cells } => ("participants", cells),
        Layout::Signs { span: _ } => ("signs", None),
    };
    let mut statements = vec![Statement::about("rows", rows)];
    if let Some(id) = cells {
        statements.push(Statement::about("cells", dimension(plan, id)));
    }
    statements
}

fn stated_header(plan: &Plan, layout: Layout, header: &[Name]) -> Statement {
    // In the other layouts a header may name referents, whose letter case can matter.
    let case = if layout == Layout::Proposals { Case::Folded } else { plan.referents.case };
    let names: Vec<String> = header.iter().map(|name| written(&name::key(&name.text, case))).collect();
    Statement::about("columns", format!("[{}]", names.join(", ")))
}

fn named_columns(plan: &Plan, layout: Layout, columns: &[Column]) -> Vec<Statement> {
    let mut statements = Vec::new();
    for Column { field, header } in columns {
        let (field, header) = (field_key(plan, *field), header.key());
        // With one proposal a row, a field has the column of its own name anyway, unless another field reads that.
        let readers = columns.iter().filter(|column| column.header.key() == header).count();
        let is_default = layout == Layout::Proposals && field == header && readers == 1;
        if !is_default {
            statements.push(Statement::about(&format!("column {} =", written(&field)), quoted(&header)));
        }
    }
    sorted(statements)
}

fn field_key(plan: &Plan, field: Field) -> String {
    let word = match field {
        Field::Dimension(id) => return plan.dimensions[id].name.key(),
        Field::Participant => "participant",
        Field::Referent => "referent",
        Field::Sample => "sample",
        Field::Stroke => "stroke",
        Field::X => "x",
        Field::Y => "y",
        Field::Time => "t",
    };
    word.to_owned()
}

fn table_parts(plan: &Plan, keyword: &str, TableParts { rows, columns }: &TableParts) -> Vec<Statement> {
    let key = |name: &Name| plan.referents.key(&name.text);
    let mut statements = one_for_each(&format!("{keyword} rows"), rows.iter().map(key));
    statements.extend(one_for_each(&format!("{keyword} columns"), columns.iter().map(key)));
    statements
}

fn attribute(Attribute { name, header }: &Attribute) -> Statement {
    Statement::about(&format!("attribute {} =", written(&name.key())), quoted(&header.key()))
}

pub fn namesakes(namesakes: Namesakes) -> Statement {
    match namesakes {
        Namesakes::Separate => Statement::new(subject::NAMESAKES, "separate participants by file"),
        Namesakes::Joined => Statement::new(subject::NAMESAKES, "join participants by name"),
    }
}

pub fn repeats(repeats: Repeats) -> Statement {
    match repeats {
        Repeats::Refuse => Statement::remark("a repeated proposal is an error"),
        Repeats::First => Statement::about("proposals", "first"),
        Repeats::All => Statement::about("proposals", "all"),
    }
}

//! Dimensions, and the data that they are read from.

use super::condition::dimension as dimension_name;
use super::{Canonical, Statement, each, list, sorted};
use crate::name::{self, Case};
use crate::spec::{ClusterScope, DataSource, Dimension, Field, Layout, Namesakes, Plan, Repeats, Value};
use crate::syntax::{quoted, written};

pub fn dimension(dimension: &Dimension) -> Statement {
    let keys = |values: &[Value]| values.iter().map(|value| value.key.clone()).collect::<Vec<_>>();
    let mut inner = vec![match dimension.case {
        Case::Sensitive => Statement::new("case sensitive"),
        Case::Folded => Statement::remark("letter case is ignored"),
    }];
    let separator = dimension.unordered.as_ref();
    inner.extend(separator.map(|it| Statement::about("unordered", quoted(&name::fold(it, dimension.case)))));
    // A merge into itself gives only a spelling.
    let merges = dimension.merges.iter().filter(|(from, merge)| **from != merge.into.key);
    inner.extend(sorted(merges.map(|(from, merge)| {
        Statement::about(format!("merge {} into", list([from.clone()])), written(&merge.into.key))
    })));
    inner.extend(each("missing", keys(&dimension.missing)));
    inner.extend(each("unguessed", keys(&dimension.unguessed)));
    match &dimension.codebook {
        Some(codebook) => inner.extend(each("values", codebook.keys().cloned())),
        None => inner.push(Statement::remark("the codebook is open")),
    }
    if let Some(clustering) = &dimension.clustering {
        inner.push(Statement::new(match clustering.scope {
            ClusterScope::WithinReferents => "cluster within referents",
            ClusterScope::AcrossReferents => "cluster across referents",
        }));
        inner.push(Statement::about("similarity", clustering.similarity));
        inner.extend(clustering.corrections.as_ref().map(|path| Statement::about("corrections", quoted(&path.text))));
    }
    Statement::about(format!("dimension {}", written(&dimension.name.key())), "").holding(inner)
}

pub fn data(plan: &Plan, source: &DataSource) -> Statement {
    let mut inner = layout(plan, source.layout);
    inner.extend(source.sheet.as_ref().map(|sheet| Statement::about("sheet", quoted(&sheet.key()))));
    inner.extend(source.separator.as_ref().map(|separator| Statement::about("separator", quoted(&separator.text))));
    inner.extend(source.encoding.as_ref().map(|encoding| Statement::about("encoding", quoted(&encoding.key()))));
    inner.extend(source.header.as_ref().map(|header| {
        // In the other layouts a header may name referents, whose letter case can matter.
        let case = if source.layout == Layout::Proposals { Case::Folded } else { plan.referents.case };
        let names: Vec<String> = header.iter().map(|name| written(&name::key(&name.text, case))).collect();
        Statement::about("columns", format!("[{}]", names.join(", ")))
    }));
    inner.extend(columns(plan, source));
    if let Some(name) = &source.ignored_from {
        inner.push(Statement::about("ignore rows from", written(&plan.referents.key(&name.text))));
    }
    for (opening, names) in [
        ("ignore rows", &source.ignored.rows),
        ("ignore columns", &source.ignored.columns),
        ("read rows", &source.read.rows),
        ("read columns", &source.read.columns),
    ] {
        inner.extend(each(opening, names.iter().map(|name| plan.referents.key(&name.text))));
    }
    inner.extend(sorted(source.attributes.iter().map(|attribute| {
        Statement::about(format!("attribute {} =", written(&attribute.name.key())), quoted(&attribute.header.key()))
    })));
    Statement::about(Canonical::DATA, quoted(&source.path.text)).holding(inner)
}

fn layout(plan: &Plan, layout: Layout) -> Vec<Statement> {
    let (rows, cells) = match layout {
        Layout::Proposals => {
            return vec![Statement::remark("one proposal a row; a column that is not named here has its own name")];
        }
        Layout::Strokes(id) => return vec![Statement::about("strokes", dimension_name(plan, id))],
        Layout::Referents { cells } => ("referents", cells),
        Layout::Participants { cells } => ("participants", cells),
        Layout::Signs { .. } => ("signs", None),
    };
    let cells = cells.map(|id| Statement::about("cells", dimension_name(plan, id)));
    [Statement::about("rows", rows)].into_iter().chain(cells).collect()
}

fn columns(plan: &Plan, source: &DataSource) -> Vec<Statement> {
    let named = source.columns.iter().map(|column| (field_key(plan, column.field), column.header.key()));
    // A column that another field reads is not found by its own name.
    let readers = |header: &str| source.columns.iter().filter(|column| column.header.key() == header).count();
    let is_default = |(field, header): &(String, String)| {
        source.layout == Layout::Proposals && field == header && readers(header) == 1
    };
    sorted(
        named
            .filter(|column| !is_default(column))
            .map(|(field, header)| Statement::about(format!("column {} =", written(&field)), quoted(&header))),
    )
}

fn field_key(plan: &Plan, field: Field) -> String {
    match field {
        Field::Dimension(id) => plan.dimensions[id].name.key(),
        _ => Field::OF_ANY_TABLE.iter().chain(&Field::OF_POINTS).filter(|it| it.1 == field).map(|it| it.0).collect(),
    }
}

pub fn namesakes(namesakes: Namesakes) -> Statement {
    let text = match namesakes {
        Namesakes::Separate => "separate participants by file",
        Namesakes::Joined => "join participants by name",
    };
    Statement { subject: Canonical::NAMESAKES.to_owned(), ..Statement::new(text) }
}

pub fn repeats(plan: &Plan) -> Statement {
    match plan.repeats {
        Repeats::Refuse => Statement::remark("a repeated proposal is an error"),
        Repeats::First => Statement::new("proposals first"),
        Repeats::All => Statement::new("proposals all"),
    }
}

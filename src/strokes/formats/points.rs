//! A table with one point in each row.

use std::borrow::Cow;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::depth::{Depth, is_depth};
use super::{FileContents, Recording, all, marks, number};
use crate::data::{DataTable, Grid, Row, is_blank, is_error_value};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::NamedFile;
use crate::name::{self, Case, natural_order, tidy};
use crate::prose::percent;
use crate::spec::{DataSource, Field, Plan};
use crate::strokes::fault::StrokeFault;
use crate::strokes::gesture::{Gesture, RawPoint};

/// Clocks jump back now and then. Past this share of a stroke's steps, or of all, the rows were sorted by something else.
const MOST_BACKWARD: f64 = 0.25;
/// Fewer steps backward than this prove nothing, in one stroke and in a whole file.
const FEW_BACKWARD_IN_STROKE: usize = 2;
const FEW_BACKWARD: usize = 10;

struct Columns {
    /// The participant, the referent, the sample and the stroke.
    names: [usize; 4],
    x: usize,
    y: usize,
    time: Option<usize>,
}

/// A recording while its rows are read.
struct Draft<'a> {
    first: Row<'a>,
    /// By key.
    strokes: IndexMap<String, Vec<RawPoint>>,
    /// One for each column that holds a third dimension.
    depths: Vec<(usize, Depth<'a>)>,
}

/// The stroke that the last row belongs to.
struct Current<'a> {
    names: [Cow<'a, str>; 4],
    draft: usize,
    stroke: usize,
}

pub fn read(plan: &Plan, statement: &DataSource, file: &NamedFile) -> Result<FileContents, Diagnostics> {
    let (table, columns) = open(plan, statement, file)?;
    let (x, y) = (table.header(columns.x), table.header(columns.y));
    let depths: Vec<_> = table.headings.iter().filter(|heading| is_depth(&heading.text, x, y)).collect();
    let new_draft = |first| Draft {
        first,
        strokes: IndexMap::new(),
        depths: depths.iter().map(|heading| (heading.column, Depth::new(statement, &heading.text))).collect(),
    };

    let mut faults = Diagnostics::default();
    let mut drafts: IndexMap<[String; 3], Draft> = IndexMap::new();
    let mut last: Option<Current> = None;
    for row in table.rows() {
        let names = columns.names.map(|column| row.text(column));
        let Some(point) = faults.keep(columns.point(&table, row)) else { continue };
        if point.is_none() && names.iter().all(|name| name.is_empty()) {
            continue;
        }
        let current = match last {
            // Most rows continue the stroke above them, and need no lookup.
            Some(last) if last.names == names => last,
            _ => {
                let participant = name::key(&names[0], Case::Folded);
                let (sample, stroke) = (number_key(&names[2]), number_key(&names[3]));
                let entry = drafts.entry([participant, plan.referents.key(&names[1]), sample]);
                let draft = entry.index();
                let entry = entry.or_insert_with(|| new_draft(row)).strokes.entry(stroke);
                let stroke = entry.index();
                let earlier_points = entry.or_default();
                if last.is_some_and(|last| last.draft != draft) && starts_again(earlier_points, point) {
                    faults.push(row.place_of_row().mark(Diagnostic::new(StrokeFault::ResumedStroke), ""));
                }
                Current { names, draft, stroke }
            }
        };
        let draft = &mut drafts[current.draft];
        draft.check_depths(row)?;
        if let Some(point) = point {
            draft.strokes[current.stroke].push(point);
        }
        last = Some(current);
    }

    let numbers: Vec<usize> = [columns.x, columns.y].into_iter().chain(columns.time).collect();
    faults.keep(marks::check(&table, &numbers));
    if let Some(share) = backward_share(drafts.values().flat_map(|draft| draft.strokes.values())) {
        let fault = StrokeFault::UnorderedPoints { file: table.name(), share: percent(share) };
        faults.push(plan.fault(fault, statement.path.span));
    }
    if faults.has_errors() {
        return Err(faults);
    }
    let recordings = drafts.into_values().map(|draft| draft.finish(&table, &columns)).collect();
    Ok((recordings, table.grid.file.clone()))
}

/// Whether a point is added to a stroke that has some already, with no time stamps to show that it goes on from them.
fn starts_again(earlier_points: &[RawPoint], next: Option<RawPoint>) -> bool {
    let (Some(last), Some(next)) = (earlier_points.last(), next) else { return false };
    !matches!((last.time, next.time), (Some(before), Some(after)) if before <= after)
}

/// The key of a sample or a stroke. Programs and keyboards write one whole number in several ways, such as 1 and 1.0.
fn number_key(text: &str) -> String {
    let key = name::key(&text.nfkc().collect::<String>(), Case::Folded);
    match key.strip_suffix(".0").unwrap_or(&key).parse::<u64>() {
        Ok(whole) => whole.to_string(),
        Err(_) => key,
    }
}

fn open(plan: &Plan, statement: &DataSource, file: &NamedFile) -> Result<(DataTable, Columns), Diagnostics> {
    let fields = Field::OF_ANY_TABLE.into_iter().chain(Field::OF_POINTS);
    let headers: Vec<_> =
        fields.map(|(word, field)| (word, field, statement.header_of(field).map_or(word, |it| &it.text))).collect();
    let is_wanted = |key: &str| headers.iter().any(|(.., header)| name::key(header, Case::Folded) == key);
    let table = DataTable::new(plan, statement, Grid::open(plan, statement, file)?, is_wanted)?;
    let found = all(headers.iter().map(|&(word, field, header)| match field {
        Field::Time if statement.header_of(field).is_none() => table.column(header),
        _ => table.required(header, word).map(Some),
    }))?;
    let column = |index: usize| found[index].unwrap_or_default();
    Ok((table, Columns { names: [0, 1, 2, 3].map(column), x: column(4), y: column(5), time: found[6] }))
}

impl Columns {
    /// `None` for a row with neither coordinate, which is how a table shows a recording with no strokes.
    fn point(&self, table: &DataTable, row: Row) -> Result<Option<RawPoint>, Diagnostic> {
        let at = |column: usize, fault| row.place(column).mark(Diagnostic::new(fault), "");
        let value = |column: usize| match row.text(column) {
            text if is_blank(&text) => Ok(None),
            text => number(&text).map(Some).map_err(|fault| at(column, fault)),
        };
        let lacks =
            |column: usize| Err(at(column, StrokeFault::IncompletePoint { what: table.header(column).to_owned() }));
        let is_no_name = |text: &str| is_blank(text) || is_error_value(text);
        let unnamed = self.names[2..].iter().find(|&&column| is_no_name(&row.text(column)));
        match (value(self.x)?, value(self.y)?, unnamed) {
            (None, None, _) => Ok(None),
            (None, ..) => lacks(self.x),
            (_, None, _) => lacks(self.y),
            (.., Some(&column)) => lacks(column),
            (Some(x), Some(y), None) => Ok(Some(RawPoint { x, y, time: self.time.map_or(Ok(None), value)? })),
        }
    }
}

impl Draft<'_> {
    fn check_depths(&mut self, row: Row) -> Result<(), Diagnostic> {
        for (column, depth) in &mut self.depths {
            let checked = depth.check(number(&row.text(*column)).ok());
            checked.map_err(|fault| row.place(*column).mark(Diagnostic::new(fault), ""))?;
        }
        Ok(())
    }

    fn finish(mut self, table: &DataTable, columns: &Columns) -> Recording {
        self.strokes.sort_by(|a, _, b, _| natural_order(a, b));
        let [participant, referent, sample, _] = columns.names.map(|column| tidy(&self.first.text(column)));
        let gesture = Gesture::new(&self.strokes.into_values().collect::<Vec<_>>());
        Recording {
            participant,
            referent,
            // Full-width digits would sort after all others.
            sample: sample.nfkc().collect(),
            gesture,
            place: (table.grid.source.clone(), self.first.place_of_row().span),
        }
    }
}

/// The share of steps at which time runs backward, if that is too many for a faulty clock.
fn backward_share<'a>(strokes: impl Iterator<Item = &'a Vec<RawPoint>>) -> Option<f64> {
    let is_many = |backward: usize, steps: usize| backward as f64 > MOST_BACKWARD * steps as f64;
    let (mut all_backward, mut all_steps, mut is_one_shuffled) = (0, 0, false);
    for stroke in strokes {
        let times: Vec<f64> = stroke.iter().filter_map(|point| point.time).collect();
        let steps: Vec<f64> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
        // A clock that wavers goes back by much less than a step. Rows that are out of order go back by whole ones.
        let mean_size = steps.iter().map(|step| step.abs()).sum::<f64>() / steps.len().max(1) as f64;
        let far_back = steps.iter().filter(|&&step| step < -mean_size / 2.0).count();
        is_one_shuffled |= far_back >= FEW_BACKWARD_IN_STROKE && is_many(far_back, steps.len());
        all_backward += steps.iter().filter(|&&step| step < 0.0).count();
        all_steps += steps.len();
    }
    let are_all_unordered = all_backward >= FEW_BACKWARD && is_many(all_backward, all_steps);
    (is_one_shuffled || are_all_unordered).then(|| all_backward as f64 / all_steps as f64)
}

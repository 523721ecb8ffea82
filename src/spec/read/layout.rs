//! How a `data` statement lays out its file, and whether its columns fit that layout.

use super::block::Block;
use super::reader::Reader;
use crate::spec::fault::SpecFault;
use crate::spec::{DataSource, Field, Layout};
use crate::syntax::{Name, Node, Rule};

const PARTICIPANT: &str = "participant";
const REFERENT: &str = "referent";

/// A header or a path that does not fit the layout.
struct Misfit<'a> {
    name: &'a Name,
    problem: String,
    remedy: String,
}

impl<'a> Misfit<'a> {
    fn new(name: &'a Name, problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { name, problem: problem.into(), remedy: remedy.into() }
    }
}

impl Reader<'_> {
    pub(super) fn layout(&mut self, block: &Block) -> Option<Layout> {
        let (rows, cells) = (self.only(block, Rule::rows), self.only(block, Rule::cells));
        if let Some(strokes) = self.only(block, Rule::strokes) {
            return self.layout_of_strokes(block, &strokes);
        }
        let filled_with = match &cells {
            Some(cells) => Some(self.dimension_in(cells)?),
            None => None,
        };
        match (rows, cells) {
            (None, _) if self.unreadable.contains("rows") => None,
            (None, None) => Some(Layout::Proposals),
            (Some(rows), _) if rows.has(Rule::kw_referents) => Some(Layout::Referents { cells: filled_with }),
            (Some(rows), _) if rows.has(Rule::kw_participants) => Some(Layout::Participants { cells: filled_with }),
            (Some(rows), None) => Some(Layout::Signs { span: rows.span() }),
            (Some(_), Some(cells)) => {
                self.report_clash(&cells, "`rows signs`", "remove it: the cells hold counts");
                None
            }
            (None, Some(cells)) => {
                self.report_clash(&cells, "one proposal a row", "add `rows referents` or `rows participants`");
                None
            }
        }
    }

    fn layout_of_strokes(&mut self, block: &Block, strokes: &Node) -> Option<Layout> {
        for extra in block.all(Rule::rows).chain(block.all(Rule::cells)).chain(block.all(Rule::attribute)) {
            self.report_clash(extra, "recorded strokes", "remove it; attributes can come from a table of their own");
        }
        let dimension = self.dimension_in(strokes)?;
        if self.dimensions[dimension].clustering.is_none() {
            self.report_needs_cluster("`strokes`", strokes.span());
        }
        Some(Layout::Strokes(dimension))
    }

    /// Finds what no file could satisfy, so that it shows before a plan is frozen and not once the data is in.
    pub(super) fn check_columns(&mut self, source: &DataSource) {
        let misfit = match source.layout {
            Layout::Proposals => stray_pattern(source, None),
            Layout::Signs { .. } => misfit_in_counts(source).or_else(|| stray_pattern(source, None)),
            Layout::Referents { cells } => misfit_in_wide(source, PARTICIPANT, cells.map(Field::Dimension)),
            Layout::Participants { cells } => misfit_in_wide(source, REFERENT, cells.map(Field::Dimension)),
            Layout::Strokes(_) => None,
        };
        if let Some(Misfit { name, problem, remedy }) = misfit {
            self.report(SpecFault::WrongLayout { problem, remedy }, name.span);
        }
    }

    fn report_clash(&mut self, statement: &Node, layout: &str, remedy: &str) {
        let problem = format!("`{}` does not go with {layout}", statement.text());
        self.report(SpecFault::WrongLayout { problem, remedy: remedy.to_owned() }, statement.span());
    }
}

fn attribute_headers(source: &DataSource) -> impl Iterator<Item = &Name> {
    source.attributes.iter().map(|attribute| &attribute.header)
}

/// Whether a header has a place for each participant's or referent's name, as `key{participant}` has.
fn is_pattern(header: &Name, word: &str) -> bool {
    header.key().contains(&format!("{{{word}}}"))
}

/// A pattern that has no names to stand for. `across` is whom the table's header names, if anyone.
fn stray_pattern<'a>(source: &'a DataSource, across: Option<&str>) -> Option<Misfit<'a>> {
    let is_stray = |header: &&Name| {
        [PARTICIPANT, REFERENT].into_iter().any(|word| Some(word) != across && is_pattern(header, word))
    };
    let header = source.columns.iter().map(|column| &column.header).chain(attribute_headers(source)).find(is_stray)?;
    let remedy = "`{participant}` goes with `rows referents`, and `{referent}` with `rows participants`";
    Some(Misfit::new(header, "this pattern does not fit the table's layout", remedy))
}

fn misfit_in_counts(source: &DataSource) -> Option<Misfit<'_>> {
    let names = [Field::Participant, Field::Referent].into_iter().filter_map(|field| source.header_of(field));
    let remedy = "remove it: with `rows signs` the header names the referents, and there are no participants";
    Some(Misfit::new(attribute_headers(source).chain(names).next()?, "a table of counts has no such column", remedy))
}

/// `across` is whom the table's header names: each participant or each referent.
fn misfit_in_wide<'a>(source: &'a DataSource, across: &str, cells: Option<Field>) -> Option<Misfit<'a>> {
    let is_by_participant = across == REFERENT;
    if let Some(header) = source.header_of(if is_by_participant { Field::Referent } else { Field::Participant }) {
        let remedy = format!("remove it: in this layout the header names each {across}");
        return Some(Misfit::new(header, format!("this table has no column of {across}s"), remedy));
    }
    if let Some(header) = cells.and_then(|field| source.header_of(field)) {
        return Some(Misfit::new(header, "`cells` already says where this dimension is", "remove one of the two"));
    }
    if let Some(stray) = stray_pattern(source, Some(across)) {
        return Some(stray);
    }
    let of_dimensions = source.columns.iter().filter(|column| matches!(column.field, Field::Dimension(_)));
    let headers: Vec<&Name> = of_dimensions.map(|column| &column.header).collect();
    let has_proposals = cells.is_some() || headers.iter().any(|header| is_pattern(header, across));
    let has_attributes_only = is_by_participant && headers.is_empty() && !source.attributes.is_empty();
    if !has_proposals && !has_attributes_only {
        let remedy = format!(
            "name the dimension that fills the table, like `cells gesture`, or the columns that hold it, like \
             `column gesture = \"gesture{{{across}}}\"`"
        );
        let problem = format!("this does not say where each {across}'s proposals are");
        return Some(Misfit::new(headers.first().copied().unwrap_or(&source.path), problem, remedy));
    }
    // An attribute has one column where the rows are participants, and else a pattern with a column for each.
    let header = attribute_headers(source).find(|header| is_pattern(header, across) == is_by_participant)?;
    let remedy = "put it in a table with one row for each participant";
    Some(Misfit::new(header, "an attribute needs one cell for each participant", remedy))
}

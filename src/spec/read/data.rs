//! `data` and its block.

use std::collections::HashMap;

use super::block::Block;
use super::reader::Reader;
use crate::name::Nearest;
use crate::spec::fault::SpecFault;
use crate::spec::{Attribute, Column, DataSource, Field, Layout, Namesakes, Repeats, TableParts};
use crate::syntax::{Name, Node, Place, Rule, written};

impl Reader<'_> {
    pub(super) fn data_sources(&mut self, study: &Block) -> Vec<DataSource> {
        let sources: Vec<DataSource> = study.all(Rule::data).filter_map(|it| self.data_source(it)).collect();
        if sources.len() < study.all(Rule::data).count() {
            self.unreadable.insert("data");
        }
        let attributes = sources.iter().flat_map(|source| &source.attributes);
        self.attributes = attributes.map(|attribute| (attribute.name.key(), attribute.name.spelling())).collect();
        if !sources.is_empty() {
            self.check_clusters_have_strokes(&sources);
        }
        sources
    }

    fn check_clusters_have_strokes(&mut self, sources: &[DataSource]) {
        for id in self.dimensions.keys() {
            let dimension = &self.dimensions[id];
            let Some(clustering) = &dimension.clustering else { continue };
            if !sources.iter().any(|source| source.layout == Layout::Strokes(id)) {
                let example = format!("data \"logs/*.xml\" {{ strokes {} }}", written(&dimension.name.spelling()));
                let fault = SpecFault::Needs { what: "`cluster`", needed: "recorded strokes", example };
                self.report_absent("data", fault, clustering.span);
            }
        }
    }

    /// The attribute that a statement names. A spec with no `data` yet may name any.
    pub(super) fn attribute(&mut self, statement: &Node, sources: &[DataSource]) -> Option<Name> {
        let name = statement.name()?;
        if sources.is_empty() || self.unreadable.contains("data") || self.attributes.contains_key(&name.key()) {
            return Some(name);
        }
        let nearest = self.suggest(|| Nearest::among(&name.text, self.attributes.values().map(String::as_str)));
        self.report_absent("attribute", SpecFault::UnknownAttribute { name: name.spelling(), nearest }, name.span);
        None
    }

    pub(super) fn repeats(&mut self, study: &Block) -> Repeats {
        match self.only(study, Rule::proposals) {
            Some(statement) if statement.has(Rule::kw_all) => Repeats::All,
            Some(_) => Repeats::First,
            None => Repeats::Refuse,
        }
    }

    pub(super) fn namesakes(&mut self, study: &Block) -> Option<Namesakes> {
        match (self.only(study, Rule::separate), self.only(study, Rule::join)) {
            (Some(separate), Some(join)) => {
                let what = "who participants of the same name are".to_owned();
                self.report_both(SpecFault::StatedTwice { what }, separate.span(), join.span());
                None
            }
            (Some(_), None) => Some(Namesakes::Separate),
            (None, Some(_)) => Some(Namesakes::Joined),
            (None, None) => None,
        }
    }

    fn data_source(&mut self, statement: &Node) -> Option<DataSource> {
        let block = self.braces(statement, Place::Data);
        let layout = self.layout(&block);
        let columns = self.named_headers(&block, Rule::column, "the column of");
        let attributes = self.named_headers(&block, Rule::attribute, "the attribute");
        let ignored = self.table_parts(&block, Rule::ignore_in_table);
        let read = self.table_parts(&block, Rule::read_in_table);
        self.check_not_both(&ignored.rows, &read.rows);
        self.check_not_both(&ignored.columns, &read.columns);
        let source = DataSource {
            ignored,
            ignored_from: self.stated_name(&block, Rule::ignore_from),
            read,
            sheet: self.stated_name(&block, Rule::sheet),
            separator: self.stated_name(&block, Rule::field_separator),
            encoding: self.stated_name(&block, Rule::encoding),
            columns: columns.into_iter().filter_map(|(name, header)| self.column(&name, header, layout?)).collect(),
            header: self.only(&block, Rule::columns).map(|header| self.list(&header)),
            attributes: attributes.into_iter().map(|(name, header)| Attribute { name, header }).collect(),
            path: self.filled(statement.name()?, "the path")?,
            layout: layout?,
        };
        // A column that could not be read would be reported again, as one that the layout lacks.
        if source.columns.len() == block.all(Rule::column).count() && !block.has_unreadable {
            self.check_columns(&source);
        }
        Some(source)
    }

    /// The name and the header in each of the block's `column` statements, or its `attribute` statements.
    fn named_headers(&mut self, block: &Block, rule: Rule, what: &str) -> Vec<(Name, Name)> {
        let stated = block.all(rule).filter_map(Node::two_names).collect();
        self.distinct(stated, what, |(name, _)| (name.key(), name))
    }

    /// The rows and columns that the block's `ignore` statements name, or its `read` statements.
    fn table_parts(&mut self, block: &Block, rule: Rule) -> TableParts {
        let mut parts = TableParts::default();
        for statement in block.all(rule) {
            let names = if statement.has(Rule::kw_rows) { &mut parts.rows } else { &mut parts.columns };
            names.extend(self.list(statement));
        }
        parts
    }

    /// A row or a column may be a referent's, so its letter case matters where that of referents does.
    fn check_not_both(&mut self, ignored: &[Name], read: &[Name]) {
        let ignored: HashMap<_, _> = ignored.iter().map(|name| (self.referents.key(&name.text), name.span)).collect();
        for name in read {
            if let Some(&other) = ignored.get(&self.referents.key(&name.text)) {
                self.report_contradiction(name, ["ignored", "read"], other);
            }
        }
    }

    fn column(&mut self, name: &Name, header: Name, layout: Layout) -> Option<Column> {
        let key = name.key();
        let of_points: &[_] = if matches!(layout, Layout::Strokes(_)) { &Field::OF_POINTS } else { &[] };
        if let Some(&(_, field)) = Field::OF_ANY_TABLE.iter().chain(of_points).find(|(word, _)| *word == key) {
            return Some(Column { field, header });
        }
        // A misspelt `participant` or `referent` gets that as its suggestion, and not a dimension.
        let nearest = Nearest::among(&name.text, Field::OF_ANY_TABLE.map(|(word, _)| word));
        if nearest.0.is_some() && !self.dimension_keys.contains(&key) {
            self.report(SpecFault::UnknownDimension { name: name.spelling(), nearest }, name.span);
            return None;
        }
        Some(Column { field: Field::Dimension(self.dimension_named(name)?), header })
    }
}

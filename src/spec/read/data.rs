//! `data` and its block.

use std::collections::HashMap;

use super::{Block, Reader};
use crate::name::Nearest;
use crate::spec::fault::SpecFault;
use crate::spec::{Attribute, Column, DataSource, Field, Layout, Namesakes, TableParts};
use crate::syntax::{Name, Node, Place, Rule, written};

impl Reader<'_> {
    pub(super) fn data_sources(&mut self, study: &Block) -> Vec<DataSource> {
        let sources: Vec<DataSource> = study.all(Rule::data).filter_map(|it| self.data_source(it)).collect();
        if sources.len() < study.all(Rule::data).count() {
            self.unreadable.insert("data".to_owned());
        }
        let attributes = sources.iter().flat_map(|source| &source.attributes);
        self.attributes = attributes.map(|attribute| (attribute.name.key(), attribute.name.spelling())).collect();
        for id in 0..self.dimensions.len() {
            let dimension = &self.dimensions[id];
            let recorded = sources.is_empty() || sources.iter().any(|source| source.layout == Layout::Strokes(id));
            if let Some(clustering) = dimension.clustering.as_ref().filter(|_| !recorded) {
                let example = format!("data \"logs/*.xml\" {{ strokes {} }}", written(&dimension.name.spelling()));
                let fault = SpecFault::Needs { what: "`cluster`", needed: "recorded strokes", example };
                self.report_absent::<()>("data", fault, clustering.span);
            }
        }
        sources
    }

    /// The attribute that a statement names. A spec with no `data` yet may name any.
    pub(super) fn attribute(&mut self, statement: &Node, sources: &[DataSource]) -> Option<Name> {
        let name = statement.name()?;
        if sources.is_empty() || self.unreadable.contains("data") || self.attributes.contains_key(&name.key()) {
            return Some(name);
        }
        let nearest = self.suggest(|| Nearest::among(&name.text, self.attributes.values().map(String::as_str)));
        self.report_absent("attribute", SpecFault::UnknownAttribute { name: name.spelling(), nearest }, name.span)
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
        let columns = block.all(Rule::column).filter_map(name_and_header).collect();
        let columns = self.distinct(columns, "the column of", |(name, _)| (name.key(), name));
        let columns = columns.into_iter().filter_map(|(name, header)| self.column(&name, header, layout?)).collect();
        let attributes = block.all(Rule::attribute).filter_map(name_and_header).collect();
        let attributes = self.distinct(attributes, "the attribute", |(name, _)| (name.key(), name));
        let ignored = self.table_parts(&block, Rule::ignore_in_table);
        let read = self.table_parts(&block, Rule::read_in_table);
        self.check_not_both(&ignored.rows, &read.rows);
        self.check_not_both(&ignored.columns, &read.columns);
        let source = DataSource {
            ignored,
            ignored_from: self.only(&block, Rule::ignore_from).and_then(|statement| statement.name()),
            read,
            sheet: self.only(&block, Rule::sheet).and_then(|sheet| sheet.name()),
            separator: self.only(&block, Rule::field_separator).and_then(|separator| separator.name()),
            encoding: self.only(&block, Rule::encoding).and_then(|encoding| encoding.name()),
            columns,
            header: self.only(&block, Rule::columns).map(|header| self.list(&header)),
            attributes: attributes.into_iter().map(|(name, header)| Attribute { name, header }).collect(),
            path: self.filled(statement.name()?, "the path")?,
            layout: layout?,
        };
        // What could not be read would be missed again.
        if source.columns.len() == block.all(Rule::column).count() && !block.has_unreadable {
            self.check_columns(&source);
        }
        Some(source)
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
                let (first, second) = ("ignored".to_owned(), "read".to_owned());
                self.report_both(SpecFault::Contradiction { name: name.spelling(), first, second }, other, name.span);
            }
        }
    }

    fn column(&mut self, name: &Name, header: Name, layout: Layout) -> Option<Column> {
        let of_points = Field::OF_POINTS.iter().filter(|_| matches!(layout, Layout::Strokes(_)));
        let field = match Field::OF_ANY_TABLE.iter().chain(of_points).find(|(key, _)| *key == name.key()) {
            Some(&(_, field)) => field,
            None => {
                let nearest = Nearest::among(&name.text, Field::OF_ANY_TABLE.map(|(key, _)| key));
                if nearest.0.is_some() && !self.dimension_keys.contains(&name.key()) {
                    return self.report(SpecFault::UnknownDimension { name: name.spelling(), nearest }, name.span);
                }
                Field::Dimension(self.dimension_named(name)?)
            }
        };
        Some(Column { field, header })
    }
}

fn name_and_header(statement: &Node) -> Option<(Name, Name)> {
    let mut names = statement.names();
    Some((names.next()?, names.next()?))
}

//! Reads the tree into a plan, one kind of statement a file.
//!
//! A function here that returns `None` has reported why, and the rest of the spec is still read.

mod analyses;
mod block;
mod condition;
mod constraint;
mod data;
mod design;
mod dimension;
mod layout;
mod number;
mod referents;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use self::block::Block;
use super::fault::SpecFault;
use super::{DataSource, Defaults, Dimension, DimensionId, Exclusion, Note, Order, Plan, Referents, Repeats};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::Nearest;
use crate::prose::thousands;
use crate::source::{Source, Span};
use crate::syntax::{self, Name, Node, Place, Rule};

/// Far more than any study recruits.
const MOST_PARTICIPANTS: usize = 1_000_000;

/// Each search for the nearest name goes through all known ones, and only the first faults are shown.
const MOST_SUGGESTIONS: usize = 200;

/// As much of the plan as can be read, and every fault. A plan with errors is fit only to help in an editor.
pub fn read(source: &Source) -> (Option<Plan>, Diagnostics) {
    read_with(source, Defaults::CURRENT)
}

/// As [`read`], with the defaults that a lock pins.
pub fn read_with(source: &Source, defaults: Defaults) -> (Option<Plan>, Diagnostics) {
    let tree = match syntax::parse(source) {
        Ok(tree) => tree,
        Err(fault) => return (None, fault.into()),
    };
    let mut reader = Reader {
        source,
        defaults,
        diagnostics: Diagnostics::default(),
        unreadable: BTreeSet::new(),
        dimensions: Vec::new(),
        dimension_keys: Vec::new(),
        rule_spellings: BTreeMap::new(),
        referents: Referents::default(),
        referent_names: HashMap::new(),
        referents_picked: 0,
        attributes: BTreeMap::new(),
        suggestions: Cell::new(0),
    };
    let study = reader.block(Some(tree), Place::Study);
    let plan = reader.plan(&study);
    reader.diagnostics.sort();
    (Some(plan), reader.diagnostics)
}

struct Reader<'a> {
    source: &'a Source,
    defaults: Defaults,
    diagnostics: Diagnostics,
    /// The keywords of statements that could not be read. What they would declare is not missed again.
    unreadable: BTreeSet<String>,
    dimensions: Vec<Dimension>,
    dimension_keys: Vec<String>,
    /// How rules spell the values of each dimension, by key.
    rule_spellings: BTreeMap<DimensionId, BTreeMap<String, String>>,
    referents: Referents,
    /// The referents that each declared referent or set stands for, by its key.
    referent_names: HashMap<String, Vec<Name>>,
    /// How many referents the statements have named so far, with sets expanded.
    referents_picked: usize,
    /// How the `data` statements spell each attribute, by its key.
    attributes: BTreeMap<String, String>,
    suggestions: Cell<usize>,
}

impl Reader<'_> {
    fn plan(&mut self, study: &Block) -> Plan {
        self.read_referents(study);
        self.read_dimensions(study);
        let data = self.data_sources(study);
        let designs = self.designs(study);
        let order_by = self.order(study, &data);
        Plan {
            source: self.source.clone(),
            title: self.title(study).unwrap_or_default(),
            seed: self.only(study, Rule::seed).and_then(|seed| self.whole(&seed, 0..=u64::MAX)).unwrap_or(0),
            planned_participants: self
                .only(study, Rule::participants)
                .and_then(|planned| self.whole(&planned, 1..=MOST_PARTICIPANTS)),
            expected_agreement: self.only(study, Rule::expect_agreement).and_then(|level| self.share(&level)),
            expected_chance: self.only(study, Rule::expect_chance).and_then(|level| self.share(&level)),
            notes: study.all(Rule::note).filter_map(note).collect(),
            exclusions: self.exclusions(study),
            order_by,
            repeats: match self.only(study, Rule::proposals) {
                Some(proposals) if proposals.has(Rule::kw_all) => Repeats::All,
                Some(_) => Repeats::First,
                None => Repeats::Refuse,
            },
            analyses: self.analyses(study, &data),
            namesakes: self.namesakes(study),
            intervals: self.intervals(study),
            data,
            designs,
            dimensions: self.finish_dimensions(),
            referents: std::mem::take(&mut self.referents),
        }
    }

    fn title(&mut self, study: &Block) -> Option<String> {
        let Some(statement) = self.only(study, Rule::study) else {
            return self.lacks("study", "title", "study \"My study\"".to_owned(), Span::default());
        };
        Some(self.filled(statement.name()?, "the title")?.spelling())
    }

    fn order(&mut self, study: &Block, data: &[DataSource]) -> Order {
        match self.only(study, Rule::order) {
            Some(statement) if statement.has(Rule::kw_listed) => Order::Listed,
            Some(statement) => self.attribute(&statement, data).map_or(Order::Names, Order::Attribute),
            None => Order::Names,
        }
    }

    fn exclusions(&mut self, study: &Block) -> Vec<Exclusion> {
        let mut exclusions = Vec::new();
        for statement in study.all(Rule::exclude) {
            let reason = statement.name().map(|reason| reason.spelling());
            let participants = self.list(statement).into_iter();
            exclusions.extend(participants.map(|participant| Exclusion { participant, reason: reason.clone() }));
        }
        self.distinct(exclusions, "the exclusion of", |exclusion| (exclusion.participant.key(), &exclusion.participant))
    }

    fn report<T>(&mut self, fault: SpecFault, span: Span) -> Option<T> {
        self.diagnostics.push(Diagnostic::new(fault).at(self.source, span, ""));
        None
    }

    /// Reports a fault that lies between two places.
    fn report_both(&mut self, fault: SpecFault, first: Span, second: Span) {
        let (earlier, later) = (first.min(second), first.max(second));
        self.diagnostics.push(Diagnostic::new(fault).at(self.source, later, "and here").at(
            self.source,
            earlier,
            "here",
        ));
    }

    /// Reports a fault that follows from the lack of a statement, unless one with that keyword is unreadable.
    fn report_absent<T>(&mut self, keyword: &str, fault: SpecFault, span: Span) -> Option<T> {
        if self.unreadable.contains(keyword) { None } else { self.report(fault, span) }
    }

    fn lacks<T>(&mut self, keyword: &str, what: &'static str, example: String, span: Span) -> Option<T> {
        self.report_absent(keyword, SpecFault::Incomplete { what, example }, span)
    }

    fn too_many(&mut self, what: &'static str, limit: usize, span: Span) {
        self.report::<()>(SpecFault::TooMany { what, limit: thousands(limit) }, span);
    }

    /// The result of a search for the name that was meant, unless there have been too many searches.
    fn suggest(&self, search: impl FnOnce() -> Nearest) -> Nearest {
        let earlier = self.suggestions.replace(self.suggestions.get() + 1);
        if earlier < MOST_SUGGESTIONS { search() } else { Nearest::default() }
    }

    fn filled(&mut self, name: Name, what: &'static str) -> Option<Name> {
        if name.text.trim().is_empty() { self.report(SpecFault::Empty { what }, name.span) } else { Some(name) }
    }

    /// The names in a statement's list, of which there must be some.
    fn list(&mut self, statement: &Node) -> Vec<Name> {
        let names = statement.list();
        if names.is_empty() {
            self.report::<()>(SpecFault::Empty { what: "this list" }, statement.span());
        }
        names
    }

    /// The items without those whose key an earlier one has. Each of those is a fault.
    fn distinct<T>(&mut self, mut items: Vec<T>, what: &str, identify: impl Fn(&T) -> (String, &Name)) -> Vec<T> {
        let mut seen: HashMap<String, Span> = HashMap::new();
        items.retain(|item| {
            let (key, name) = identify(item);
            let first = *seen.entry(key).or_insert(name.span);
            if first != name.span {
                let what = format!("{what} \"{}\"", name.spelling());
                self.report_both(SpecFault::StatedTwice { what }, first, name.span);
            }
            first == name.span
        });
        items
    }
}

fn note(statement: &Node) -> Option<Note> {
    let mut names = statement.names();
    Some(Note { heading: names.next()?.spelling(), text: names.next()?.spelling() })
}

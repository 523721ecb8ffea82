//! What is known while a spec is read, and how its faults are reported.
//!
//! The file of each statement adds the methods for it. A method that returns `None` has reported why, and the rest of
//! the spec is still read, so that one run finds every fault. For the same reason, all parts of a statement are read
//! before a `?` leaves it.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use compact_str::CompactString;
use foldhash::{HashMap, HashMapExt};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::ByDimension;
use crate::name::Nearest;
use crate::prose::thousands;
use crate::source::{Source, Span};
use crate::spec::fault::SpecFault;
use crate::spec::{Defaults, Dimension, Referents};
use crate::syntax::{Name, Node};

/// Each search for the nearest name goes through all known ones, and only the first faults are shown.
const MOST_SUGGESTIONS: usize = 200;

pub struct Reader<'a> {
    pub source: &'a Source,
    /// The methods that the spec gets where it names none.
    pub defaults: Defaults,
    pub diagnostics: Diagnostics,
    /// The keywords of statements that could not be read. What they would declare is not reported as absent.
    pub unreadable: BTreeSet<&'static str>,
    pub dimensions: ByDimension<Dimension>,
    /// The key of each dimension's name.
    pub dimension_keys: ByDimension<String>,
    /// For each dimension, the values that rules name: the key of each, by its text.
    pub values_in_rules: ByDimension<HashMap<CompactString, CompactString>>,
    pub referents: Referents,
    /// The referents that each declared referent or set stands for, by its key.
    pub referent_names: HashMap<String, Vec<Name>>,
    /// How many referents the statements have named so far, with sets expanded.
    pub referents_picked: usize,
    /// How the `data` statements spell each attribute, by its key.
    pub attributes: BTreeMap<String, String>,
    /// How many searches for the nearest name there have been.
    suggestions: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, defaults: Defaults) -> Self {
        Self {
            source,
            defaults,
            diagnostics: Diagnostics::default(),
            unreadable: BTreeSet::new(),
            dimensions: ByDimension::new(),
            dimension_keys: ByDimension::new(),
            values_in_rules: ByDimension::new(),
            referents: Referents::default(),
            referent_names: HashMap::new(),
            referents_picked: 0,
            attributes: BTreeMap::new(),
            suggestions: Cell::new(0),
        }
    }

    pub fn report(&mut self, fault: SpecFault, span: Span) {
        self.diagnostics.push(Diagnostic::new(fault).at(self.source, span, ""));
    }

    /// Reports a fault that lies between two places.
    pub fn report_both(&mut self, fault: SpecFault, first: Span, second: Span) {
        let (earlier, later) = (first.min(second), first.max(second));
        let diagnostic = Diagnostic::new(fault).at(self.source, later, "and here").at(self.source, earlier, "here");
        self.diagnostics.push(diagnostic);
    }

    /// Reports a fault that follows from the lack of a statement, unless one with that keyword is unreadable.
    pub fn report_absent(&mut self, keyword: &str, fault: SpecFault, span: Span) {
        if !self.unreadable.contains(keyword) {
            self.report(fault, span);
        }
    }

    pub fn report_too_many(&mut self, what: &'static str, limit: usize, span: Span) {
        self.report(SpecFault::TooMany { what, limit: thousands(limit) }, span);
    }

    /// Reports that `name` is said to be one thing where it stands, and another thing elsewhere.
    pub fn report_contradiction(&mut self, name: &Name, [first, second]: [&str; 2], elsewhere: Span) {
        let fault =
            SpecFault::Contradiction { name: name.spelling(), first: first.to_owned(), second: second.to_owned() };
        self.report_both(fault, elsewhere, name.span);
    }

    /// The result of a search for the name that was meant, unless there have been too many searches.
    pub fn suggest(&self, search: impl FnOnce() -> Nearest) -> Nearest {
        self.suggestions.set(self.suggestions.get() + 1);
        if self.suggestions.get() <= MOST_SUGGESTIONS { search() } else { Nearest::default() }
    }

    /// What `read` makes of each item, if none has a fault. All are read, so that one fault does not hide the next.
    pub fn each<Item, Read>(
        &mut self,
        items: impl IntoIterator<Item = Item>,
        read: impl Fn(&mut Self, Item) -> Option<Read>,
    ) -> Option<Vec<Read>> {
        let mut all = Vec::new();
        let mut has_fault = false;
        for item in items {
            match read(self, item) {
                Some(one) => all.push(one),
                None => has_fault = true,
            }
        }
        if has_fault { None } else { Some(all) }
    }

    /// The name, unless it is blank.
    pub fn filled(&mut self, name: Name, what: &'static str) -> Option<Name> {
        if name.text.trim().is_empty() {
            self.report(SpecFault::Empty { what }, name.span);
            return None;
        }
        Some(name)
    }

    /// The names in a statement's list, of which there must be some.
    pub fn list(&mut self, statement: &Node) -> Vec<Name> {
        let names = statement.list();
        if names.is_empty() {
            self.report(SpecFault::Empty { what: "this list" }, statement.span());
        }
        names
    }

    /// The items without those whose key an earlier one has. Each of those is a fault. `identify` gives an item's
    /// key and its name.
    pub fn distinct<T, Key: Eq + Hash>(
        &mut self,
        items: Vec<T>,
        what: &str,
        identify: impl Fn(&T) -> (Key, &Name),
    ) -> Vec<T> {
        let mut seen: HashMap<Key, Span> = HashMap::new();
        let mut kept = Vec::new();
        for item in items {
            let (key, name) = identify(&item);
            if let Some(&first) = seen.get(&key) {
                let what = format!("{what} \"{}\"", name.spelling());
                self.report_both(SpecFault::StatedTwice { what }, first, name.span);
            } else {
                seen.insert(key, name.span);
                kept.push(item);
            }
        }
        kept
    }
}

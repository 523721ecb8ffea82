//! `dimension` and its block.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::block::Block;
use super::reader::Reader;
use crate::ids::{ByDimension, DimensionId, ti_vec};
use crate::name::{self, Case, Nearest, natural_order};
use crate::source::Span;
use crate::spec::fault::SpecFault;
use crate::spec::{Dimension, DimensionKind, Field, Merge, Value};
use crate::syntax::{Name, Node, Place, Rule};

/// Dimensions are searched by name in many places, and no coding scheme comes near this.
const MOST_DIMENSIONS: usize = 500;

/// An item of `values`: `name`, or `code as name`.
struct Entry {
    code: Option<Name>,
    name: Name,
}

impl Reader<'_> {
    pub fn read_dimensions(&mut self, study: &Block) {
        let mut dimensions: Vec<Dimension> = study.all(Rule::dimension).filter_map(|it| self.dimension(it)).collect();
        if let Some(statement) = self.only(study, Rule::conditions)
            && let Some(conditions) = self.conditions(&statement)
        {
            dimensions.push(conditions);
        }
        dimensions.extend(study.all(Rule::measure).filter_map(|statement| self.measure(statement)));
        let mut dimensions = self.distinct(dimensions, "the dimension", |it| (it.name.key(), &it.name));
        if let Some(extra) = dimensions.get(MOST_DIMENSIONS) {
            self.report_too_many("dimensions", MOST_DIMENSIONS, extra.name.span);
            dimensions.truncate(MOST_DIMENSIONS);
        }
        dimensions.sort_by(|a, b| natural_order(&a.name.key(), &b.name.key()));
        if !study.has(Rule::dimension) {
            let fault = SpecFault::Incomplete { what: "dimension", example: "dimension gesture".to_owned() };
            self.report_absent("dimension", fault, Span::default());
        }
        self.dimension_keys = dimensions.iter().map(|dimension| dimension.name.key()).collect();
        self.values_in_rules = ti_vec![HashMap::default(); dimensions.len()];
        self.dimensions = dimensions.into();
    }

    /// The dimension that a name stands for.
    pub fn dimension_named(&mut self, name: &Name) -> Option<DimensionId> {
        // A name is mostly written as it was declared, and then needs no folding.
        if let Some(id) = self.dimensions.position(|dimension| dimension.name.text == name.text) {
            return Some(id);
        }
        let key = name.key();
        if let Some(id) = self.dimension_keys.position(|other| *other == key) {
            return Some(id);
        }
        let declared = self.dimensions.iter().map(|dimension| dimension.name.text.as_str());
        let nearest = self.suggest(|| Nearest::among(&name.text, declared));
        if !["dimension", "conditions", "measure"].iter().any(|keyword| self.unreadable.contains(keyword)) {
            self.report(SpecFault::UnknownDimension { name: name.spelling(), nearest }, name.span);
        }
        None
    }

    /// The dimension that a name stands for, in a place that no measure and no conditions can take.
    pub fn code_named(&mut self, name: &Name, role: &'static str) -> Option<DimensionId> {
        let id = self.dimension_named(name)?;
        self.check_is_code(id, role, name.span).then_some(id)
    }

    /// Whether a dimension is a code. If not, that is reported. `role` completes the words "it cannot".
    pub fn check_is_code(&mut self, id: DimensionId, role: &'static str, span: Span) -> bool {
        let dimension = &self.dimensions[id];
        let kind = match dimension.kind {
            DimensionKind::Code => return true,
            DimensionKind::Conditions(_) => "holds the conditions",
            DimensionKind::Measure(_) => "is a measure",
        };
        self.report(SpecFault::NotACode { name: dimension.name.spelling(), kind, role }, span);
        false
    }

    /// The dimension that the statement's name stands for.
    pub fn dimension_in(&mut self, statement: &Node) -> Option<DimensionId> {
        self.dimension_named(&statement.name()?)
    }

    /// A value that a rule names. Many rules name the same values, so each key is worked out once.
    pub fn value(&mut self, dimension: DimensionId, name: Name) -> Value {
        let known = &mut self.values_in_rules[dimension];
        if let Some(key) = known.get(&name.text) {
            return Value { key: key.clone(), name };
        }
        let value = self.dimensions[dimension].value(name);
        known.insert(value.name.text.clone(), value.key.clone());
        self.dimensions[dimension].mentions.push(value.name.clone());
        value
    }

    /// Hands the dimensions over, once all rules are read. A rule spells a value unless its dimension's block does.
    pub fn take_dimensions(&mut self) -> ByDimension<Dimension> {
        let mut dimensions = std::mem::take(&mut self.dimensions);
        for (dimension, named) in dimensions.iter_mut().zip(&self.values_in_rules) {
            for (key, spelling) in spellings(dimension, named.keys().map(|text| text.as_str())) {
                dimension.spellings.entry(key).or_insert(spelling);
            }
        }
        dimensions
    }

    /// Reports a value that the dimension's closed codebook lacks.
    pub fn check_listed(&mut self, dimension: DimensionId, value: &Value) {
        let dimension = &self.dimensions[dimension];
        let Some(codebook) = &dimension.codebook else { return };
        if codebook.contains_key(value.key.as_str()) {
            return;
        }
        let listed = codebook.values().map(|listed| listed.name.text.as_str());
        let nearest = self.suggest(|| Nearest::among(&value.name.text, listed));
        let fault =
            SpecFault::UnknownValue { name: value.name.spelling(), dimension: dimension.name.spelling(), nearest };
        self.report_absent("values", fault, value.name.span);
    }

    fn dimension(&mut self, statement: &Node) -> Option<Dimension> {
        let block = self.braces(statement, Place::Dimension);
        self.dimension_of_kind(DimensionKind::Code, statement, &block)
    }

    /// Reads the statements that the kinds of dimension share. The block has none that its kind does not admit.
    pub fn dimension_of_kind(&mut self, kind: DimensionKind, statement: &Node, block: &Block) -> Option<Dimension> {
        let name = self.filled(statement.name()?, "this name")?;
        if Field::OF_ANY_TABLE.iter().any(|(field, _)| *field == name.key()) {
            let meaning = "a column of every table";
            self.report(SpecFault::NameTaken { name: name.spelling(), what: "a dimension", meaning }, name.span);
        }
        let mut dimension = Dimension {
            name,
            kind,
            case: if block.has(Rule::case_sensitive) { Case::Sensitive } else { Case::Folded },
            unordered: self.separator(block, Rule::unordered),
            split: self.separator(block, Rule::split),
            merges: BTreeMap::new(),
            codebook: None,
            missing: Vec::new(),
            unguessed: Vec::new(),
            clustering: self.clustering(block),
            spellings: BTreeMap::new(),
            mentions: Vec::new(),
        };
        if dimension.split.is_some() && dimension.split == dimension.unordered {
            for split in block.all(Rule::split) {
                self.report_clash(split, "`unordered` with the same separator", "keep one of the two");
            }
        }
        let entries = self.codebook_entries(block);
        self.check_labels(&entries, &dimension);
        dimension.merges = self.merges(block, &entries, &dimension);
        let listed: Vec<Value> = entries.into_iter().map(|entry| dimension.value(entry.name)).collect();
        dimension.missing = self.listed_values(block, Rule::missing, &dimension);
        dimension.unguessed = self.listed_values(block, Rule::unguessed, &dimension);
        self.check_apart(&listed, &dimension.missing, ["in `values`", "missing"]);
        self.check_apart(&dimension.missing, &dimension.unguessed, ["missing", "unguessed"]);

        let mut spelled = BTreeMap::new();
        let targets = dimension.merges.values().map(|merge| &merge.into);
        for value in targets.chain(&dimension.missing).chain(&dimension.unguessed) {
            spell(&mut spelled, &value.key, &value.name.text);
        }
        // The codebook's spelling replaces any other.
        spelled.extend(spellings(&dimension, listed.iter().map(|value| value.name.text.as_str())));
        dimension.spellings = spelled;

        if block.has(Rule::values) {
            dimension.codebook = Some(listed.into_iter().map(|value| (value.key.to_string(), value)).collect());
        }
        Some(dimension)
    }

    /// The entries of the block's `values` statements, each with what the data writes for it if that differs.
    fn codebook_entries(&mut self, block: &Block) -> Vec<Entry> {
        let mut entries = Vec::new();
        for statement in block.all(Rule::values) {
            if let Some(name) = statement.name() {
                entries.push(Entry { code: None, name });
            }
            let Some(list) = statement.child(Rule::declarations) else { continue };
            if !list.has(Rule::declaration) {
                self.report(SpecFault::Empty { what: "this list" }, statement.span());
            }
            for declaration in list.all(Rule::declaration) {
                if let Some((code, name)) = declaration.two_names() {
                    entries.push(Entry { code: Some(code), name });
                } else if let Some(name) = declaration.name() {
                    entries.push(Entry { code: None, name });
                }
            }
        }
        entries
    }

    /// A label that two codes share, or a code that is also a value, would silently make one value of two.
    fn check_labels(&mut self, entries: &[Entry], dimension: &Dimension) {
        let mut seen: HashMap<String, &Entry> = HashMap::default();
        for entry in entries {
            let names = entry.code.iter().chain([&entry.name]);
            let keys: BTreeMap<_, _> = names.map(|name| (dimension.key_before_merges(&name.text), name)).collect();
            for (key, name) in keys {
                if let Some(earlier) = seen.insert(key, entry)
                    && (earlier.code.is_some() || entry.code.is_some())
                {
                    let what = format!("the value \"{}\"", name.spelling());
                    self.report_both(SpecFault::StatedTwice { what }, earlier.name.span, name.span);
                }
            }
        }
    }

    /// The values in the block's `missing` or `unguessed` statements.
    fn listed_values(&mut self, block: &Block, rule: Rule, dimension: &Dimension) -> Vec<Value> {
        block.all(rule).flat_map(|statement| self.list(statement)).map(|name| dimension.value(name)).collect()
    }

    /// The separator in the block's `unordered` or `split` statement.
    fn separator(&mut self, block: &Block, rule: Rule) -> Option<String> {
        let separator = self.stated_name(block, rule)?;
        if separator.text.is_empty() {
            self.report(SpecFault::Empty { what: "the separator" }, separator.span);
            return None;
        }
        // A spelling is trimmed, which leaves nothing of a separator that is a space.
        let spelling = separator.spelling();
        Some(if spelling.is_empty() { " ".to_owned() } else { spelling })
    }

    /// Those of the `merge` statements, and one for each label. `dimension` has no merges yet.
    fn merges(&mut self, block: &Block, entries: &[Entry], dimension: &Dimension) -> BTreeMap<String, Merge> {
        let mut merges: BTreeMap<String, Merge> = BTreeMap::new();
        for Entry { code, name } in entries {
            if let Some(code) = code {
                let merge = Merge { from: code.clone(), into: dimension.value(name.clone()), is_label: true };
                merges.insert(dimension.key(&code.text), merge);
            }
        }
        for statement in block.all(Rule::merge) {
            let Some(into) = statement.name().map(|name| dimension.value(name)) else { continue };
            for from in self.list(statement) {
                let key = dimension.key(&from.text);
                match merges.get(&key) {
                    Some(earlier) if earlier.into.key != into.key => {
                        let [first, second] =
                            [&earlier.into, &into].map(|it| format!("merged into \"{}\"", it.name.text));
                        self.report_contradiction(&from, [&first, &second], earlier.from.span);
                    }
                    Some(earlier) if earlier.is_label => {}
                    _ => _ = merges.insert(key, Merge { from, into: into.clone(), is_label: false }),
                }
            }
        }
        for merge in merges.values() {
            // A value that is merged into itself only gets its spelling from that.
            if let Some(onward) = merges.get(merge.into.key.as_str()).filter(|onward| onward.into.key != merge.into.key)
            {
                let fault = SpecFault::ChainedMerge { name: merge.into.name.spelling() };
                self.report_both(fault, merge.into.name.span, onward.from.span);
            }
        }
        merges
    }

    /// Reports each value that is in both lists. `roles` say what the lists make of a value.
    fn check_apart(&mut self, first: &[Value], second: &[Value], roles: [&str; 2]) {
        let spans: BTreeMap<&str, Span> = first.iter().map(|value| (value.key.as_str(), value.name.span)).collect();
        for value in second {
            if let Some(&in_first) = spans.get(value.key.as_str()) {
                self.report_contradiction(&value.name, roles, in_first);
            }
        }
    }
}

/// How some texts spell the dimension's values, by key. A text that is merged away does not spell its target.
fn spellings<'a>(dimension: &Dimension, texts: impl Iterator<Item = &'a str>) -> BTreeMap<String, String> {
    let mut spellings = BTreeMap::new();
    for text in texts {
        let key = dimension.key_before_merges(text);
        if dimension.merges.get(&key).is_none_or(|merge| merge.into.key == key) {
            spell(&mut spellings, &key, text);
        }
    }
    spellings
}

/// Of several spellings the first in sort order wins, so that the order of statements has no effect.
fn spell(spellings: &mut BTreeMap<String, String>, key: &str, text: &str) {
    let spelling = name::tidy(text);
    if spellings.get(key).is_none_or(|known| spelling < *known) {
        spellings.insert(key.to_owned(), spelling);
    }
}

//! Gives a frozen plan the names of the present spec, so that the two can be set side by side.
//!
//! A lock folds letter case and sorts a sign's dimensions. A name that the spec no longer has stays as the lock has it.

use std::collections::HashMap;
use std::sync::Arc;

use crate::name::{self, Case};
use crate::prereg::{Canonical, renamed_designs};
use crate::spec::{Analysis, DataSource, Order, Plan, Selection, Settlement};
use crate::syntax::{self, Name, Node};

/// The same plan in the present spec's spelling. Its canonical form stays as it is.
pub fn respelled(mut frozen: Plan, present: &Plan) -> Plan {
    let spellings = Spellings::of(present);
    if frozen.referents.case == Case::Folded {
        spellings.apply(names_of_referents(&mut frozen));
    }
    spellings.apply(frozen.exclusions.iter_mut().map(|exclusion| &mut exclusion.participant));
    for source in &mut frozen.data {
        spellings.apply(names_in(source));
    }
    for analysis in &mut frozen.analyses {
        if let Analysis::CompareParticipants(attribute) = analysis {
            spellings.apply([attribute]);
        }
    }
    if let Order::Attribute(attribute) = &mut frozen.order_by {
        spellings.apply([attribute]);
    }
    if let Some(Settlement::Coder(coder)) = &mut frozen.settlement {
        spellings.apply([coder]);
    }
    for note in &mut frozen.notes {
        note.heading = spellings.spell(&note.heading);
    }
    respell_dimensions(&mut frozen, present, &spellings);
    respell_designs(&mut frozen, present);
    frozen
}

/// Follows each design that was renamed.
pub fn with_present_design_names(mut frozen: Plan, present: &Plan) -> Plan {
    let renamed: HashMap<_, _> =
        renamed_designs(&Canonical::of(&frozen), &Canonical::of(present)).into_iter().collect();
    for design in &mut frozen.designs {
        if let Some(name) = renamed.get(&name::key(&design.name, Case::Folded)) {
            design.name.clone_from(name);
        }
    }
    frozen
}

/// How a spec spells each name in it, by its folded key.
struct Spellings(HashMap<String, String>);

impl Spellings {
    /// Of several spellings, a referent's wins, and then the first in the spec.
    fn of(plan: &Plan) -> Self {
        let mut spellings =
            Self(plan.referents.declared.iter().map(|it| (it.name.key(), it.name.spelling())).collect());
        if let Ok(file) = syntax::parse(&plan.source) {
            spellings.learn(&file);
        }
        spellings
    }

    fn learn(&mut self, node: &Node) {
        for name in node.names() {
            self.0.entry(name.key()).or_insert_with(|| name.spelling());
        }
        for child in node.children() {
            self.learn(&child);
        }
    }

    fn apply<'a>(&self, names: impl IntoIterator<Item = &'a mut Name>) {
        for name in names {
            name.text = self.spell(&name.text).into();
        }
    }

    fn spell(&self, key: &str) -> String {
        self.0.get(key).map_or(key, String::as_str).to_owned()
    }
}

fn names_of_referents(plan: &mut Plan) -> Vec<&mut Name> {
    let mut selections: Vec<&mut Selection> = Vec::new();
    for constraint in plan.designs.iter_mut().flat_map(|design| &mut design.constraints) {
        if let Some(referents) = Arc::make_mut(constraint).kind.referents_mut() {
            selections.push(referents);
        }
    }
    for analysis in &mut plan.analyses {
        if let Analysis::CompareReferents(comparison) = analysis {
            selections.push(&mut comparison.first);
            selections.extend(comparison.second.iter_mut());
        }
    }
    let mut names: Vec<&mut Name> = selections.into_iter().flat_map(|it| it.members.iter_mut().flatten()).collect();
    for referent in &mut plan.referents.declared {
        names.extend([&mut referent.name, &mut referent.in_data]);
    }
    for set in &mut plan.referents.sets {
        names.push(&mut set.name);
        names.extend(&mut set.members);
    }
    names.extend(&mut plan.referents.ignored);
    // The rows and columns of a table are compared as referents are.
    for source in &mut plan.data {
        for parts in [&mut source.ignored, &mut source.read] {
            names.extend(parts.rows.iter_mut().chain(&mut parts.columns));
        }
        names.extend(source.header.iter_mut().flatten().chain(&mut source.ignored_from));
    }
    names
}

/// Those whose letter case never matters.
fn names_in(source: &mut DataSource) -> Vec<&mut Name> {
    let mut names: Vec<&mut Name> = source.columns.iter_mut().map(|column| &mut column.header).collect();
    names.extend(source.referent_columns.iter_mut().chain(&mut source.sheet).chain(&mut source.coder));
    for attribute in &mut source.attributes {
        names.extend([&mut attribute.name, &mut attribute.header]);
    }
    names
}

fn respell_dimensions(frozen: &mut Plan, present: &Plan, spellings: &Spellings) {
    for dimension in &mut frozen.dimensions {
        if dimension.case == Case::Folded {
            spellings.apply(dimension.merges.values_mut().map(|merge| &mut merge.from));
        }
        let Some(now) = present.dimensions.iter().find(|it| it.name.key() == dimension.name.key()) else { continue };
        dimension.name.text.clone_from(&now.name.text);
        for (key, spelling) in &now.spellings {
            if dimension.key_before_merges(spelling) == *key {
                dimension.spellings.insert(key.clone(), spelling.clone());
            }
        }
        // A lock writes a label as the merge that it amounts to.
        for (key, merge) in &mut dimension.merges {
            merge.is_label = now.merges.get(key).is_some_and(|now| now.is_label);
        }
    }
}

fn respell_designs(frozen: &mut Plan, present: &Plan) {
    for design in &mut frozen.designs {
        let namesake = present.designs.iter().find(|it| name::key(&it.name, Case::Folded) == design.name);
        if let Some(now) = namesake {
            design.name.clone_from(&now.name);
        }
        let Some(now) = namesake.or(present.designs.first()) else { continue };
        let place = |key: String| now.sign.iter().position(|&id| present.dimensions[id].name.key() == key);
        design.sign.sort_by_key(|&id| place(frozen.dimensions[id].name.key()).unwrap_or(usize::MAX));
    }
}

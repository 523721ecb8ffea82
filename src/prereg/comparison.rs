//! How one plan differs from another, statement by statement.

use std::collections::HashSet;

use indexmap::IndexMap;
use indexmap::map::Entry;

use super::canonical::Canonical;
use super::change::{Change, Designs};
use super::pairing::{Overlap, pairings, primary_design};
use crate::results::DeviationKind;
use crate::spec::canonical::{Statement, subject};
use crate::syntax::unquoted;

/// Empty exactly if both plans are the same.
pub fn changes(earlier: &Canonical, later: &Canonical) -> Vec<Change> {
    let (earlier, later) = (with_proposals_in_designs(earlier), with_proposals_in_designs(later));
    let mut changes = Vec::new();
    let mut in_designs = InDesigns::default();
    for pairing in pairings(&earlier, &later) {
        for old in pairing.removed {
            changes.push(Change::new(DeviationKind::Removed, Some(summed_up(old, &earlier)), None));
        }
        for new in pairing.added {
            changes.push(Change::new(DeviationKind::Added, None, Some(summed_up(new, &later))));
        }
        for (old, new) in pairing.replaced {
            // Several `data` statements may name the one workbook that was renamed.
            let is_known =
                |known: &Change| opening(&known.old) == Some(&old.text) && opening(&known.new) == Some(&new.text);
            if old.text != new.text && (old.subject != subject::DATA || !changes.iter().any(is_known)) {
                changes.push(Change::new(DeviationKind::Changed, Some(old.clone()), Some(new.clone())));
            }
            if new.subject == subject::DESIGN {
                in_designs.add(new, changes_in_block(old, new));
            } else {
                changes.extend(changes_in_block(old, new));
            }
        }
    }
    changes.extend(in_designs.changes(designs(&later).count()));
    if let Some(change) = change_of_primary_design(&earlier, &later) {
        changes.push(change);
    }
    changes
}

/// The key of each design that has another name in the later plan, with the key of that name.
pub fn renamed_designs(earlier: &Canonical, later: &Canonical) -> Vec<(String, String)> {
    let key = |design: &Statement| unquoted(design.text[subject::DESIGN.len()..].trim_start()).into_string();
    let (earlier, later) = (with_proposals_in_designs(earlier), with_proposals_in_designs(later));
    renamings(&earlier, &later).into_iter().map(|(old, new)| (key(old), key(new))).collect()
}

fn renamings<'a>(earlier: &'a [Statement], later: &'a [Statement]) -> Vec<(&'a Statement, &'a Statement)> {
    let replaced = pairings(earlier, later).into_iter().flat_map(|pairing| pairing.replaced);
    replaced.filter(|(old, new)| old.subject == subject::DESIGN && old.text != new.text).collect()
}

fn change_of_primary_design(earlier: &[Statement], later: &[Statement]) -> Option<Change> {
    let (old, new) = (primary_design(earlier)?, primary_design(later)?);
    if old.text == new.text || renamings(earlier, later).contains(&(old, new)) {
        return None;
    }
    Some(Change::new(DeviationKind::PrimaryDesign, Some(old.clone()), Some(new.clone())))
}

/// A lock writes `proposals` outside the designs where it can. Inside each, a change to it shows whom it affects.
fn with_proposals_in_designs(plan: &Canonical) -> Vec<Statement> {
    let is_proposals = |statement: &Statement| statement.subject == subject::PROPOSALS;
    let mut statements = plan.statements.clone();
    let Some(place) = statements.iter().position(is_proposals) else { return statements };
    let outer = statements.remove(place);
    for design in statements.iter_mut().filter(|statement| statement.subject == subject::DESIGN) {
        let own = design.inner.iter().position(is_proposals).map(|place| design.inner.remove(place));
        design.inner.push(own.unwrap_or_else(|| outer.clone()));
    }
    statements
}

fn designs(plan: &[Statement]) -> impl Iterator<Item = &Statement> {
    plan.iter().filter(|statement| statement.subject == subject::DESIGN)
}

fn opening(statement: &Option<Statement>) -> Option<&String> {
    statement.as_ref().map(|statement| &statement.text)
}

/// A statement of `plan`, with a meaning that covers all that it holds.
fn summed_up(statement: &Statement, plan: &[Statement]) -> Statement {
    let mut sentences = vec![statement.meaning.clone()];
    let mut inner: Vec<&Statement> = statement.inner.iter().filter(|it| !it.is_remark()).collect();
    if statement.subject == subject::DESIGN {
        let texts: Vec<HashSet<&String>> =
            designs(plan).map(|it| it.inner.iter().map(|it| &it.text).collect()).collect();
        inner.retain(|rule| !texts.iter().all(|of_design| of_design.contains(&rule.text)));
        let more = if inner.is_empty() { "" } else { " and these" };
        sentences = vec![format!("The design {}, with the rules that all designs share{more}.", statement.meaning)];
    } else if statement.subject == statement.text {
        inner.clear();
    }
    sentences.extend(inner.into_iter().map(|it| it.meaning.clone()));
    Statement { meaning: sentences.join(" "), ..statement.clone() }
}

fn changes_in_block(old: &Statement, new: &Statement) -> Vec<Change> {
    let mut changes = Vec::new();
    for pairing in pairings(&old.inner, &new.inner) {
        for (old, new) in pairing.replaced {
            changes.push(Change::new(DeviationKind::Changed, Some(old.clone()), Some(new.clone())));
        }
        for old in pairing.removed {
            changes.push(Change::new(DeviationKind::Removed, Some(old.clone()), None));
        }
        for new in pairing.added {
            changes.push(Change::new(DeviationKind::Added, None, Some(new.clone())));
        }
    }
    if let Some(change) = reordered_recodes(&old.inner, &new.inner) {
        changes.push(change);
    }
    for change in &mut changes {
        change.within.push(new.text.clone());
    }
    changes
}

/// Recodes apply in order. Those that both designs have must keep theirs, and one that was edited must keep its place.
fn reordered_recodes(old: &[Statement], new: &[Statement]) -> Option<Change> {
    let (before, after) = (recodes(old), recodes(new));
    let (shared_before, shared_after) = (recodes(Overlap::of(old, new).shared), recodes(Overlap::of(new, old).shared));
    let is_one_edit = before.len() == after.len() && shared_before.len() + 1 == before.len();
    let places_changed = before.iter().zip(&after).filter(|(old, new)| old != new).count();
    if shared_before == shared_after && !(is_one_edit && places_changed > 1) {
        return None;
    }
    Some(Change::new(DeviationKind::Reordered, Some(in_a_row(&before)), Some(in_a_row(&after))))
}

fn recodes<'a>(statements: impl IntoIterator<Item = &'a Statement>) -> Vec<&'a Statement> {
    statements.into_iter().filter(|statement| statement.subject == subject::RECODE).collect()
}

fn in_a_row(statements: &[&Statement]) -> Statement {
    let texts: Vec<&str> = statements.iter().map(|statement| statement.text.as_str()).collect();
    let meanings: Vec<&str> = statements.iter().map(|statement| statement.meaning.as_str()).collect();
    Statement::whole(&texts.join("; "), meanings.join(" "))
}

/// A change's kind, with the text of its earlier statement and of its later one.
type Content = (DeviationKind, Option<String>, Option<String>);

/// The changes inside designs. The same change in several is one, since a rule outside their braces is in each of them.
#[derive(Default)]
struct InDesigns {
    /// Each change, with the names of its designs.
    by_content: IndexMap<Content, (Change, Vec<String>)>,
}

impl InDesigns {
    fn add(&mut self, design: &Statement, changes: Vec<Change>) {
        for change in changes {
            match self.by_content.entry((change.kind, opening(&change.old).cloned(), opening(&change.new).cloned())) {
                Entry::Vacant(place) => {
                    place.insert((change, vec![design.meaning.clone()]));
                }
                Entry::Occupied(known) => {
                    let (known, names) = known.into_mut();
                    if !known.within.contains(&design.text) {
                        known.within.push(design.text.clone());
                        names.push(design.meaning.clone());
                    }
                }
            }
        }
    }

    /// `count` is how many designs the later plan has.
    fn changes(self, count: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        for (change, names) in self.by_content.into_values() {
            let designs = match count {
                1 => Designs::Unnamed,
                _ if names.len() == count => Designs::All,
                _ => Designs::Some(names),
            };
            changes.push(Change { designs, ..change });
        }
        changes
    }
}

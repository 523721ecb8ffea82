//! How one plan differs from another, statement by statement.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::canonical::{Canonical, Statement, subject};
use crate::results::{Deviation, DeviationKind};

/// Empty exactly if both plans are the same.
pub fn deviations(frozen: &Canonical, current: &Canonical) -> Vec<Deviation> {
    let mut found = Vec::new();
    compare(&frozen.statements, &current.statements, None, &mut found);
    let (before, after) = (texts(&frozen.statements, subject::DESIGN), texts(&current.statements, subject::DESIGN));
    // If each plan has one design, it was renamed, and that is in the list already.
    if before.first() != after.first() && (before.len() > 1 || after.len() > 1) {
        let [frozen, current] = [&before, &after].map(|designs| designs.first().map(|&first| first.to_owned()));
        found.push(deviation(DeviationKind::PrimaryDesign, None, frozen, current));
    }
    joined(found, &[before, after].concat())
}

/// Joins the same change in several designs into one, since a rule outside their braces is in each of them.
fn joined(found: Vec<Deviation>, designs: &[&str]) -> Vec<Deviation> {
    let mut joined = IndexMap::new();
    for deviation in found {
        let is_in_design = deviation.within.iter().any(|block| designs.contains(&block.as_str()));
        let place = if is_in_design { vec![subject::DESIGN.to_owned()] } else { deviation.within.clone() };
        let key = (deviation.change, deviation.frozen.clone(), deviation.current.clone(), place);
        match joined.get_mut(&key) {
            Some(Deviation { within, .. }) => {
                within.extend(deviation.within);
                within.dedup();
            }
            None => {
                joined.insert(key, deviation);
            }
        }
    }
    joined.into_values().collect()
}

/// The statements about one subject that only one of two plans has.
#[derive(Default)]
struct Changes<'a> {
    removed: Vec<&'a Statement>,
    added: Vec<&'a Statement>,
}

impl<'a> Changes<'a> {
    /// Takes out the blocks that open alike in both plans, and so differ only in what they hold.
    fn take_edited_blocks(&mut self) -> Vec<(&'a Statement, &'a Statement)> {
        let mut edited = Vec::new();
        for old in std::mem::take(&mut self.removed) {
            if !old.inner.is_empty()
                && let Some(index) = self.added.iter().position(|new| new.text == old.text)
            {
                edited.push((old, self.added.remove(index)));
            } else {
                self.removed.push(old);
            }
        }
        edited
    }
}

/// Compares the statements of two plans, or of two blocks. `within` is how the current block opens.
fn compare(frozen: &[Statement], current: &[Statement], within: Option<&str>, found: &mut Vec<Deviation>) {
    let (old, new) = (Overlap::of(frozen, current), Overlap::of(current, frozen));
    let mut by_subject: IndexMap<&str, Changes> = IndexMap::new();
    for statement in &old.own {
        by_subject.entry(&statement.subject).or_default().removed.push(statement);
    }
    for statement in &new.own {
        by_subject.entry(&statement.subject).or_default().added.push(statement);
    }
    for mut changes in by_subject.into_values() {
        let mut edited = changes.take_edited_blocks();
        if let (&[old], &[new]) = (changes.removed.as_slice(), changes.added.as_slice()) {
            found.push(deviation(DeviationKind::Changed, within, Some(old.text.clone()), Some(new.text.clone())));
            edited.push((old, new));
        } else {
            for old in changes.removed {
                found.push(deviation(DeviationKind::Removed, within, Some(old.line()), None));
            }
            for new in changes.added {
                found.push(deviation(DeviationKind::Added, within, None, Some(new.line())));
            }
        }
        for (old, new) in edited {
            compare(&old.inner, &new.inner, Some(&new.text), found);
        }
    }

    // Recodes apply in order. Those that both plans have must keep theirs, and one that was edited must keep its place.
    let (before, after) = (texts(frozen, subject::RECODE), texts(current, subject::RECODE));
    let (shared_before, shared_after) = (texts(old.shared, subject::RECODE), texts(new.shared, subject::RECODE));
    let is_one_edit = before.len() == after.len() && shared_before.len() + 1 == before.len();
    let places_changed = before.iter().zip(&after).filter(|(old, new)| old != new).count();
    if shared_before != shared_after || (is_one_edit && places_changed > 1) {
        found.push(deviation(DeviationKind::Reordered, within, Some(before.join("; ")), Some(after.join("; "))));
    }
}

/// The statements of one plan, by whether another has them too. Remarks are left out.
struct Overlap<'a> {
    shared: Vec<&'a Statement>,
    own: Vec<&'a Statement>,
}

impl<'a> Overlap<'a> {
    /// A statement that stands twice here and once in `other` is shared once.
    fn of(statements: &'a [Statement], other: &[Statement]) -> Self {
        let mut left_in_other: HashMap<String, usize> = HashMap::new();
        for statement in other {
            *left_in_other.entry(statement.line()).or_default() += 1;
        }
        let mut overlap = Self { shared: Vec::new(), own: Vec::new() };
        for statement in statements.iter().filter(|statement| !statement.is_remark()) {
            match left_in_other.get_mut(&statement.line()) {
                Some(left) if *left > 0 => {
                    *left -= 1;
                    overlap.shared.push(statement);
                }
                _ => overlap.own.push(statement),
            }
        }
        overlap
    }
}

/// The texts of the statements about one subject, in their order.
fn texts<'a>(statements: impl IntoIterator<Item = &'a Statement>, subject: &str) -> Vec<&'a str> {
    statements.into_iter().filter(|it| it.subject == subject).map(|it| it.text.as_str()).collect()
}

fn deviation(
    change: DeviationKind,
    within: Option<&str>,
    frozen: Option<String>,
    current: Option<String>,
) -> Deviation {
    Deviation { change, within: within.map(str::to_owned).into_iter().collect(), frozen, current }
}

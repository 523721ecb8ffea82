//! What the names of referents and participants in the data stand for.

use std::sync::atomic::{AtomicUsize, Ordering};

use foldhash::HashMap;

use super::DataFault;
use super::cell::{is_blank, is_error_value, without_zero_decimals};
use crate::name::{self, Case, Nearest};
use crate::spec::Plan;
use crate::syntax::written;

const MOST_SUGGESTIONS: usize = 100;

/// The referents and participants that a spec names.
pub struct Roster<'a> {
    plan: &'a Plan,
    /// By key.
    referents: HashMap<String, Identity>,
    excluded: HashMap<String, usize>,
    unknown: AtomicUsize,
}

/// What a name in the data stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Identity {
    /// It is analysed. `spelling` is the spec's where that declares it, else that of this one cell.
    Analysed { key: String, spelling: String },
    /// It is left out by this entry of `plan.referents.ignored` or of `plan.exclusions`.
    LeftOut(usize),
}

impl<'a> Roster<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let listed = &plan.referents;
        let identity = |name: &str| Identity::Analysed { key: listed.key(name), spelling: name::tidy(name) };
        // Later entries win: a renamed referent also answers to its new name, unless that means something else.
        let new_names = listed.declared.iter().map(|it| (&it.name, identity(&it.name.text)));
        let in_data = listed.declared.iter().map(|it| (&it.in_data, identity(&it.name.text)));
        let ignored = listed.ignored.iter().enumerate().map(|(index, name)| (name, Identity::LeftOut(index)));
        let referents = new_names.chain(in_data).chain(ignored).map(|(name, it)| (listed.key(&name.text), it));
        let excluded = plan.exclusions.iter().enumerate().map(|(index, it)| (it.participant.key(), index));
        Self { plan, referents: referents.collect(), excluded: excluded.collect(), unknown: AtomicUsize::new(0) }
    }

    pub fn referent(&self, text: &str) -> Result<Identity, DataFault> {
        let (listed, spelling) = (&self.plan.referents, name::tidy(text));
        let key = name::fold(&spelling, listed.case);
        if let Some(identity) = find(&self.referents, &key) {
            return Ok(identity.clone());
        }
        check_name(&spelling, "referent")?;
        if !listed.declared.is_empty() {
            let known = listed.declared.iter().map(|referent| &referent.in_data).chain(&listed.ignored);
            let nearest = suggest(self.unknown.fetch_add(1, Ordering::Relaxed), text, known.map(|it| it.text.as_str()));
            return Err(DataFault::UnknownReferent { written: written(&spelling), name: spelling, nearest });
        }
        Ok(Identity::Analysed { key, spelling })
    }

    pub fn participant(&self, text: &str) -> Result<Identity, DataFault> {
        let spelling = name::tidy(text);
        let key = name::fold(&spelling, Case::Folded);
        if let Some(&index) = find(&self.excluded, &key) {
            return Ok(Identity::LeftOut(index));
        }
        check_name(&spelling, "participant")?;
        Ok(Identity::Analysed { key, spelling })
    }

    /// Whether `referent` would give an analysed one, without the search for a near name that its fault needs.
    pub(super) fn analyses_referent(&self, text: &str) -> bool {
        let may_be_known = self.plan.referents.declared.is_empty() || self.names_referent(text);
        may_be_known && matches!(self.referent(text), Ok(Identity::Analysed { .. }))
    }

    pub(super) fn names_referent(&self, text: &str) -> bool {
        find(&self.referents, &self.plan.referents.key(text)).is_some()
    }

    pub(super) fn names_participant(&self, text: &str) -> bool {
        self.excluded.contains_key(&name::key(text, Case::Folded))
    }
}

/// The nearest name, for a fault with this many `earlier` ones. The search is slow, and late faults are not shown.
pub fn suggest<'a>(earlier: usize, text: &str, known: impl IntoIterator<Item = &'a str>) -> Nearest {
    if earlier < MOST_SUGGESTIONS { Nearest::among(text, known) } else { Nearest(None) }
}

/// What the spec says of a name. The spec's `7` is also the data's `7.0`.
fn find<'a, T>(named: &'a HashMap<String, T>, key: &str) -> Option<&'a T> {
    named.get(key).or_else(|| named.get(without_zero_decimals(key)?))
}

fn check_name(spelling: &str, what: &'static str) -> Result<(), DataFault> {
    match spelling {
        "" | "NaN" => Err(DataFault::UnnamedRow { what }),
        _ if is_error_value(spelling) || (spelling.starts_with('#') && is_blank(spelling)) => {
            Err(DataFault::of_error_value(spelling))
        }
        _ => Ok(()),
    }
}

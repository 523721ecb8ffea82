//! Which participant, referent or value the text of a cell stands for.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::decimals::WholeNumbers;
use crate::data::{DataFault, Identity, Part, Proposals, Roster};
use crate::ids::DimensionId;
use crate::name::{self, Case};
use crate::spec::{Field, Namesakes, Plan};

pub struct Naming<'a> {
    roster: Roster<'a>,
    whole_numbers: WholeNumbers<'a>,
    /// The keys of the participants who are a different person in each file.
    to_separate: HashSet<String>,
}

impl<'a> Naming<'a> {
    pub fn new(plan: &'a Plan, sources: &'a [Proposals]) -> Self {
        Self {
            roster: Roster::new(plan),
            whole_numbers: WholeNumbers::new(plan, sources),
            to_separate: to_separate(plan, sources),
        }
    }

    pub fn participant(&self, text: &str, source: &Proposals) -> Result<Identity, DataFault> {
        let plain = self.whole_numbers.plain(Field::Participant, text);
        let may_be_shared = !self.to_separate.is_empty() && !source.dimensions.is_empty();
        if may_be_shared && self.to_separate.contains(&name::key(text, Case::Folded)) {
            return self.roster.participant(&format!("{plain} ({})", source.name()));
        }
        self.roster.participant(plain)
    }

    pub fn referent(&self, text: &str) -> Result<Identity, DataFault> {
        self.roster.referent(self.whole_numbers.plain(Field::Referent, text))
    }

    pub fn value<'t>(&self, dimension: DimensionId, text: &'t str) -> &'t str {
        self.whole_numbers.plain(Field::Dimension(dimension), text)
    }
}

/// The keys of the participants that `separate participants by file` tells apart: those in several files with the
/// same dimensions.
fn to_separate(plan: &Plan, sources: &[Proposals]) -> HashSet<String> {
    let mut shared = HashSet::default();
    if plan.namesakes != Some(Namesakes::Separate) {
        return shared;
    }
    let mut first_files = HashMap::default();
    for source in sources.iter().filter(|source| !source.dimensions.is_empty()) {
        let dimensions: BTreeSet<_> = source.dimensions.iter().collect();
        let names: HashSet<&str> = (0..source.len()).map(|entry| source.text(entry, Part::Participant)).collect();
        for key in names.into_iter().map(|text| name::key(text, Case::Folded)).filter(|key| !key.is_empty()) {
            if *first_files.entry((dimensions.clone(), key.clone())).or_insert(source.name()) != source.name() {
                shared.insert(key);
            }
        }
    }
    shared
}

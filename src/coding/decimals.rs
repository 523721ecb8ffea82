//! Whole numbers that a program wrote with decimals, as pandas does in a column that has an empty cell.

use std::collections::BTreeSet;

use crate::data::cell::without_zero_decimals;
use crate::data::{Part, Proposals};
use crate::spec::{Field, Plan};

/// The whole numbers that occur in each field. Empty unless some cell is written like `7.0`.
pub struct WholeNumbers<'a> {
    plan: &'a Plan,
    found: BTreeSet<(Field, &'a str)>,
}

impl<'a> WholeNumbers<'a> {
    pub fn new(plan: &'a Plan, sources: &'a [Proposals]) -> Self {
        let mut found = BTreeSet::new();
        if !sources.iter().flat_map(|source| &source.texts).any(|text| without_zero_decimals(text).is_some()) {
            return Self { plan, found };
        }
        for source in sources {
            let names = [(Field::Participant, Part::Participant), (Field::Referent, Part::Referent)];
            let values = source.dimensions.iter().enumerate().map(|(at, &id)| (Field::Dimension(id), Part::Value(at)));
            for (field, part) in names.into_iter().chain(values) {
                let texts = (0..source.len()).map(|entry| source.text(entry, part));
                found.extend(texts.filter(|text| text.parse::<i64>().is_ok()).map(|text| (field, text)));
            }
        }
        Self { plan, found }
    }

    /// `7` for `7.0`, if the data or the spec has 7 there too. Otherwise it may be a code like 7.1, and stays.
    pub fn plain<'t>(&self, field: Field, text: &'t str) -> &'t str {
        let Some(whole) = without_zero_decimals(text) else { return text };
        let is_named = |text: &str| match field {
            Field::Dimension(id) => {
                let dimension = &self.plan.dimensions[id];
                dimension.spellings.contains_key(text) || dimension.merges.contains_key(text)
            }
            _ => false,
        };
        if !is_named(text) && (is_named(whole) || self.found.contains(&(field, whole))) { whole } else { text }
    }
}

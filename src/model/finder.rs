//! Finds the signs that meet a criterion.

use foldhash::{HashMap, HashMapExt};
use smallvec::SmallVec;

use crate::coding::SignSet;
use crate::ids::{DimensionId, IdSet, SignId};
use crate::spec::{Criterion, Test};

type ByKey<'a> = HashMap<&'a str, SmallVec<[SignId; 4]>>;

/// A generated spec has thousands of criteria, so the signs with each value are listed once for all of them.
pub struct SignFinder<'a> {
    signs: usize,
    /// For each of a sign's few dimensions, and in that by the key of a value.
    with_value: Vec<(DimensionId, ByKey<'a>)>,
}

impl<'a> SignFinder<'a> {
    pub fn new(signs: &'a SignSet) -> Self {
        let mut with_value = Vec::new();
        for dimension in &signs.dimensions {
            let mut of_dimension = ByKey::with_capacity(dimension.values.len());
            for (sign, &value) in dimension.value_of.iter_enumerated() {
                of_dimension.entry(dimension.values[value].key.as_str()).or_default().push(sign);
            }
            with_value.push((dimension.id, of_dimension));
        }
        Self { signs: signs.len(), with_value }
    }

    pub fn all(&self) -> IdSet<SignId> {
        IdSet::all_of(self.signs)
    }

    /// The signs that have the value with this key.
    pub fn with_value(&self, dimension: DimensionId, key: &str) -> &[SignId] {
        self.values_of(dimension).and_then(|values| values.get(key)).map_or(&[], SmallVec::as_slice)
    }

    fn values_of(&self, dimension: DimensionId) -> Option<&ByKey<'a>> {
        self.with_value.iter().find(|(id, _)| *id == dimension).map(|(_, values)| values)
    }

    pub fn meeting(&self, criterion: &Criterion) -> IdSet<SignId> {
        let mut found = IdSet::none_of(self.signs);
        match criterion {
            Criterion::Compare(dimension, Test::OneOf(values)) => {
                for value in values {
                    found.extend(self.with_value(*dimension, &value.key).iter().copied());
                }
            }
            Criterion::Compare(dimension, test) => {
                for (key, signs) in self.values_of(*dimension).into_iter().flatten() {
                    if test.passes(key) {
                        found.extend(signs.iter().copied());
                    }
                }
            }
            Criterion::Not(inner) => found.extend(self.all().difference(&self.meeting(inner))),
            Criterion::And(parts) => {
                found = self.all();
                for part in parts {
                    found.intersect_with(&self.meeting(part));
                }
            }
            Criterion::Or(parts) => {
                for part in parts {
                    found.union_with(&self.meeting(part));
                }
            }
        }
        found
    }
}

//! The signs of one design.

use std::cmp::Ordering;

use super::Label;
use crate::ids::{BySign, DimensionId, SignId};
use crate::name::natural_order;
use crate::results::Sign;
use crate::spec::{Design, Plan};

/// The signs that were proposed under one design, in natural order of their values' keys.
#[derive(Debug, Clone, Default)]
pub struct SignSet {
    /// The sign's dimensions in order of their ids, which is the order in which signs are compared.
    pub dimensions: Vec<SignDimension>,
    /// Each sign as reports name it.
    pub names: BySign<Sign>,
}

/// One dimension of a sign set.
#[derive(Debug, Clone)]
pub struct SignDimension {
    pub id: DimensionId,
    /// The values that occur in some sign, in natural order of their keys.
    pub values: Vec<Label>,
    /// For each sign, the index of its value.
    pub value_of: BySign<usize>,
}

impl SignSet {
    /// Numbers distinct signs, each given as one value for each of `design.sign`. Also returns their ids.
    pub fn new(plan: &Plan, design: &Design, signs: &[Vec<Label>]) -> (Self, Vec<SignId>) {
        let mut positions: Vec<usize> = (0..design.sign.len()).collect();
        positions.sort_by_key(|&position| design.sign[position]);
        let mut order: Vec<usize> = (0..signs.len()).collect();
        order.sort_by(|&a, &b| {
            let mut by_value = positions.iter().map(|&at| natural_order(&signs[a][at].key, &signs[b][at].key));
            by_value.find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
        });

        let mut set = Self::default();
        for position in positions {
            let of_signs: Vec<&Label> = order.iter().map(|&sign| &signs[sign][position]).collect();
            set.dimensions.push(SignDimension::new(design.sign[position], &of_signs));
        }
        let mut ids: Vec<SignId> = SignId::all(signs.len()).collect();
        for sign in order {
            let dimensions = design.sign.iter().map(|&id| plan.dimensions[id].name.spelling());
            let values = signs[sign].iter().map(|value| value.spelling.clone());
            ids[sign] = set.names.push_and_get_key(Sign::new(dimensions.zip(values)));
        }
        (set, ids)
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn dimension(&self, id: DimensionId) -> Option<&SignDimension> {
        self.dimensions.iter().find(|dimension| dimension.id == id)
    }
}

impl SignDimension {
    /// `of_signs` has each sign's value.
    fn new(id: DimensionId, of_signs: &[&Label]) -> Self {
        let mut values = of_signs.to_vec();
        values.sort_by(|a, b| natural_order(&a.key, &b.key));
        values.dedup_by_key(|value| &value.key);
        let index = |value: &&Label| values.partition_point(|other| natural_order(&other.key, &value.key).is_lt());
        let value_of = of_signs.iter().map(index).collect();
        Self { id, values: values.into_iter().cloned().collect(), value_of }
    }
}

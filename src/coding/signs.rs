//! The signs of one design.

use std::cmp::Ordering;

use foldhash::HashMap;

use super::Label;
use crate::ids::{BySign, DimensionId, IdSet, SignId};
use crate::name::natural_order;
use crate::results::Sign;
use crate::spec::{Demand, Design, Plan};

/// The signs that were proposed under one design and those that it gives, in natural order of their values' keys.
#[derive(Debug, Clone, Default)]
pub struct SignSet {
    /// The sign's dimensions in order of their ids, which is the order in which signs are compared.
    pub dimensions: Vec<SignDimension>,
    /// Each sign as reports name it.
    pub names: BySign<Sign>,
    /// Those that are here only because the design gives them to a referent.
    pub unproposed: IdSet<SignId>,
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
    pub fn new(plan: &Plan, design: &Design, proposed: &[Vec<Label>]) -> (Self, Vec<SignId>) {
        let given = given_signs(plan, design, proposed);
        let signs: Vec<&Vec<Label>> = proposed.iter().chain(&given).collect();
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
        let dimensions: Vec<String> = design.sign.iter().map(|&id| plan.dimensions[id].name.spelling()).collect();
        for sign in order {
            let values =
                dimensions.iter().zip(signs[sign]).map(|(name, value)| (name.as_str(), value.spelling.as_str()));
            ids[sign] = set.names.push_and_get_key(Sign::new(values));
        }
        set.unproposed = ids.drain(proposed.len()..).collect();
        (set, ids)
    }

    /// How many were proposed.
    pub fn proposed(&self) -> usize {
        self.len() - self.unproposed.len()
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// This set's id for a sign of `other`, which is a set of the same design.
    pub fn same_as(&self, other: &Self, sign: SignId) -> Option<SignId> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            let mut by_value = self.keys(middle.into()).zip(other.keys(sign)).map(|(a, b)| natural_order(a, b));
            match by_value.find(|ordering| ordering.is_ne()) {
                None => return Some(middle.into()),
                Some(Ordering::Less) => low = middle + 1,
                Some(_) => high = middle,
            }
        }
        None
    }

    fn keys(&self, sign: SignId) -> impl Iterator<Item = &str> {
        self.dimensions.iter().map(move |dimension| dimension.values[dimension.value_of[sign]].key.as_str())
    }

    pub fn dimension(&self, id: DimensionId) -> Option<&SignDimension> {
        self.dimensions.iter().find(|dimension| dimension.id == id)
    }
}

/// The distinct signs that a design gives and that are not among those proposed.
fn given_signs(plan: &Plan, design: &Design, proposed: &[Vec<Label>]) -> Vec<Vec<Label>> {
    let mut given: Vec<Vec<Label>> = Vec::new();
    for constraint in design.constraints.iter().filter(|it| it.kind.facts().demand == Some(Demand::GivenSign)) {
        // The reader has seen to it that the statement names one value of each dimension.
        let mut values = constraint.kind.values();
        values.sort_by_key(|(id, _)| design.sign.iter().position(|other| other == id));
        let mut sign = Vec::new();
        for (position, (id, value)) in values.into_iter().enumerate() {
            let in_data = proposed.iter().map(|other| &other[position]).find(|label| label.key == value.key);
            let key = value.key.to_string();
            let spelling = plan.dimensions[id].spellings.get(&key).cloned().unwrap_or(value.name.spelling());
            sign.push(in_data.cloned().unwrap_or(Label { key, spelling }));
        }
        let is_same = |other: &Vec<Label>| other.iter().zip(&sign).all(|(a, b)| a.key == b.key);
        if !proposed.iter().chain(&given).any(is_same) {
            given.push(sign);
        }
    }
    given
}

impl SignDimension {
    /// `of_signs` has each sign's value.
    fn new(id: DimensionId, of_signs: &[&Label]) -> Self {
        let mut values = of_signs.to_vec();
        values.sort_by(|a, b| natural_order(&a.key, &b.key));
        values.dedup_by_key(|value| &value.key);
        let indices: HashMap<&str, usize> = values.iter().map(|value| value.key.as_str()).zip(0..).collect();
        let value_of = of_signs.iter().map(|value| indices[value.key.as_str()]).collect();
        Self { id, values: values.into_iter().cloned().collect(), value_of }
    }
}

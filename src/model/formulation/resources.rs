//! The resources that referents use: the capacities of their signs, and the right to have a value.

use super::builder::{Builder, User};
use super::types::RowOrigin;
use crate::ids::{BySign, SignId, ti_vec};
use crate::model::coupling::Values;

/// A resource that a referent needs in order to have a value, and of which there is none unless a setting supplies it.
#[derive(Debug, Clone, Copy)]
pub struct Permit {
    /// `None` for staying open.
    pub value: Option<usize>,
    pub resource: usize,
}

impl Builder<'_> {
    /// Equation 3 of the published model, for each sign that more referents could take than it can serve.
    pub(super) fn add_capacities(&mut self) {
        if !self.has_capacities {
            self.add_sign_resources(|takers, capacity| takers > capacity, RowOrigin::named("capacity"));
        }
    }

    /// Adds a resource for each sign that is on offer and `is_wanted`, given how many referents could take it and how
    /// many it can serve. There is as much of it as can be used. Returns the signs with their resources.
    pub(super) fn add_sign_resources(
        &mut self,
        is_wanted: impl Fn(usize, usize) -> bool,
        origin: RowOrigin,
    ) -> Vec<(SignId, usize)> {
        let capacities = &self.model.capacities;
        let mut takers: BySign<usize> = ti_vec![0; capacities.len()];
        for sign in self.problem.candidates.iter().filter_map(|candidate| candidate.sign) {
            takers[sign] += 1;
        }
        let mut added = Vec::new();
        let mut resource_of: BySign<Option<usize>> = ti_vec![None; capacities.len()];
        for ((sign, &takers), &capacity) in takers.iter_enumerated().zip(capacities) {
            if takers > 0 && is_wanted(takers, capacity) {
                let resource = self.add_resource(capacity.min(takers), origin);
                resource_of[sign] = Some(resource);
                added.push((sign, resource));
            }
        }
        for member in 0..self.formulation.members.len() {
            if let Some(resource) = self.sign_of(member).and_then(|sign| resource_of[sign]) {
                self.add_use(User::Member(member), resource);
            }
        }
        added
    }

    /// Makes a referent need permits for the values of its signs and, if `for_open`, for staying open.
    ///
    /// A bundle takes from one family only, so all families can share a permit. That is far tighter than one for each
    /// sign. A family with mixed values needs as many permits for a value as it has members with it.
    pub(super) fn add_permits(
        &mut self,
        menu: usize,
        values: &Values,
        for_open: bool,
        origin: RowOrigin,
    ) -> Vec<Permit> {
        let mut needs: Vec<(Option<usize>, Need)> = Vec::new();
        let mut mixed = Vec::new();
        for family in self.formulation.menus[menu].families.clone() {
            mixed.clear();
            for member in self.formulation.families[family].members.clone() {
                mixed.push((self.sign_of(member).map(|sign| values.of(sign)), member));
            }
            mixed.sort_unstable();
            for same in mixed.chunk_by(|a, b| a.0 == b.0) {
                if same.len() == mixed.len() {
                    needs.push((same[0].0, Need::Every(family)));
                } else {
                    needs
                        .extend(same.iter().enumerate().map(|(nth, &(value, member))| (value, Need::Nth(nth, member))));
                }
            }
        }
        needs.retain(|(value, _)| for_open || value.is_some());
        needs.sort_unstable_by_key(|&(value, _)| value);

        let mut permits = Vec::new();
        for same in needs.chunk_by(|a, b| a.0 == b.0) {
            let count = same.iter().map(|(_, need)| need.permits()).fold(1, usize::max);
            let first = self.formulation.resources.len();
            for _ in 0..count {
                permits.push(Permit { value: same[0].0, resource: self.add_resource(0, origin) });
            }
            for &(_, need) in same {
                match need {
                    Need::Nth(nth, member) => self.add_use(User::Member(member), first + nth),
                    Need::Every(family) => {
                        for resource in first..first + count {
                            self.add_use(User::Family(family), resource);
                        }
                    }
                }
            }
        }
        permits
    }
}

/// Who needs which of a referent's permits for one value.
#[derive(Clone, Copy)]
enum Need {
    /// A family whose members all have the value needs every one.
    Every(usize),
    /// The nth member with the value in a family of mixed values needs the nth.
    Nth(usize, usize),
}

impl Need {
    /// How many permits there must be at least.
    fn permits(self) -> usize {
        match self {
            Self::Every(_) => 1,
            Self::Nth(nth, _) => nth + 1,
        }
    }
}

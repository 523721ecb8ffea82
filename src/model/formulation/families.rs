//! The menus of the referents: which of their candidates go together.

use std::cmp::Reverse;
use std::ops::Range;

use super::builder::{Builder, User};
use super::cliques::maximal_cliques;
use super::types::RowOrigin;
use crate::aggregate;
use crate::ids::{BySign, IdSet, ReferentId, SignId, ti_vec};

/// A candidate that may share its referent with others.
#[derive(Clone, Copy)]
struct Joiner {
    candidate: usize,
    sign: SignId,
}

impl Builder<'_> {
    pub(super) fn add_referents(&mut self, most_families: usize) {
        let problem = self.problem;
        let mut joiners = Vec::new();
        for row in problem.rows() {
            let referent = problem.candidates[row.start].referent;
            joiners.clear();
            self.add_lone_candidates(row, &mut joiners);
            self.add_joiners(referent, &mut joiners, most_families);
            self.close_menu(referent);
        }
    }

    pub(super) fn add_referents_as_published(&mut self, surrogates: &[Vec<SignId>]) {
        let problem = self.problem;
        for row in problem.rows() {
            let referent = problem.candidates[row.start].referent;
            let members = self.add_family(row);
            self.add_surrogates(members, surrogates);
            self.close_menu(referent);
        }
    }

    /// Gives a family of its own to each candidate that can only be taken alone, and collects the others.
    fn add_lone_candidates(&mut self, row: Range<usize>, joiners: &mut Vec<Joiner>) {
        let (model, candidates) = (self.model, &self.problem.candidates);
        let forced: Vec<usize> = row.clone().filter(|&index| candidates[index].forced).collect();
        let fits_forced = |index: usize| {
            forced.iter().all(|&other| other == index || candidates[index].goes_with(&candidates[other], model))
        };
        if forced.len() > model.most_signs || !forced.iter().all(|&index| fits_forced(index)) {
            return;
        }
        for index in row.filter(|&index| fits_forced(index)) {
            let candidate = &candidates[index];
            // A sign that gains nothing is of use only to a referent that has no other.
            let is_worth_adding = candidate.forced || candidate.total() > 0;
            match candidate.sign {
                Some(sign) if is_worth_adding && model.most_signs > 1 && model.grouping.is_grouped(sign) => {
                    joiners.push(Joiner { candidate: index, sign });
                }
                _ if forced.is_empty() || candidate.forced => {
                    self.add_family([index]);
                }
                _ => {}
            }
        }
    }

    /// Adds the largest sets of `joiners` that all go together.
    fn add_joiners(&mut self, referent: ReferentId, joiners: &mut [Joiner], most_families: usize) {
        let model = self.model;
        let (grouping, uniform) = (&model.grouping, &model.referents[referent].uniform);
        // Twins with the same values are in the same families, so the search for cliques takes them as one vertex.
        let order = |a: &Joiner, b: &Joiner| {
            let values = |sign: SignId| uniform.iter().map(move |values| values.of(sign));
            grouping.twin(a.sign).cmp(&grouping.twin(b.sign)).then_with(|| values(a.sign).cmp(values(b.sign)))
        };
        joiners.sort_by(order);
        let mut vertices: Vec<&[Joiner]> = Vec::new();
        for twins in joiners.chunk_by(|a, b| order(a, b).is_eq()) {
            if grouping.goes_only_with_twins(twins[0].sign) {
                self.add_best_first(twins.iter());
            } else {
                vertices.push(twins);
            }
        }

        let are_adjacent = |a: usize, b: usize| model.go_together(referent, vertices[a][0].sign, vertices[b][0].sign);
        if let Some(cliques) = maximal_cliques(vertices.len(), are_adjacent, most_families) {
            for clique in cliques {
                self.add_best_first(clique.flat_map(|vertex| vertices[vertex]));
            }
        } else {
            let rest = vertices.concat();
            let signs: Vec<SignId> = rest.iter().map(|joiner| joiner.sign).collect();
            let surrogates = aggregate::quick_surrogates(grouping, &signs);
            let members = self.add_best_first(rest.iter());
            self.add_surrogates(members, &surrogates);
        }
    }

    fn add_best_first<'j>(&mut self, joiners: impl Iterator<Item = &'j Joiner>) -> Range<usize> {
        let members = self.add_family(joiners.map(|joiner| joiner.candidate));
        self.formulation.members[members.clone()].sort_unstable_by_key(|member| Reverse(member.gain));
        members
    }

    /// Lets a bundle of some members take at most one sign from each surrogate. The surrogates are over their signs.
    /// This is equation 5 of the published model, with staying open as its dummy sign.
    fn add_surrogates(&mut self, members: Range<usize>, surrogates: &[Vec<SignId>]) {
        let mut member_of: BySign<usize> = ti_vec![0; self.model.capacities.len()];
        let (mut uncovered, mut open) = (IdSet::none_of(member_of.len()), None);
        for member in members {
            if let Some(sign) = self.sign_of(member) {
                member_of[sign] = member;
                uncovered.insert(sign);
            } else {
                open = Some(member);
            }
        }

        let mut add_surrogate = |signs: &[SignId]| {
            let resource = self.add_resource(1, RowOrigin::named("surrogate"));
            for member in signs.iter().map(|&sign| member_of[sign]).chain(open) {
                self.add_use(User::Member(member), resource);
            }
        };
        for surrogate in surrogates {
            add_surrogate(surrogate);
            for &sign in surrogate {
                uncovered.remove(sign);
            }
        }
        // Staying open conflicts even with a sign that goes with all others.
        if open.is_some() {
            for sign in uncovered.iter() {
                add_surrogate(&[sign]);
            }
        }
    }
}

//! A local search that takes cliques out of a cover.
//!
//! It drops the clique that is needed least, and then covers the conflicts that this leaves, one at a time: both ends
//! join the clique where the vertices that must leave for them are missed least. Then all join that still can. That
//! frees other cliques for later moves, and a larger surrogate is a tighter constraint.

use fixedbitset::FixedBitSet;
use rand::RngExt;

use super::conflicts::{Clique, Conflicts};
use super::coverage::{Coverage, Need};
use crate::random::{self, Purpose, Stream};

/// The search is bounded by work, not by the clock, so that it repeats. A move tries every clique.
const CLIQUES_TRIED: usize = 25_000;
const CLIQUES_TRIED_PER_VERTEX: usize = 100;
const MOVES_PER_VERTEX: usize = 50;

/// The search keeps a count for each pair of vertices.
const MOST_VERTICES: usize = 1000;

/// With more, the search could make only a few moves.
const MOST_CLIQUES: usize = 25_000;

/// For how many moves a vertex stays in, or out of, the clique that it just joined or left.
const TABU_TENURE: usize = 4;

/// So high that a move which is tabu is hardly made unless all are.
const TABU_COST: Need = 1 << 14;

/// The cliques are maximal, and so are those of the result.
pub fn shrink(conflicts: &Conflicts, cliques: Vec<Clique>, lower_bound: usize) -> Vec<Clique> {
    let vertices = conflicts.vertices();
    if cliques.len() <= lower_bound || vertices > MOST_VERTICES || cliques.len() > MOST_CLIQUES {
        return cliques;
    }
    let tries = CLIQUES_TRIED.max(CLIQUES_TRIED_PER_VERTEX * vertices);
    let moves = (tries / cliques.len()).min(MOVES_PER_VERTEX * vertices);
    let mut search = Search {
        conflicts,
        coverage: Coverage::new(vertices, cliques.clone()),
        in_use: (0..cliques.len()).collect(),
        recent: Vec::new(),
        random: random::stream(0, Purpose::Aggregation, 0),
    };
    let mut best = cliques;
    for now in 1..=moves {
        while search.coverage.uncovered.is_empty() {
            best.truncate(search.in_use.len());
            for (kept, &clique) in best.iter_mut().zip(&search.in_use) {
                kept.clone_from(&search.coverage.cliques[clique]);
            }
            if best.len() <= lower_bound {
                return best;
            }
            search.drop_least_needed();
        }
        search.cover_one(now);
    }
    best
}

struct Search<'a> {
    conflicts: &'a Conflicts,
    coverage: Coverage,
    /// The cliques that have not been dropped.
    in_use: Vec<usize>,
    recent: Vec<Move>,
    random: Stream,
}

/// A vertex has joined or left a clique, and may not go back for a while.
struct Move {
    clique: usize,
    vertex: usize,
    tabu_until: usize,
}

impl Search<'_> {
    fn drop_least_needed(&mut self) {
        let needs = self.coverage.needs_of(0..self.conflicts.vertices());
        let position = (0..self.in_use.len()).min_by_key(|&position| needs[self.in_use[position]]);
        let clique = self.in_use.remove(position.unwrap_or(0));
        while let Some(&vertex) = self.coverage.cliques[clique].last() {
            self.coverage.leave(vertex, clique);
        }
    }

    /// Puts both ends of one uncovered conflict into a clique.
    fn cover_one(&mut self, now: usize) {
        let uncovered = &self.coverage.uncovered;
        let ends = uncovered[self.random.random_range(0..uncovered.len() as u32) as usize];
        let mut may_stay = &self.conflicts.neighbours[ends[0]] & &self.conflicts.neighbours[ends[1]];
        may_stay.extend(ends);
        self.recent.retain(|recent| recent.tabu_until > now);
        let clique = self.cheapest_clique(ends, &may_stay);

        for vertex in may_stay.zeroes() {
            if self.coverage.is_member(vertex, clique) {
                self.coverage.leave(vertex, clique);
                self.recent.push(Move { clique, vertex, tabu_until: now + TABU_TENURE });
            }
        }
        for vertex in ends {
            if !self.coverage.is_member(vertex, clique) {
                self.coverage.join(vertex, clique);
                self.recent.push(Move { clique, vertex, tabu_until: now + TABU_TENURE });
            }
        }
        let mut may_join = may_stay;
        for &member in &self.coverage.cliques[clique] {
            may_join.intersect_with(&self.conflicts.neighbours[member]);
        }
        while let Some(vertex) = may_join.maximum() {
            self.coverage.join(vertex, clique);
            may_join.intersect_with(&self.conflicts.neighbours[vertex]);
        }
        self.coverage.forget_covered();
    }

    /// The clique in which the fewest conflicts would be left uncovered.
    fn cheapest_clique(&mut self, ends: [usize; 2], may_stay: &FixedBitSet) -> usize {
        let mut costs = self.coverage.needs_of(may_stay.zeroes());
        for end in ends {
            self.coverage.subtract_gains(end, &mut costs);
        }
        for &Move { clique, vertex, .. } in &self.recent {
            let is_member = self.coverage.is_member(vertex, clique);
            if (is_member && !may_stay.contains(vertex)) || (!is_member && ends.contains(&vertex)) {
                costs[clique] = costs[clique].saturating_add(TABU_COST);
            }
        }
        // Starting anywhere breaks ties at random.
        let (before, after) = self.in_use.split_at(self.random.random_range(0..self.in_use.len() as u32) as usize);
        after.iter().chain(before).copied().min_by_key(|&clique| costs[clique]).unwrap_or(after[0])
    }
}

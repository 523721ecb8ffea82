//! A first cover of the conflicts by cliques.
//!
//! One maximal clique grows after another, each time by the vertex that covers the most weight of new conflicts. A
//! vertex with many partners fits into few cliques, so its conflicts are the hardest to cover, and weigh more.

use fixedbitset::FixedBitSet;
use wide::f32x8;

use super::conflicts::{Clique, Conflicts};

/// What a conflict that a vertex may cover later is worth, beside one that it covers at once. This only breaks ties.
const PROSPECT: f32 = 0.002;

/// The score of a vertex that cannot join.
const SHUT_OUT: f32 = -1.0;

/// How many scores the processor compares at once.
const LANES: usize = 8;

pub fn cover(conflicts: &Conflicts) -> Vec<Clique> {
    let mut greedy = Greedy::new(conflicts);
    let mut cliques = Vec::new();
    // A lone vertex stands for several signs, and so needs a clique too.
    while cliques.is_empty() || greedy.left.iter().any(|&left| left > 0) {
        cliques.push(greedy.next_clique());
    }
    cliques
}

struct Greedy<'a> {
    conflicts: &'a Conflicts,
    /// For each vertex. A conflict weighs the product of its ends.
    weights: Vec<f32>,
    /// For each vertex: its conflicts that no clique covers, and how many they are.
    uncovered: Vec<FixedBitSet>,
    left: Vec<u32>,
    /// For each vertex, padded to whole lanes.
    scores: Vec<f32>,
}

impl<'a> Greedy<'a> {
    fn new(conflicts: &'a Conflicts) -> Self {
        let vertices = conflicts.vertices();
        let left: Vec<u32> = conflicts.neighbours.iter().map(|others| others.count_ones(..) as u32).collect();
        let mut weights: Vec<f32> = left.iter().map(|&left| (vertices - left as usize).pow(2) as f32).collect();
        let mean = weights.iter().sum::<f32>() / vertices as f32;
        for weight in &mut weights {
            *weight /= mean;
        }
        let scores = vec![SHUT_OUT; vertices.next_multiple_of(LANES)];
        Self { conflicts, weights, uncovered: conflicts.neighbours.clone(), left, scores }
    }

    fn next_clique(&mut self) -> Clique {
        for ((score, &left), weight) in self.scores.iter_mut().zip(&self.left).zip(&self.weights) {
            *score = PROSPECT * left as f32 * weight;
        }
        let (mut clique, mut may_join) = (self.conflicts.no_vertices(), self.conflicts.no_vertices());
        may_join.insert_range(..);
        while let Some(joining) = highest(&self.scores) {
            clique.insert(joining);
            let neighbours = &self.conflicts.neighbours[joining];
            for_each_one(words(&may_join, neighbours).map(|(may, is)| may & !is), |it| self.scores[it] = SHUT_OUT);
            may_join.intersect_with(neighbours);
            let gainers = words(&may_join, &self.uncovered[joining]).map(|(may, is)| may & is);
            for_each_one(gainers, |it| self.scores[it] += self.weights[joining] * self.weights[it]);
        }
        let mut members = Vec::with_capacity(clique.count_ones(..));
        for_each_one(clique.as_slice().iter().copied(), |member| members.push(member));
        for &member in &members {
            self.uncovered[member].difference_with(&clique);
            self.left[member] = self.uncovered[member].count_ones(..) as u32;
        }
        members
    }
}

/// The last vertex with the highest score, unless all are shut out.
fn highest(scores: &[f32]) -> Option<usize> {
    let chunks = || scores.as_chunks::<LANES>().0.iter().map(|&chunk| f32x8::new(chunk));
    let of_lanes = chunks().fold(f32x8::splat(SHUT_OUT), f32x8::fast_max).to_array();
    let highest = of_lanes.into_iter().fold(SHUT_OUT, |most, score| if score > most { score } else { most });
    let marks = chunks().map(|chunk| chunk.simd_eq(f32x8::splat(highest)).to_bitmask());
    let (chunk, marks) = marks.enumerate().rfind(|&(_, marks)| marks != 0)?;
    (highest > SHUT_OUT).then_some(chunk * LANES + marks.ilog2() as usize)
}

/// The bits of two sets, a word of each at a time. The sets' own `difference` and `intersection` go bit by bit.
fn words<'a>(first: &'a FixedBitSet, second: &'a FixedBitSet) -> impl Iterator<Item = (&'a usize, &'a usize)> {
    first.as_slice().iter().zip(second.as_slice())
}

fn for_each_one(words: impl Iterator<Item = usize>, mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.enumerate() {
        while word != 0 {
            visit(index * usize::BITS as usize + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

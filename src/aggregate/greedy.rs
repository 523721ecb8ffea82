//! A first cover of the conflicts by cliques.

use fixedbitset::FixedBitSet;

use super::conflicts::Conflicts;

/// Grows one maximal clique after another, each time by the vertex that covers the most new conflicts.
pub fn cover(conflicts: &Conflicts) -> Vec<FixedBitSet> {
    let mut uncovered = conflicts.neighbours.clone();
    let mut cliques = Vec::new();
    // A lone vertex stands for several signs, and so needs a clique too.
    while cliques.is_empty() || uncovered.iter().any(|others| !others.is_clear()) {
        let clique = next_clique(conflicts, &uncovered);
        for member in clique.ones() {
            uncovered[member].difference_with(&clique);
        }
        cliques.push(clique);
    }
    cliques
}

fn next_clique(conflicts: &Conflicts, uncovered: &[FixedBitSet]) -> FixedBitSet {
    // A vertex scores `vertices` for each conflict that it would cover, and 1 for each that it has left in all. The
    // first number thus decides, and the second breaks ties. A vertex that cannot join has a negative score.
    let vertices = conflicts.vertices() as i32;
    let mut scores: Vec<i32> = uncovered.iter().map(|others| others.count_ones(..) as i32).collect();
    let mut clique = conflicts.no_vertices();
    loop {
        let highest = scores.iter().copied().fold(0, i32::max);
        let Some(joining) = scores.iter().rposition(|&score| score == highest) else { return clique };
        clique.insert(joining);
        for vertex in uncovered[joining].ones() {
            scores[vertex] += vertices;
        }
        for vertex in conflicts.neighbours[joining].zeroes() {
            scores[vertex] = i32::MIN;
        }
    }
}

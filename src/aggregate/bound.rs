//! How many cliques any cover needs.

use super::conflicts::Conflicts;

/// The size of a set of conflicts no two of which fit into one clique.
pub fn lower_bound(conflicts: &Conflicts) -> usize {
    let neighbours = &conflicts.neighbours;
    // A conflict between vertices with few neighbours rules out few others.
    let mut order: Vec<usize> = (0..conflicts.vertices()).collect();
    order.sort_by_cached_key(|&vertex| neighbours[vertex].count_ones(..));

    let mut available = neighbours.clone();
    let mut chosen = 0;
    for (position, &first) in order.iter().enumerate() {
        for &second in &order[position + 1..] {
            if available[first].contains(second) {
                chosen += 1;
                let mut could_share = &neighbours[first] & &neighbours[second];
                could_share.extend([first, second]);
                for vertex in could_share.ones() {
                    available[vertex].difference_with(&could_share);
                }
            }
        }
    }
    chosen.max(1)
}

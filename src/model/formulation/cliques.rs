//! The maximal cliques of a graph, by the algorithm of Bron and Kerbosch with Tomita's choice of pivot.

/// The search keeps its sets of vertices in this type's bits.
type Vertices = u128;

/// Each maximal clique of a graph on `0..vertices`, as a list. `None` if there are more than `most` of them, or
/// more vertices than the search can hold.
pub fn maximal_cliques(
    vertices: usize,
    are_adjacent: impl Fn(usize, usize) -> bool,
    most: usize,
) -> Option<impl Iterator<Item = impl Iterator<Item = usize>>> {
    if vertices > Vertices::BITS as usize {
        return None;
    }
    let mut search = Search { neighbours: vec![0; vertices], found: Vec::new(), most };
    let mut all = 0;
    for first in 0..vertices {
        all |= 1 << first;
        for second in (0..first).filter(|&second| are_adjacent(first, second)) {
            search.neighbours[first] |= 1 << second;
            search.neighbours[second] |= 1 << first;
        }
    }
    if vertices > 0 {
        search.extend(0, all, 0);
    }
    if search.found.len() > most { None } else { Some(search.found.into_iter().map(listed)) }
}

struct Search {
    neighbours: Vec<Vertices>,
    found: Vec<Vertices>,
    most: usize,
}

impl Search {
    /// Finds the maximal cliques that hold `clique`, some of `possible` and none of `excluded`.
    fn extend(&mut self, clique: Vertices, mut possible: Vertices, mut excluded: Vertices) {
        let reach = |&vertex: &usize| (possible & self.neighbours[vertex]).count_ones();
        let Some(pivot) = listed(possible | excluded).max_by_key(reach) else {
            self.found.push(clique);
            return;
        };
        for vertex in listed(possible & !self.neighbours[pivot]) {
            if self.found.len() > self.most {
                return;
            }
            let neighbours = self.neighbours[vertex];
            self.extend(clique | 1 << vertex, possible & neighbours, excluded & neighbours);
            possible &= !(1 << vertex);
            excluded |= 1 << vertex;
        }
    }
}

fn listed(mut vertices: Vertices) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if vertices == 0 {
            return None;
        }
        let lowest = vertices.trailing_zeros() as usize;
        vertices &= vertices - 1;
        Some(lowest)
    })
}

//! The graph of illegitimate pairs, reduced to what needs a search.

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;

use super::grouping::Grouping;
use crate::ids::{BySign, IdSet, SignId, ti_vec};

/// Vertices that all conflict with one another, in any order.
pub type Clique = Vec<usize>;

/// One connected component of the conflict graph.
///
/// Signs with the same partners conflict with one another and can share all their surrogates, so
/// they are one vertex. Above all, that makes one vertex of the signs that group with nothing.
pub struct Conflicts {
    signs: Vec<Vec<SignId>>,
    /// For each vertex, the others that it conflicts with.
    pub neighbours: Vec<FixedBitSet>,
}

impl Conflicts {
    /// The components among `signs`, without the signs that conflict with none.
    pub fn components(grouping: &Grouping, signs: &[SignId]) -> Vec<Self> {
        let mut twins: IndexMap<&IdSet<SignId>, Vec<SignId>, foldhash::fast::RandomState> = IndexMap::default();
        for &sign in signs {
            twins.entry(grouping.partners(sign)).or_default().push(sign);
        }
        let mut vertices: Vec<Vec<SignId>> = twins.into_values().collect();

        let mut components = Vec::new();
        let mut rest: Vec<usize> = (0..vertices.len()).collect();
        while let Some(first) = rest.pop() {
            // Whatever conflicts with a member is a member. Nearly all pairs conflict, so `rest` is soon empty.
            let (mut members, mut visited) = (vec![first], 0);
            while let Some(&member) = members.get(visited) {
                let sign = vertices[member][0];
                members.extend(rest.extract_if(.., |other| !grouping.is_legitimate(sign, vertices[*other][0])));
                visited += 1;
            }
            members.sort_unstable();
            if members.len() > 1 || vertices[first].len() > 1 {
                let signs = members.iter().map(|&vertex| std::mem::take(&mut vertices[vertex])).collect();
                components.push(Self::new(grouping, signs));
            }
        }
        components
    }

    fn new(grouping: &Grouping, signs: Vec<Vec<SignId>>) -> Self {
        let mut vertex_of: BySign<Option<usize>> = ti_vec![None; grouping.signs()];
        for (vertex, twins) in signs.iter().enumerate() {
            vertex_of[twins[0]] = Some(vertex);
        }
        let mut neighbours = Vec::with_capacity(signs.len());
        for (vertex, twins) in signs.iter().enumerate() {
            let mut others = FixedBitSet::with_capacity(signs.len());
            others.insert(vertex);
            others.extend(grouping.partners(twins[0]).iter().filter_map(|partner| vertex_of[partner]));
            others.toggle_range(..);
            neighbours.push(others);
        }
        Self { signs, neighbours }
    }

    pub fn vertices(&self) -> usize {
        self.signs.len()
    }

    pub fn no_vertices(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.vertices())
    }

    /// The signs of a clique, sorted.
    pub fn signs_of(&self, clique: &Clique) -> Vec<SignId> {
        let mut signs = Vec::with_capacity(clique.len());
        for &vertex in clique {
            signs.extend(self.signs[vertex].iter().copied());
        }
        signs.sort_unstable();
        signs
    }
}

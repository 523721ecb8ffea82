//! Some cliques, and how much each is needed to cover the conflicts.

use super::conflicts::Clique;

/// A number of conflicts. The processor adds many small numbers at once, and a sum that is too large only makes for a
/// worse move.
pub type Need = i16;

/// How many of them it adds at once. Lists of them are padded to that.
const LANES: usize = 16;

pub struct Coverage {
    pub cliques: Vec<Clique>,
    /// The conflicts that no clique covers.
    pub uncovered: Vec<[usize; 2]>,
    /// For each [`pair`] of vertices.
    covering: Vec<Covering>,
    /// For each vertex, and in that for each clique: how many of the vertex's conflicts only this clique covers.
    needed: Table,
    /// For each vertex, and in that for each clique: 1 if it is a member. This weighs all the cliques at once.
    membership: Table,
}

/// The cliques that cover one conflict.
#[derive(Clone, Copy, Default)]
struct Covering {
    count: u16,
    /// The exclusive or of their indices, which names a lone one.
    indices: u16,
}

struct Table {
    width: usize,
    cells: Vec<Need>,
}

impl Table {
    fn row(&self, vertex: usize) -> &[Need] {
        &self.cells[vertex * self.width..][..self.width]
    }

    fn cell(&mut self, vertex: usize, clique: usize) -> &mut Need {
        &mut self.cells[vertex * self.width + clique]
    }
}

/// How many pairs there are among the vertices below this one.
fn pairs_below(vertex: usize) -> usize {
    vertex * vertex.saturating_sub(1) / 2
}

/// Where two different vertices stand in a list of all pairs.
fn pair(first: usize, second: usize) -> usize {
    pairs_below(first.max(second)) + first.min(second)
}

impl Coverage {
    /// The cliques cover every conflict, and the members of each are in order.
    pub fn new(vertices: usize, cliques: Vec<Clique>) -> Self {
        let width = cliques.len().next_multiple_of(LANES);
        let table = || Table { width, cells: vec![0; vertices * width] };
        let (mut needed, mut membership) = (table(), table());
        let mut covering = vec![Covering::default(); pairs_below(vertices)];
        for (index, members) in (0..u16::MAX).zip(&cliques) {
            for (position, &high) in members.iter().enumerate() {
                *membership.cell(high, index.into()) = 1;
                let row = &mut covering[pairs_below(high)..];
                for &low in &members[..position] {
                    row[low] = Covering { count: row[low].count + 1, indices: row[low].indices ^ index };
                }
            }
        }
        for high in 1..vertices {
            for (low, covering) in covering[pairs_below(high)..][..high].iter().enumerate() {
                let (clique, need) = covering.lone();
                *needed.cell(low, clique) += need;
                *needed.cell(high, clique) += need;
            }
        }
        Self { cliques, uncovered: Vec::new(), covering, needed, membership }
    }

    pub fn is_member(&self, vertex: usize, clique: usize) -> bool {
        self.membership.row(vertex)[clique] == 1
    }

    /// For each clique: how much it is needed for the conflicts of some vertices.
    pub fn needs_of(&self, vertices: impl Iterator<Item = usize>) -> Vec<Need> {
        let mut totals: Vec<Need> = vec![0; self.needed.width];
        for vertex in vertices {
            for (total, needed) in totals.iter_mut().zip(self.needed.row(vertex)) {
                *total = total.saturating_add(*needed);
            }
        }
        totals
    }

    /// Takes from the cost of each clique the uncovered conflicts that `vertex` would cover by joining it.
    pub fn subtract_gains(&self, vertex: usize, costs: &mut [Need]) {
        for &[first, second] in self.uncovered.iter().filter(|ends| ends.contains(&vertex)) {
            let other = if first == vertex { second } else { first };
            let members = self.membership.row(other).iter().zip(self.membership.row(vertex));
            for (cost, (has_other, has_vertex)) in costs.iter_mut().zip(members) {
                *cost -= has_other & !has_vertex;
            }
        }
    }

    pub fn join(&mut self, vertex: usize, clique: usize) {
        for &other in &self.cliques[clique] {
            let covering = &mut self.covering[pair(vertex, other)];
            let (relieved, need) = covering.lone();
            *covering = Covering { count: covering.count + 1, indices: covering.indices ^ clique as u16 };
            *self.needed.cell(vertex, relieved) -= need;
            *self.needed.cell(other, relieved) -= need;
            if covering.count == 1 {
                *self.needed.cell(vertex, clique) += 1;
                *self.needed.cell(other, clique) += 1;
            }
        }
        self.cliques[clique].push(vertex);
        *self.membership.cell(vertex, clique) = 1;
    }

    /// Brings `uncovered` up to date, once for all the vertices that joined in a move.
    pub fn forget_covered(&mut self) {
        self.uncovered.retain(|&[first, second]| self.covering[pair(first, second)].count == 0);
    }

    pub fn leave(&mut self, vertex: usize, clique: usize) {
        self.cliques[clique].retain(|&member| member != vertex);
        *self.membership.cell(vertex, clique) = 0;
        for &other in &self.cliques[clique] {
            let covering = &mut self.covering[pair(vertex, other)];
            *covering = Covering { count: covering.count - 1, indices: covering.indices ^ clique as u16 };
            let (burdened, need) = covering.lone();
            *self.needed.cell(vertex, burdened) += need;
            *self.needed.cell(other, burdened) += need;
            if covering.count == 0 {
                *self.needed.cell(vertex, clique) -= 1;
                *self.needed.cell(other, clique) -= 1;
                self.uncovered.push([vertex, other]);
            }
        }
    }
}

impl Covering {
    /// The only clique that covers it with a need of 1, or else any clique with a need of 0. To add that is quicker
    /// than to ask, since the processor cannot guess the answer.
    fn lone(self) -> (usize, Need) {
        std::hint::select_unpredictable(self.count == 1, (self.indices.into(), 1), (0, 0))
    }
}

//! The assignment problem with capacities, on sparse rows, by shortest augmenting paths.
//!
//! A row is a referent, which takes one of its candidates. A column is a sign, which serves as many rows as it has room
//! for. A column's price is what it would gain to have room for one more.

use std::ops::Range;

use crate::ids::{BySign, SignId};
use crate::model::{Candidate, Gain};

const NONE: usize = usize::MAX;

/// What the method needs to know of a candidate.
#[derive(Debug, Clone, Copy)]
struct Edge {
    gain: Gain,
    /// `None` for staying open, which nothing competes for.
    column: Option<SignId>,
}

impl Edge {
    fn of(candidate: &Candidate) -> Self {
        Self { gain: candidate.total(), column: candidate.sign }
    }
}

/// A solution, and the memory for finding the next.
#[derive(Debug, Clone)]
pub struct Assignment {
    columns: BySign<Column>,
    rows: Vec<Taken>,
    /// The columns that the present search has reached. Those it has settled come first.
    reached: Vec<SignId>,
}

#[derive(Debug, Clone, Copy)]
struct Column {
    price: Gain,
    room: usize,
    /// The rows that it serves, as a list through `Taken::next`.
    first_row: usize,
    /// What is lost on the way to freeing a place in it.
    loss: Gain,
    via: Step,
}

#[derive(Debug, Clone, Copy)]
struct Taken {
    index: usize,
    edge: Edge,
    next: usize,
}

/// A row's move to another edge.
#[derive(Debug, Clone, Copy)]
struct Step {
    row: usize,
    index: usize,
}

const NO_STEP: Step = Step { row: NONE, index: NONE };

impl Assignment {
    pub fn new(capacities: &BySign<usize>) -> Self {
        let empty = |&room: &usize| Column { price: 0, room, first_row: NONE, loss: Gain::MAX, via: NO_STEP };
        Self { columns: capacities.iter().map(empty).collect(), rows: Vec::new(), reached: Vec::new() }
    }

    /// The candidate that each row takes for the greatest total, or `None` if not every row can be served.
    pub fn solve(&mut self, rows: &[Range<usize>], candidates: &[Candidate]) -> Option<Vec<usize>> {
        // Only the columns that were taken have changed, and a small problem must not pay for all the others.
        for column in self.rows.drain(..).filter_map(|row| row.edge.column) {
            let column = &mut self.columns[column];
            *column = Column { price: 0, room: column.room + 1, first_row: NONE, loss: Gain::MAX, via: NO_STEP };
        }
        self.rows.resize(rows.len(), Taken { index: NONE, edge: Edge { gain: 0, column: None }, next: NONE });
        for row in 0..rows.len() {
            // Most rows can simply have their best candidate.
            let index = rows[row].clone().max_by_key(|&index| candidates[index].total())?;
            let is_free = candidates[index].sign.is_none_or(|column| self.columns[column].room > 0);
            let last = if is_free { Step { row, index } } else { self.search(row, rows, candidates)? };
            self.augment(last, candidates);
        }
        Some(self.rows.iter().map(|row| row.index).collect())
    }

    /// How much is lost at least by any solution in which `row` takes `candidate`.
    pub fn regret(&self, row: usize, candidate: &Candidate) -> Gain {
        self.net(self.rows[row].edge) - self.net(Edge::of(candidate))
    }

    /// An edge's gain, less the price that it pays.
    fn net(&self, edge: Edge) -> Gain {
        edge.gain - edge.column.map_or(0, |column| self.columns[column].price)
    }

    /// Dijkstra's search for the cheapest chain of moves that makes room for `newcomer`. Returns the
    /// chain's last move, and raises prices so that the chain loses nothing at them.
    fn search(&mut self, newcomer: usize, rows: &[Range<usize>], candidates: &[Candidate]) -> Option<Step> {
        let mut best = (Gain::MAX, NO_STEP);
        self.reached.clear();
        self.scan(newcomer, 0, rows[newcomer].clone(), candidates, &mut best);
        let mut settled = 0;
        while let Some(nearest) = (settled..self.reached.len()).min_by_key(|&at| self.columns[self.reached[at]].loss) {
            let Column { loss, price, first_row, .. } = self.columns[self.reached[nearest]];
            if loss >= best.0 {
                break;
            }
            self.reached.swap(settled, nearest);
            settled += 1;
            let mut row = first_row;
            while row != NONE {
                self.scan(row, loss + self.rows[row].edge.gain - price, rows[row].clone(), candidates, &mut best);
                row = self.rows[row].next;
            }
        }
        if best.1.row == NONE {
            return None;
        }
        for (position, &column) in self.reached.iter().enumerate() {
            let column = &mut self.columns[column];
            if position < settled {
                column.price += best.0 - column.loss;
            }
            column.loss = Gain::MAX;
        }
        Some(best.1)
    }

    /// Tries each edge of a row that has given up `lost` so far.
    #[inline]
    fn scan(&mut self, row: usize, lost: Gain, range: Range<usize>, candidates: &[Candidate], best: &mut (Gain, Step)) {
        for index in range {
            let Edge { gain, column } = Edge::of(&candidates[index]);
            let loss = lost - gain;
            if loss >= best.0 {
                continue;
            }
            match column.filter(|&column| self.columns[column].room == 0) {
                None => *best = (loss, Step { row, index }),
                Some(full) => {
                    let column = &mut self.columns[full];
                    if loss + column.price < column.loss.min(best.0) {
                        if column.loss == Gain::MAX {
                            self.reached.push(full);
                        }
                        (column.loss, column.via) = (loss + column.price, Step { row, index });
                    }
                }
            }
        }
    }

    /// Makes the moves of a chain, from its last back to the newcomer's.
    fn augment(&mut self, mut step: Step, candidates: &[Candidate]) {
        loop {
            let left = self.rows[step.row].edge.column;
            if let Some(column) = left {
                self.release(column, step.row);
            }
            let edge = Edge::of(&candidates[step.index]);
            let next = edge.column.map_or(NONE, |column| {
                self.columns[column].room -= 1;
                std::mem::replace(&mut self.columns[column].first_row, step.row)
            });
            self.rows[step.row] = Taken { index: step.index, edge, next };
            match left {
                Some(column) => step = self.columns[column].via,
                None => return,
            }
        }
    }

    fn release(&mut self, column: SignId, row: usize) {
        let column = &mut self.columns[column];
        column.room += 1;
        let after = self.rows[row].next;
        if column.first_row == row {
            column.first_row = after;
        } else {
            let mut before = column.first_row;
            while self.rows[before].next != row {
                before = self.rows[before].next;
            }
            self.rows[before].next = after;
        }
    }
}

//! The inverse of the simplex method's basis, kept outright.
//!
//! It has a row for each basic bundle and a column for each resource that is used up. The columns of the other
//! resources are 0, and those of the menus follow from the rest, so neither is stored. Most entries are 0 too, and a
//! pivot changes only a few, but finding those in a full matrix is many times faster than in a sparse one.

/// Anything smaller is a rounding error.
const NEGLIGIBLE: f64 = 1e-11;

/// The entries of a vector that are not 0, each after its index.
pub type Sparse = Vec<(usize, f64)>;

#[derive(Debug, Clone)]
pub struct Inverse {
    /// For each resource. Empty unless it is used up.
    columns: Vec<Vec<f64>>,
    used_up: Vec<usize>,
    /// For each row: 1 more than its squared length.
    weights: Vec<f64>,
}

impl Inverse {
    pub fn new(rows: usize, resources: usize) -> Self {
        Self { columns: vec![Vec::new(); resources], used_up: Vec::new(), weights: vec![1.0; rows] }
    }

    pub fn rows(&self) -> usize {
        self.weights.len()
    }

    pub fn entries(&self) -> usize {
        self.rows() * self.used_up.len()
    }

    pub fn weight(&self, row: usize) -> f64 {
        self.weights[row]
    }

    pub fn has_column(&self, resource: usize) -> bool {
        !self.columns[resource].is_empty()
    }

    pub fn add_rows(&mut self, more: usize) {
        self.weights.resize(self.rows() + more, 1.0);
        for &resource in &self.used_up {
            self.columns[resource].resize(self.weights.len(), 0.0);
        }
    }

    pub fn add_column(&mut self, resource: usize) {
        self.columns[resource].resize(self.weights.len(), 0.0);
        self.used_up.push(resource);
    }

    pub fn remove_column(&mut self, resource: usize) {
        self.columns[resource].clear();
        self.used_up.retain(|&other| other != resource);
    }

    /// Puts a weighted sum of rows into `sum`.
    pub fn combine_rows(&self, rows: &[(usize, f64)], sum: &mut Sparse) {
        let entry = |resource: usize| rows.iter().map(|&(row, times)| times * self.columns[resource][row]).sum();
        keep_nonzero(self.used_up.iter().map(|&resource| (resource, entry(resource))), sum);
    }

    /// Adds a multiple of a resource's column to `sum`, which has an entry for each row.
    pub fn add_column_to(&self, sum: &mut [f64], resource: usize, times: f64) {
        for (total, entry) in sum.iter_mut().zip(&self.columns[resource]) {
            *total += times * entry;
        }
    }

    /// Adds to each of some rows its multiple of `addend`.
    pub fn add_to_rows(&mut self, multiples: &[(usize, f64)], addend: &[(usize, f64)]) {
        let weights = self.weights.as_mut_slice();
        for &(resource, number) in addend {
            let column = self.columns[resource].as_mut_slice();
            for &(row, times) in multiples {
                let (before, change) = (column[row], times * number);
                column[row] = before + change;
                weights[row] += change * (2.0 * before + change);
            }
        }
    }
}

/// Fills `sparse` with the entries that are not 0.
pub fn keep_nonzero(entries: impl ExactSizeIterator<Item = (usize, f64)>, sparse: &mut Sparse) {
    // Every entry is written, and the next overwrites it if it is 0. A branch here would often be mispredicted.
    sparse.resize(entries.len(), (0, 0.0));
    let mut kept = 0;
    for entry in entries {
        sparse[kept] = entry;
        kept += usize::from(entry.1.abs() > NEGLIGIBLE);
    }
    sparse.truncate(kept);
}

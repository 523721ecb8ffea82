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
    /// One column after another, each with room for `stride` rows.
    entries: Vec<f64>,
    stride: usize,
    /// The resource of each column, and the column of each resource.
    used_up: Vec<usize>,
    column_of: Vec<Option<u32>>,
    /// For each row: 1 more than its squared length.
    weights: Vec<f64>,
}

impl Inverse {
    /// There is room for `rows` rows before it has to grow.
    pub fn new(rows: usize, resources: usize) -> Self {
        Self {
            entries: Vec::with_capacity(rows * resources.min(rows) / 2),
            stride: rows,
            used_up: Vec::with_capacity(resources),
            column_of: vec![None; resources],
            weights: Vec::with_capacity(rows),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    pub fn weight(&self, row: usize) -> f64 {
        self.weights[row]
    }

    pub fn has_column(&self, resource: usize) -> bool {
        self.column_of[resource].is_some()
    }

    pub fn add_row(&mut self) {
        if self.weights.len() == self.stride {
            let wider = self.stride + self.stride.div_ceil(2);
            let mut entries = vec![0.0; wider * self.used_up.len()];
            for (new, old) in entries.chunks_mut(wider).zip(self.entries.chunks(self.stride)) {
                new[..old.len()].copy_from_slice(old);
            }
            (self.entries, self.stride) = (entries, wider);
        }
        self.weights.push(1.0);
    }

    pub fn add_column(&mut self, resource: usize) {
        self.column_of[resource] = Some(self.used_up.len() as u32);
        self.used_up.push(resource);
        self.entries.resize(self.entries.len() + self.stride, 0.0);
    }

    /// The last column takes its place.
    pub fn remove_column(&mut self, resource: usize) {
        let Some(column) = self.column_of[resource].take() else { return };
        let last = self.entries.len() - self.stride;
        self.entries.copy_within(last.., column as usize * self.stride);
        self.entries.truncate(last);
        self.used_up.swap_remove(column as usize);
        if let Some(&moved) = self.used_up.get(column as usize) {
            self.column_of[moved] = Some(column);
        }
    }

    /// Puts a weighted sum of rows into `sum`.
    pub fn combine_rows(&self, rows: &[(usize, f64)], sum: &mut Sparse) {
        let entries = self.entries.chunks_exact(self.stride);
        let resources = self.used_up.iter().copied();
        if let &[(row, times)] = rows {
            keep_nonzero(resources.zip(entries.map(|column| times * column[row])), sum);
        } else {
            let entry = |column: &[f64]| rows.iter().map(|&(row, times)| times * column[row]).sum();
            keep_nonzero(resources.zip(entries.map(entry)), sum);
        }
    }

    /// Adds a multiple of a resource's column to `sum`, which has an entry for each row.
    pub fn add_column_to(&self, sum: &mut [f64], resource: usize, times: f64) {
        let Some(column) = self.column_of[resource] else { return };
        for (total, entry) in sum.iter_mut().zip(&self.entries[column as usize * self.stride..]) {
            *total += times * entry;
        }
    }

    /// Adds to each of some rows its multiple of `addend`.
    pub fn add_to_rows(&mut self, multiples: &[(usize, f64)], addend: &[(usize, f64)]) {
        let weights = self.weights.as_mut_slice();
        for &(resource, number) in addend {
            let Some(column) = self.column_of[resource] else { continue };
            let column = &mut self.entries[column as usize * self.stride..][..weights.len()];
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

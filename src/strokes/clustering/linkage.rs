//! Complete-link clustering down to a threshold.

use rayon::prelude::*;

use crate::context::{Context, Stop};
use crate::strokes::shape::Shape;

/// The most groups whose distances are tabulated, which takes 8 MiB.
pub const LARGEST_TABLE: usize = 2048;

/// Indices of shapes.
pub type Group = Vec<usize>;

/// Merges groups for as long as no two shapes in a group are further apart than `reach`.
pub struct Linkage<'a> {
    pub shapes: &'a [Shape],
    pub reach: f32,
    pub largest_table: usize,
    pub context: Context<'a>,
}

impl Linkage<'_> {
    /// For groups that are few enough for a table of all their distances.
    pub fn link_by_table(&self, mut groups: Vec<Group>) -> Result<Vec<Group>, Stop> {
        let count = groups.len();
        if count < 2 {
            return Ok(groups);
        }
        // The table is the upper triangle, row by row. A pair that is out of reach keeps this distance.
        let mut table = vec![self.reach + 1.0; count * (count - 1) / 2];
        let mut rest = table.as_mut_slice();
        let rows: Vec<&mut [f32]> = (1..count).rev().filter_map(|length| rest.split_off_mut(..length)).collect();
        rows.into_par_iter().enumerate().try_for_each(|(first, row)| {
            for (cell, second) in row.iter_mut().zip(&groups[first + 1..]) {
                *cell = self.distance(&groups[first], second, self.reach).unwrap_or(*cell);
            }
            self.context.check()
        })?;
        let dendrogram = kodama::linkage(&mut table, count, kodama::Method::Complete);
        for step in dendrogram.steps().iter().take_while(|step| step.dissimilarity <= self.reach) {
            let merged = [step.cluster1, step.cluster2].map(|group| std::mem::take(&mut groups[group])).concat();
            groups.push(merged);
        }
        groups.retain(|group| !group.is_empty());
        Ok(groups)
    }

    /// The largest distance between a shape of each group, or `None` as soon as one exceeds `limit`.
    pub fn distance(&self, first: &[usize], second: &[usize], limit: f32) -> Option<f32> {
        let mut largest = 0.0;
        for shape in first.iter().map(|&shape| &self.shapes[shape]) {
            for distance in second.iter().map(|&other| shape.distance(&self.shapes[other])) {
                if distance > limit {
                    return None;
                }
                largest = distance.max(largest);
            }
        }
        Some(largest)
    }
}

//! Tells the columns of signs in a wide table from the facts, remarks and summaries beside them.

use foldhash::HashMap;
use petgraph::unionfind::UnionFind;

use super::headers::Series;
use crate::draft::column::Column;

/// In a table with fewer rows or columns, a column may agree with the majority throughout by chance.
const FEWEST_FOR_SUMMARY: usize = 3;

/// The columns that surely hold the same kind of thing: a series of headers, or else most of the columns, linked by
/// the values that they share. Signs recur across a table, and other columns have values of their own.
pub fn bulk<'a>(columns: &[&'a Column], series: Option<&Series>) -> Option<Vec<&'a Column>> {
    if let Some(series) = series {
        return Some(columns.iter().copied().filter(|column| series.has(column)).collect());
    }
    let groups = linked_groups(columns);
    let mut sizes = vec![0; columns.len()];
    for &group in &groups {
        sizes[group] += 1;
    }
    let largest = (0..sizes.len()).find(|&group| sizes[group] > 1 && sizes[group] * 2 > columns.len())?;

    let mut bulk = Vec::new();
    for (index, &column) in columns.iter().enumerate() {
        // Other things stand at the sides. One lone column amid the signs is a referent with signs of its own.
        let is_amid = index > 0 && index + 1 < columns.len() && sizes[largest] + 1 == columns.len();
        if groups[index] == largest || column.distinct() == 0 || (is_amid && !column.is_numeric()) {
            bulk.push(column);
        }
    }
    if let Some((last, others)) = bulk.split_last()
        && names_the_winners(last, others)
    {
        bulk.pop();
    }
    Some(bulk)
}

/// For each column, a number that it shares with those that a chain of common values links it to.
fn linked_groups(columns: &[&Column]) -> Vec<usize> {
    let mut groups = UnionFind::<usize>::new(columns.len());
    let mut first_with: HashMap<&str, usize> = HashMap::default();
    for (index, column) in columns.iter().enumerate() {
        for value in column.values() {
            groups.union(index, *first_with.entry(value).or_insert(index));
        }
    }
    groups.into_labeling()
}

/// Whether a column holds, in every row, a value that is the most frequent among the others.
fn names_the_winners(column: &Column, others: &[&Column]) -> bool {
    if others.len() < FEWEST_FOR_SUMMARY || column.rows() < FEWEST_FOR_SUMMARY {
        return false;
    }
    (0..column.rows()).all(|row| {
        let mut counts: HashMap<&str, usize> = HashMap::default();
        for other in others {
            *counts.entry(other.text(row)).or_default() += 1;
        }
        counts.get(column.text(row)) == counts.values().max()
    })
}

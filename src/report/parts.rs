//! Cutting what is too long for a page.

/// Cuts rows into as few parts of about equal size as keep each within `most`, by the rows' `size`.
pub fn parts<T>(rows: &[T], most: usize, size: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let total: usize = rows.iter().map(&size).sum();
    let even = total.div_ceil(total.div_ceil(most).max(1));
    let (mut parts, mut start, mut filled) = (Vec::new(), 0, 0);
    for (index, row) in rows.iter().enumerate() {
        if filled >= even {
            parts.push(&rows[start..index]);
            (start, filled) = (index, 0);
        }
        filled += size(row);
    }
    if !rows.is_empty() {
        parts.push(&rows[start..]);
    }
    parts
}

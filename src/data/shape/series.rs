//! Names that are numbered like others, as P3 is among P1 to P10.

use foldhash::HashMap;

use crate::data::split_number;
use crate::name::{self, Case};

/// So many names with one prefix are a series, even beside a longer one.
const SHORTEST_FURTHER_SERIES: usize = 4;

/// For each name, whether it belongs to a series.
pub fn members<'a>(names: impl Iterator<Item = &'a str>) -> Vec<bool> {
    let prefixes: Vec<Option<String>> = names.map(prefix).collect();
    let mut sizes: HashMap<&str, usize> = HashMap::default();
    for prefix in prefixes.iter().flatten() {
        *sizes.entry(prefix).or_default() += 1;
    }
    let longest = sizes.values().copied().max().unwrap_or(0);
    let shortest = longest.clamp(2, SHORTEST_FURTHER_SERIES);
    prefixes.iter().map(|prefix| prefix.as_deref().is_some_and(|prefix| sizes[prefix] >= shortest)).collect()
}

/// What stands before a name's first number.
pub fn prefix(name: &str) -> Option<String> {
    let ((before, _), _) = split_number(name)?;
    Some(name::fold(before, Case::Folded))
}

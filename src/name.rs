//! How names are compared, ordered and suggested.

use std::cmp::Ordering;
use std::fmt;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// In characters. Comparing two names takes time that grows with the square of their length.
const LONGEST_MISSPELT: usize = 200;

/// Whether `a` and `A` are two names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Case {
    #[default]
    Folded,
    Sensitive,
}

/// A name's spelling: trimmed, with inner spaces collapsed and accents composed.
pub fn tidy(text: &str) -> String {
    if is_plainly_tidy(text) {
        return text.to_owned();
    }
    let collapsed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if collapsed.is_ascii() { collapsed } else { collapsed.nfc().collect() }
}

fn is_plainly_tidy(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_graphic())
}

/// A name's key. Two names are the same if their keys are equal.
pub fn key(text: &str, case: Case) -> String {
    if is_plainly_tidy(text) { fold(text, case) } else { fold(&tidy(text), case) }
}

/// Folds accents and letter case, and leaves spaces as they are.
pub fn fold(text: &str, case: Case) -> String {
    match case {
        Case::Folded if text.is_ascii() => text.to_ascii_lowercase(),
        Case::Folded => text.nfd().default_case_fold().nfc().collect(),
        Case::Sensitive => text.nfc().collect(),
    }
}

/// Alphabetical order in which numbers count as numbers: P2 comes before P10.
pub fn natural_order(first: &str, second: &str) -> Ordering {
    /// Each number and each other byte, as what it sorts by: a number stands where `0` does, the shorter one first.
    fn pieces(text: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let both_digits = |a: &u8, b: &u8| a.is_ascii_digit() && b.is_ascii_digit();
        text.chunk_by(both_digits).map(|piece| match piece {
            [byte] if !byte.is_ascii_digit() => (*byte, 0, piece),
            digits => {
                let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
                (b'0', digits.len() - zeros, &digits[zeros..])
            }
        })
    }
    // Paths share long beginnings. Those decide nothing, except for a number that goes on.
    let shared = first.bytes().zip(second.bytes()).take_while(|(a, b)| a == b).count();
    let start = first.as_bytes()[..shared].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1);
    pieces(&first.as_bytes()[start..]).cmp(pieces(&second.as_bytes()[start..])).then_with(|| first.cmp(second))
}

/// The known name that a misspelt one is closest to, if any is close.
///
/// It displays as the opening of a remedy, `did you mean "palm"? If not, `, or as nothing.
#[derive(Debug, Clone, Default)]
pub struct Nearest(pub Option<String>);

impl Nearest {
    pub fn among<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let text = key(text, Case::Folded);
        let length = text.chars().count();
        // Many signs are one letter, and no letter is a misspelling of another.
        let allowed = (length / 3).min(4);
        if length > LONGEST_MISSPELT {
            return Self(None);
        }
        let nearest = known
            .into_iter()
            .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
            .map(|candidate| (strsim::osa_distance(&text, &key(candidate, Case::Folded)), candidate))
            .filter(|&(distance, _)| distance <= allowed)
            .min();
        Self(nearest.map(|(_, candidate)| candidate.to_owned()))
    }
}

impl fmt::Display for Nearest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(name) => write!(formatter, "did you mean \"{name}\"? If not, "),
            None => Ok(()),
        }
    }
}

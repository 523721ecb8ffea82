//! Lines whose name gives them away: one without a number among P1 to P10, or a usual word for a total.

use foldhash::HashMap;

use super::crossing::Line;
use super::{Reason, Reasons, Role, Side, suspect};
use crate::data::split_number;
use crate::name::{self, Case};

/// These few words only add to the checks of shape, for tables too small to show one.
const TOTALS: [&str; 15] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "mean",
    "average",
    "gesamt",
    "summe",
    "totale",
    "totaal",
    "итого",
    "合計",
    "合计",
    "总计",
];

/// A referent or a sign may have such a name, but nobody does.
const NOT_PEOPLE: [&str; 16] = [
    "all",
    "avg",
    "consensus",
    "count",
    "majority",
    "median",
    "mittelwert",
    "modal",
    "mode",
    "modus",
    "most common",
    "most frequent",
    "moyenne",
    "overall",
    "summary",
    "winner",
];

/// The columns that a table with one participant a row often has beside its referents.
const FACTS: [&str; 9] =
    ["age", "condition", "gender", "handedness", "id", "participant", "sex", "subject", "timestamp"];

/// So many names with one prefix are a series, even beside a longer one.
const SHORTEST_FURTHER_SERIES: usize = 4;

pub fn mark_numbered(lines: &mut [Line]) {
    let prefixes: Vec<Option<String>> = lines.iter().map(|line| prefix(line.name)).collect();
    let mut sizes: HashMap<&str, usize> = HashMap::default();
    for prefix in prefixes.iter().flatten() {
        *sizes.entry(prefix).or_default() += 1;
    }
    let longest = sizes.values().copied().max().unwrap_or(0);
    let shortest = longest.clamp(2, SHORTEST_FURTHER_SERIES);
    for (line, prefix) in lines.iter_mut().zip(&prefixes) {
        line.is_numbered = prefix.as_deref().is_some_and(|prefix| sizes[prefix] >= shortest);
    }
}

pub fn judge(side: Side, reasons: &mut Reasons) {
    let numbered = side.lines.iter().filter(|line| line.is_numbered).count();
    let is_unnumbered = |line: &Line| !line.name.contains(|character: char| character.is_ascii_digit());
    let unnumbered = side.lines.iter().filter(|line| is_unnumbered(line)).count();
    // Random ids start with a digit or a letter by chance, and make several short series.
    let others = side.lines.len() - numbered - unnumbered;
    let is_series = numbered > unnumbered && numbered > 4 * others && is_one_series(side);
    let is_coded = is_series && side.role == Role::Referent && numbered >= 4 * unnumbered && has_codes(side);
    for (index, line) in side.lines.iter().enumerate().filter(|(_, line)| !line.is_numbered) {
        if is_label(side, line.name) {
            suspect(side, reasons, index, Reason::Label);
        }
        let is_stranger = match side.role {
            // "Top 2" is no participant, but S2 among P1 to P10 may be.
            Role::Participant => {
                is_series && (is_unnumbered(line) || line.name.matches(char::is_alphabetic).count() > 2)
            }
            // "Digit 0" to "Digit 9" may well be followed by "Enter", but R1 to R10 are all the referents.
            Role::Referent => is_coded && is_unnumbered(line),
            Role::Sign => false,
        };
        if is_stranger {
            suspect(side, reasons, index, Reason::Unnumbered);
        }
    }
}

/// Whether the numbered names have few prefixes, as those of one study or of a few sites do.
fn is_one_series(side: Side) -> bool {
    let numbered = side.lines.iter().filter(|line| line.is_numbered);
    numbered.map(|line| prefix(line.name)).collect::<foldhash::HashSet<_>>().len() <= 4
}

fn has_codes(side: Side) -> bool {
    let is_code = |prefix: String| matches!(prefix.trim(), "task" | "ref" | "referent") || prefix.len() == 1;
    side.lines.iter().filter(|line| line.is_numbered).all(|line| prefix(line.name).is_some_and(is_code))
}

fn is_label(side: Side, name: &str) -> bool {
    let key = name::key(name, Case::Folded);
    let key = key.trim_end_matches([':', '.']);
    let is_own_word = match side.role {
        Role::Participant => NOT_PEOPLE.contains(&key) || key.starts_with("agreement"),
        Role::Referent => side.is_in_header() && !side.is_counts() && FACTS.contains(&key),
        Role::Sign => false,
    };
    is_own_word || TOTALS.contains(&key)
}

/// What stands before a name's first number.
fn prefix(name: &str) -> Option<String> {
    let ((before, _), _) = split_number(name)?;
    Some(name::fold(before, Case::Folded))
}

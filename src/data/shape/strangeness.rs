//! Lines at the edge of a table whose values are unlike the rest: a survey's questions, facts about people, a legend.

use foldhash::HashSet;

use super::crossing::{Filled, Role, Side};
use super::reasons::{Reason, Reasons, ordinary_lines, suspect};

/// Where fewer of a table's cells than this hold a value that recurs, values of one's own are nothing strange.
const RECURRING_SHARE: f64 = 0.8;

/// A fact such as a language, a group or a hand has no more values than this.
const MOST_VALUES_OF_FACT: usize = 3;

/// These tell a fact even where the shape does not.
const USUAL_FACTS: [&str; 10] = ["yes", "no", "true", "false", "ja", "nein", "oui", "non", "female", "male"];

/// Fewer cells agree or differ by chance.
const FEWEST_CELLS: usize = 6;

pub fn judge(side: Side, reasons: &mut Reasons) {
    match side.role {
        Role::Participant if !side.is_long() => judge_participants(side, reasons),
        Role::Referent if !side.is_counts() => judge_referents(side, reasons),
        _ => {}
    }
}

/// The text of a survey's questions stands at the head of a table, and a note at its foot.
fn judge_participants(side: Side, reasons: &mut Reasons) {
    let [first, _, .., last] = ordinary_lines(side, reasons)[..] else { return };
    for edge in [first, last] {
        let line = &side.lines[edge];
        if line.is_numbered {
            continue;
        }
        let rest = Usage::of(side, |other| other != edge && reasons[other].is_none());
        let shares_a_value = side.cells().any(|cell| cell.line == edge && rest.has(cell.value));
        // A second header fills its row, and a note hardly does.
        let is_sized_so = match edge == first {
            true => line.filled >= side.across.len().clamp(2, 3),
            false => line.filled >= 3 || line.filled * 2 < side.across.len(),
        };
        if rest.is_repetitive() && !shares_a_value && is_sized_so {
            suspect(side, reasons, edge, Reason::OwnValues);
        }
    }
}

/// The side of the referents, with its cells at hand.
struct Referents<'a> {
    side: Side<'a>,
    /// For each line of the side.
    cells: Vec<Vec<Filled>>,
}

fn judge_referents(side: Side, reasons: &mut Reasons) {
    let ordinary = ordinary_lines(side, reasons);
    if ordinary.len() < 3 || ordinary.iter().all(|&line| side.lines[line].is_numbered) {
        return;
    }
    let referents = Referents { side, cells: side.cells_by_line() };
    let [before, signs, after] = referents.split_off_sides(&ordinary);
    if signs.len() < 2 || !Usage::of(side, |line| signs.binary_search(&line).is_ok()).is_repetitive() {
        return;
    }
    // Where referents have few signs, or signs of their own, one on which people agree looks like a fact.
    let with_few_values = signs.iter().filter(|&&line| referents.has_few_values(line)).count();
    let are_facts_plain = signs.len() >= 3 && with_few_values * 2 <= signs.len() && referents.share_their_signs(signs);
    let style = Style::of(side, signs.iter().flat_map(|&line| &referents.cells[line]));
    for &line in before.iter().chain(after) {
        let cells = &referents.cells[line];
        let is_strange = if referents.has_few_values(line) {
            are_facts_plain || cells.iter().all(|cell| is_usual_fact(side.values[cell.value].text))
        } else if line < signs[0] && are_named_by_numbers(side) {
            // The rows are named by an index or a timestamp, and this column has their real names.
            side.is_in_header() && cells.len() >= 3
        } else {
            side.is_in_header() && cells.len() >= FEWEST_CELLS && Style::of(side, cells).is_unlike(&style)
        };
        if is_strange {
            suspect(side, reasons, line, Reason::OwnValues);
        }
    }
    if let [ref others @ .., last] = *signs
        && referents.is_legend(last, others)
    {
        suspect(side, reasons, last, Reason::Legend);
    }
}

impl Referents<'_> {
    fn all_differ(&self, line: usize) -> bool {
        values_of(&self.cells[line]).len() == self.cells[line].len()
    }

    fn has_few_values(&self, line: usize) -> bool {
        self.cells[line].len() >= FEWEST_CELLS && values_of(&self.cells[line]).len() <= MOST_VALUES_OF_FACT
    }

    /// The lines before those of the signs, those, and the lines after them. Names, times and facts stand in runs at
    /// the sides. They may share values with each other, but none with the core of the table.
    fn split_off_sides<'l>(&self, lines: &'l [usize]) -> [&'l [usize]; 3] {
        let may_be_apart = |&&line: &&usize| {
            !self.side.lines[line].is_numbered && (self.all_differ(line) || self.has_few_values(line))
        };
        let start = lines.iter().take_while(may_be_apart).count();
        let end = lines.len() - lines.iter().rev().take_while(may_be_apart).count();
        let core = if start < end { start..end } else { lines.len() / 2..lines.len() / 2 + 1 };

        let in_core = Usage::of(self.side, |line| lines[core.clone()].binary_search(&line).is_ok());
        let is_apart = |&&line: &&usize| !self.cells[line].iter().any(|cell| in_core.has(cell.value));
        let start = lines[..core.start].iter().take_while(is_apart).count();
        let end = lines.len() - lines[core.end..].iter().rev().take_while(is_apart).count();
        [&lines[..start], &lines[start..end], &lines[end..]]
    }

    /// Whether, in each of these lines, most cells hold a value that another of them has too.
    fn share_their_signs(&self, lines: &[usize]) -> bool {
        let mut lines_with = vec![0; self.side.values.len()];
        for &line in lines {
            for value in values_of(&self.cells[line]) {
                lines_with[value] += 1;
            }
        }
        let shared = |line: usize| self.cells[line].iter().filter(|cell| lines_with[cell.value] > 1).count();
        lines.iter().all(|&line| shared(line) * 2 > self.cells[line].len())
    }

    /// A legend names each sign once. Where another referent's answers all differ too, that is only low agreement.
    fn is_legend(&self, line: usize, others: &[usize]) -> bool {
        let listed = values_of(&self.cells[line]);
        let is_list = self.side.is_in_header() && listed.len() >= FEWEST_CELLS && self.all_differ(line);
        let is_covered = |&other: &usize| {
            !self.all_differ(other) && self.cells[other].iter().all(|cell| listed.contains(&cell.value))
        };
        is_list && !self.side.lines[line].is_numbered && others.iter().all(is_covered)
    }
}

fn is_usual_fact(text: &str) -> bool {
    USUAL_FACTS.iter().any(|fact| fact.eq_ignore_ascii_case(text))
}

fn values_of(cells: &[Filled]) -> HashSet<usize> {
    cells.iter().map(|cell| cell.value).collect()
}

fn are_named_by_numbers(side: Side) -> bool {
    side.across.iter().all(|line| line.name.starts_with(|first: char| first.is_ascii_digit()))
}

/// How some cells are written, on average. Names, addresses, times and remarks are not written as signs are.
struct Style {
    characters: f64,
    capitalised: f64,
    with_digits: f64,
}

impl Style {
    fn of<'a>(side: Side, cells: impl IntoIterator<Item = &'a Filled>) -> Self {
        let texts: Vec<&str> = cells.into_iter().map(|cell| side.values[cell.value].text).collect();
        let mean = |of: fn(&str) -> usize| texts.iter().map(|text| of(text)).sum::<usize>() as f64 / texts.len() as f64;
        Self {
            characters: mean(|text| text.chars().count()),
            capitalised: mean(|text| usize::from(text.starts_with(char::is_uppercase))),
            with_digits: mean(|text| usize::from(text.contains(|it: char| it.is_ascii_digit()))),
        }
    }

    fn is_unlike(&self, signs: &Self) -> bool {
        self.characters > 2.0 * signs.characters + 2.0
            || (self.capitalised - signs.capitalised).abs() > 0.5
            || (self.with_digits - signs.with_digits).abs() > 0.5
    }
}

/// How many cells of some lines hold each value.
pub struct Usage(Vec<usize>);

impl Usage {
    pub fn of(side: Side, is_counted: impl Fn(usize) -> bool) -> Self {
        let mut counts = vec![0; side.values.len()];
        for cell in side.cells().filter(|cell| is_counted(cell.line)) {
            counts[cell.value] += 1;
        }
        Self(counts)
    }

    pub fn has(&self, value: usize) -> bool {
        self.0[value] > 0
    }

    pub fn is_repetitive(&self) -> bool {
        let recurring: usize = self.0.iter().filter(|&&count| count > 1).sum();
        recurring as f64 >= RECURRING_SHARE * self.0.iter().sum::<usize>() as f64
    }
}

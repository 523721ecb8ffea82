//! Lines that are computed from the others: their sum, their number, their mode, or a numbering of them.

use foldhash::{HashMap, HashSet};

use super::crossing::{Role, Side};
use super::reasons::{MOST_STACKED, Reason, Reasons, ordinary_lines, suspect};
use super::typicality;

/// A participant may give the most frequent answer to everything. Where that is less likely than this, the line is
/// taken for a summary. Summaries mostly stand last.
const CHANCE_AT_FOOT: f64 = 0.05;

/// The same for a line that is not the last, and for a referent that has everybody's most frequent answer.
const CHANCE_ELSEWHERE: f64 = 0.01;

/// What the other lines hold where they cross one line of the other side.
#[derive(Clone, Copy, Default)]
struct Others {
    count: usize,
    sum: f64,
    largest: f64,
    distinct: usize,
    /// How many hold the most frequent value.
    most: usize,
    /// The value of the line that is judged, and how many of the others hold it too.
    own: Option<usize>,
    agreeing: usize,
}

pub fn judge(side: Side, reasons: &mut Reasons) {
    let ordinary = ordinary_lines(side, reasons);
    if side.is_counts() {
        for line in subtotals(side, &ordinary) {
            suspect(side, reasons, line, Reason::Sum);
        }
    }
    for stacked in 1..=MOST_STACKED.min(ordinary.len()) {
        let (body, foot) = ordinary.split_at(ordinary.len() - stacked);
        if side.lines[foot[0]].is_numbered {
            break;
        }
        judge_foot(side, reasons, body, foot);
    }
    if let [first, ref rest @ ..] = ordinary_lines(side, reasons)[..]
        && !side.lines[first].is_numbered
        && let Some(reason) = reason_against(side, first, rest, CHANCE_ELSEWHERE)
    {
        suspect(side, reasons, first, reason);
    }
}

/// Summaries that stand one below the other are each computed from the `body` above them all.
fn judge_foot(side: Side, reasons: &mut Reasons, body: &[usize], foot: &[usize]) {
    let chance = if foot.len() == 1 { CHANCE_AT_FOOT } else { CHANCE_ELSEWHERE };
    let Some(first) = reason_against(side, foot[0], body, chance) else { return };
    let below: Vec<Option<Reason>> = foot[1..].iter().map(|&line| reason_against(side, line, body, chance)).collect();
    // A long sum is no accident, whatever follows it. Nor are the modes, if only one line does, such as the runners-up.
    let is_plain_sum = first == Reason::Sum && side.across.len() >= 3 && body.len() >= 3;
    let is_plain_mode = first == Reason::Mode && side.role == Role::Participant && foot.len() == 2;
    let are_all_computed = below.iter().all(Option::is_some);
    if are_all_computed || is_plain_sum || is_plain_mode {
        suspect(side, reasons, foot[0], first);
    }
    if are_all_computed || is_plain_mode {
        for (&line, reason) in foot[1..].iter().zip(below) {
            suspect(side, reasons, line, reason.unwrap_or(Reason::BelowSummary));
        }
    }
}

/// How `line` follows from the lines of the `body`, if it does.
fn reason_against(side: Side, line: usize, body: &[usize], chance: f64) -> Option<Reason> {
    let own: Vec<usize> = side.cells().filter(|cell| cell.line == line).map(|cell| cell.value).collect();
    let numbers: Option<Vec<f64>> = own.iter().map(|&value| side.values[value].number).collect();
    if body.len() < 2 || side.lines[line].is_settled {
        return None;
    }
    let others = others(side, line, body);
    if let Some(numbers) = &numbers
        && let Some(reason) = computed(side, numbers, &others, body.len())
    {
        return Some(reason);
    }
    let holds_modes = match side.role {
        _ if side.is_counts() => false,
        // A sign that is popular with everybody is each one's most frequent too, so the line must vary.
        Role::Referent => own.iter().collect::<HashSet<_>>().len() >= 3 && is_mode(&others, CHANCE_ELSEWHERE),
        _ => is_mode(&others, chance) && !are_modes_usual(side, body),
    };
    holds_modes.then_some(Reason::Mode)
}

/// A line of few cells equals a statistic by chance, and the smaller the statistic's range, the more often.
fn computed(side: Side, numbers: &[f64], others: &[Others], lines: usize) -> Option<Reason> {
    let holds = |test: fn(f64, &Others) -> bool| {
        others.iter().all(|others| test(others.own.and_then(|value| side.values[value].number).unwrap_or(0.0), others))
    };
    let (cells, is_constant) = (numbers.len(), numbers.windows(2).all(|pair| pair[0] == pair[1]));
    let is_long_enough = cells >= 3 || (side.is_counts() && (cells == 2 || lines >= 4));
    if is_long_enough && holds(|own, others| own == others.sum) {
        return Some(Reason::Sum);
    }
    let is_statistic = match side.is_counts() {
        true => {
            (cells >= 3 && is_constant && lines >= 3 && holds(|own, others| own >= others.sum))
                || (cells >= 4 && lines >= 3 && holds(|own, others| own == others.count as f64))
                || (cells >= 4 && lines >= 3 && holds(|own, others| own == others.largest))
        }
        false => {
            (cells >= 3 && lines >= 3 && holds(|own, others| own == others.count as f64))
                || (cells >= 5 && !is_constant && holds(|own, others| own == others.distinct as f64))
                || (cells >= 5 && !is_constant && holds(|own, others| own == others.most as f64))
        }
    };
    if is_statistic {
        return Some(Reason::Statistic);
    }
    let counts_up = cells >= 4 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    (counts_up && side.role == Role::Referent && side.is_in_header()).then_some(Reason::Numbering)
}

fn is_mode(others: &[Others], chance: f64) -> bool {
    let answered = || others.iter().filter(|others| others.count > 0);
    let by_chance: f64 = answered().map(|others| others.most as f64 / others.count as f64).product();
    // Where all differ there is no mode, and a summary has none or any of them.
    let fits = |others: &Others| others.agreeing == others.most || (others.most == 1 && others.own.is_none());
    answered().filter(|others| others.most > 1).count() >= 3 && answered().all(fits) && by_chance < chance
}

/// Whether some of the participants themselves give the most frequent answer to everything.
fn are_modes_usual(side: Side, body: &[usize]) -> bool {
    let typicality = typicality::of_lines(side);
    body.iter().filter(|&&line| typicality[line].is_all_modes()).count() >= 2
}

fn others(side: Side, line: usize, body: &[usize]) -> Vec<Others> {
    let mut is_in_body = vec![false; side.lines.len()];
    for &line in body {
        is_in_body[line] = true;
    }
    let mut others = vec![Others::default(); side.across.len()];
    let mut counts: HashMap<(usize, usize), usize> = HashMap::default();
    for cell in side.cells() {
        if cell.line == line {
            others[cell.across].own = Some(cell.value);
        } else if is_in_body[cell.line] {
            *counts.entry((cell.across, cell.value)).or_default() += 1;
        }
    }
    for ((across, value), count) in counts {
        let (others, number) = (&mut others[across], side.values[value].number.unwrap_or(0.0));
        others.count += count;
        others.sum += number * count as f64;
        others.largest = others.largest.max(number);
        others.distinct += 1;
        others.most = others.most.max(count);
        if others.own == Some(value) {
            others.agreeing = count;
        }
    }
    others
}

/// The lines that each sum up the group above them, if there are several such groups of some size.
fn subtotals(side: Side, ordinary: &[usize]) -> Vec<usize> {
    let mut counts: Vec<HashMap<usize, f64>> = vec![HashMap::default(); side.lines.len()];
    for cell in side.cells() {
        counts[cell.line].insert(cell.across, side.values[cell.value].number.unwrap_or(0.0));
    }
    let (mut found, mut sums, mut summed) = (Vec::new(), HashMap::default(), 0);
    for &line in ordinary {
        if summed >= 2 && sums.len() >= 2 && counts[line] == sums {
            found.push(line);
            (sums, summed) = (HashMap::default(), 0);
            continue;
        }
        for (&across, count) in &counts[line] {
            *sums.entry(across).or_default() += count;
        }
        summed += 1;
    }
    // The last group may be followed by a grand total, which is the sum of the subtotals.
    let total = |line: usize| counts[line].values().sum::<f64>();
    match ordinary.last() {
        _ if found.len() < 2 || summed > 1 => found.clear(),
        Some(&last) if summed == 1 && total(last) == found.iter().map(|&line| total(line)).sum::<f64>() => {
            found.push(last)
        }
        _ => {}
    }
    found
}

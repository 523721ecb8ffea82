//! The order of recruitment.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::attributes::Attributes;
use super::gather::Gathered;
use super::{CodingFault, ParticipantId};
use crate::diagnostic::Diagnostics;

/// One way to read a text as a place in an order.
type Reading = fn(&str) -> Option<f64>;

const READINGS: [Reading; 5] = [
    number,
    |text| Some(text.parse::<Timestamp>().ok()?.as_second() as f64),
    |text| date(text, [0, 1, 2]),
    |text| date(text, [2, 1, 0]),
    |text| date(text, [2, 0, 1]),
];

/// The participants who have answered, in the order of the plan's attribute and then of their names.
pub fn recruitment(
    data: &Gathered,
    attributes: &Attributes,
    has_answered: &[bool],
    diagnostics: &mut Diagnostics,
) -> Option<Vec<ParticipantId>> {
    let words: Vec<_> = data.participants.ids().filter(|&id| has_answered[id as usize]).collect();
    let Some(name) = data.plan.order_by.attribute().filter(|_| !words.is_empty()) else {
        return Some((0..words.len()).collect());
    };
    let attribute = attributes.0.get(&name.key());
    let mut report = |problem: String, mention| {
        let fault = CodingFault::Unordered { attribute: name.spelling(), problem };
        diagnostics.push(match mention {
            Some(mention) => data.sources.fault(fault, mention, ""),
            None => data.plan.fault(fault, name.span),
        });
    };
    let mut cells = Vec::new();
    for &word in &words {
        match attribute.and_then(|attribute| attribute.of[word as usize]) {
            Some((Some(_), mention)) => cells.push((data.sources.text(mention), mention)),
            blank => report(format!("\"{}\" has none", data.participants.spelling(word)), blank.map(|(_, at)| at)),
        }
    }
    if cells.len() < words.len() {
        return None;
    }
    let orders = READINGS.iter().filter_map(|read| {
        let places: Vec<f64> = cells.iter().map(|(text, _)| read(text)).collect::<Option<_>>()?;
        let mut order: Vec<ParticipantId> = (0..places.len()).collect();
        order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
        Some(order)
    });
    let mut orders: Vec<_> = orders.collect();
    orders.dedup();
    if orders.len() == 1 {
        return orders.pop();
    }
    let (problem, odd) = match orders.is_empty() {
        false => {
            let odd = cells.iter().find(|(text, _)| date(text, [2, 1, 0]) != date(text, [2, 0, 1]));
            ("could have the day or the month first", odd)
        }
        true => {
            let read = READINGS.iter().max_by_key(|read| cells.iter().filter_map(|(text, _)| read(text)).count())?;
            (
                "is not a number or a date, or not of the same kind as the others",
                cells.iter().find(|(it, _)| read(it).is_none()),
            )
        }
    };
    let &(text, mention) = odd.or(cells.first())?;
    report(format!("\"{text}\" {problem}"), Some(mention));
    None
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Seconds since 1970 of a date and perhaps a time, given which of its numbers are the year, month and day.
fn date(text: &str, [year, month, day]: [usize; 3]) -> Option<f64> {
    let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, "0:00"));
    let numbers: [&str; 3] = date.split(['-', '/', '.']).collect::<Vec<_>>().try_into().ok()?;
    let mut clock = time.split(':').chain(["0"]).map(|number| number.split('.').next()?.parse().ok());
    let year = numbers[year].parse().ok().filter(|_| numbers[year].len() == 4)?;
    let (month, day) = (numbers[month].parse().ok()?, numbers[day].parse().ok()?);
    let moment = DateTime::new(year, month, day, clock.next()??, clock.next()??, clock.next()??, 0).ok()?;
    Some(moment.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0)).as_secs_f64())
}

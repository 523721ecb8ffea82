//! Dates and times as forms and spreadsheets write them.

use jiff::civil::DateTime;

/// Which of a date's three numbers are its year, its month and its day.
pub type DateOrder = [usize; 3];

pub const YEAR_FIRST: DateOrder = [0, 1, 2];
pub const DAY_FIRST: DateOrder = [2, 1, 0];
pub const MONTH_FIRST: DateOrder = [2, 0, 1];

/// Seconds since 1970 of a date and perhaps a time, such as `2024/02/01 1:05:03 PM GMT+1`.
pub fn seconds(text: &str, [year, month, day]: DateOrder) -> Option<f64> {
    let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, "0:00"));
    let numbers: Vec<&str> = date.trim_end_matches(',').split(['-', '/', '.']).collect();
    if numbers.len() != 3 {
        return None;
    }
    let century = match numbers[year].len() {
        4 => 0,
        2 => 2000,
        _ => return None,
    };
    let year = century + numbers[year].parse::<i16>().ok()?;
    let midnight = DateTime::new(year, numbers[month].parse().ok()?, numbers[day].parse().ok()?, 0, 0, 0, 0).ok()?;
    let since_1970 = midnight.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0)).as_secs_f64();
    Some(since_1970 + time_of_day(time)?)
}

/// Seconds since midnight at Greenwich, or since local midnight where the time names no zone.
fn time_of_day(text: &str) -> Option<f64> {
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    let text = text.replace("a.m.", "am").replace("p.m.", "pm");
    let is_clock = |character: char| character.is_ascii_digit() || character == ':' || character == '.';
    let zone = text.trim_start_matches(is_clock);
    let (hour, rest) = text[..text.len() - zone.len()].split_once(':')?;
    let (minute, second) = rest.split_once(':').unwrap_or((rest, "0"));
    let (hour, minute, second): (u8, u8, f64) = (hour.parse().ok()?, minute.parse().ok()?, second.parse().ok()?);
    let (hour, zone) = match (zone.strip_prefix("am"), zone.strip_prefix("pm")) {
        (None, None) => (hour, zone),
        _ if hour > 12 => return None,
        (Some(zone), _) => (hour % 12, zone),
        (_, Some(zone)) => (hour % 12 + 12, zone),
    };
    if hour > 23 || minute > 59 || second >= 60.0 {
        return None;
    }
    Some(f64::from(hour) * 3600.0 + f64::from(minute) * 60.0 + second - offset(zone)?)
}

/// The seconds by which a zone such as `gmt+1`, `utc` or `-05:30` is ahead of Greenwich.
fn offset(zone: &str) -> Option<f64> {
    let signed = zone.trim_start_matches("gmt").trim_start_matches("utc");
    if signed.is_empty() || signed == "z" {
        return Some(0.0);
    }
    let digits = signed.strip_prefix(['+', '-'])?.replace(':', "");
    let number: u16 = digits.parse().ok()?;
    let (hours, minutes) = if digits.len() > 2 { (number / 100, number % 100) } else { (number, 0) };
    let seconds = f64::from(hours) * 3600.0 + f64::from(minutes) * 60.0;
    Some(if signed.starts_with('-') { -seconds } else { seconds })
}

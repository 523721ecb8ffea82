//! The text of an InkML trace: points apart by commas, each with one value for each channel.

use super::context::{Channel, Channels};
use crate::strokes::fault::StrokeFault;
use crate::strokes::formats::{in_range, number};
use crate::strokes::gesture::RawPoint;

/// The points of a trace, in the steps that the device counts, each with its Z if it has one.
pub fn decode(text: &str, channels: &Channels) -> Result<Vec<(RawPoint, Option<f64>)>, StrokeFault> {
    let [mut x, mut y, mut z, mut time] = [channels.x, channels.y, channels.z, channels.time].map(Decoder::new);
    let lacks = |what: &str| StrokeFault::IncompletePoint { what: what.to_owned() };
    let mut points = Vec::new();
    for text in text.split(',').filter(|point| !point.trim().is_empty()) {
        let values = values(text);
        let point = RawPoint {
            x: x.next(&values)?.ok_or_else(|| lacks("X"))?,
            y: y.next(&values)?.ok_or_else(|| lacks("Y"))?,
            time: time.next(&values)?,
        };
        points.push((point, z.next(&values)?));
    }
    Ok(points)
}

/// How a value is given. Its mark holds for the channel until the next one.
#[derive(Clone, Copy)]
enum Order {
    /// `!`
    Outright,
    /// `'`: as the change from the last value.
    Velocity,
    /// `"`: as the change of that change.
    Acceleration,
}

/// One channel's values along a trace.
struct Decoder {
    channel: Option<Channel>,
    order: Order,
    value: f64,
    velocity: f64,
    acceleration: f64,
}

impl Decoder {
    fn new(channel: Option<Channel>) -> Self {
        Self { channel, order: Order::Outright, value: 0.0, velocity: 0.0, acceleration: 0.0 }
    }

    /// The channel's value among those of a point. `None` if the point has none, or `?`.
    fn next(&mut self, values: &[&str]) -> Result<Option<f64>, StrokeFault> {
        let Some(channel) = self.channel else { return Ok(None) };
        let Some(text) = values.get(channel.position) else { return Ok(None) };
        self.order = text.chars().next().and_then(order_of).unwrap_or(self.order);
        // A wildcard repeats the last number in the present order.
        let value = match (without_mark(text), self.order) {
            ("?", _) => return Ok(None),
            ("*", Order::Outright) => self.value,
            ("*", Order::Velocity) => self.value + self.velocity,
            ("*", Order::Acceleration) => self.value + self.velocity + self.acceleration,
            (digits, Order::Outright) => decimal_or_hexadecimal(digits)?,
            (digits, Order::Velocity) => self.value + decimal_or_hexadecimal(digits)?,
            (digits, Order::Acceleration) => self.value + self.velocity + decimal_or_hexadecimal(digits)?,
        };
        self.acceleration = value - self.value - self.velocity;
        self.velocity = value - self.value;
        self.value = in_range(value)?;
        Ok(Some(value * channel.direction))
    }
}

fn decimal_or_hexadecimal(text: &str) -> Result<f64, StrokeFault> {
    if !text.contains('#') {
        return number(text);
    }
    match i64::from_str_radix(&text.replacen('#', "", 1), 16) {
        Ok(value) => Ok(value as f64),
        Err(_) => Err(StrokeFault::NotANumber { found: text.to_owned() }),
    }
}

/// A point's values, each with its mark.
fn values(point: &str) -> Vec<&str> {
    let mut values = Vec::new();
    let mut rest = point.trim_start();
    while !rest.is_empty() {
        let unmarked = without_mark(rest);
        let (value, after) = rest.split_at(rest.len() - unmarked.len() + length_of_first(unmarked));
        values.push(value);
        rest = after.trim_start();
    }
    values
}

/// Where the first value of a text ends. No space is needed where a mark or a sign starts the next one.
fn length_of_first(text: &str) -> usize {
    if text.starts_with(['*', '?', 'T', 'F']) {
        return 1;
    }
    let is_hexadecimal = text.trim_start_matches('-').starts_with('#');
    for ((at, next), last) in text.char_indices().skip(1).zip(text.chars()) {
        let starts_another = match next {
            '*' | '?' | 'T' => true,
            'F' => !is_hexadecimal,
            '#' => last != '-',
            '-' => is_hexadecimal || !matches!(last, 'e' | 'E'),
            _ => next.is_whitespace() || order_of(next).is_some(),
        };
        if starts_another {
            return at;
        }
    }
    text.len()
}

fn order_of(mark: char) -> Option<Order> {
    match mark {
        '!' => Some(Order::Outright),
        '\'' => Some(Order::Velocity),
        '"' => Some(Order::Acceleration),
        _ => None,
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches(|mark| order_of(mark).is_some()).trim_start()
}

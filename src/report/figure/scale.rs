//! From values to places along an axis.

use super::canvas::{Canvas, TextStyle};
use super::palette::SOFT;
use crate::report::chart::Unit;
use crate::report::number;

pub const TICK_LABEL: TextStyle = TextStyle::SMALL.coloured(SOFT);

/// The range of an axis, with round values to mark on it.
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    unit: Unit,
}

impl Scale {
    /// Covers exactly these values, with at most about so many steps between ticks.
    pub fn new(values: impl IntoIterator<Item = f64>, unit: Unit, most_steps: f64) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let range = finite.map(|value| (value, value)).reduce(|(a, b), (c, d)| (a.min(c), b.max(d)));
        let (low, high) = range.unwrap_or((0.0, 1.0));
        let (least_range, least_step) = if unit == Unit::Count { (1.0, 1.0) } else { (0.1, 0.0) };
        let high = if high - low > 1e-9 { high } else { low + least_range };
        // The step is 1, 2 or 5 times a power of ten. The slack in each comparison absorbs rounding errors.
        let rough = ((high - low) / most_steps).max(least_step);
        let magnitude = 10_f64.powf(rough.log10().floor());
        let factor = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * magnitude >= rough * 0.999).unwrap_or(10.0);
        Self { low, high, step: factor * magnitude, unit }
    }

    /// Grown so that it begins and ends at a tick.
    #[must_use]
    pub fn rounded(self) -> Self {
        let (low, high) = ((self.low / self.step + 1e-6).floor(), (self.high / self.step - 1e-6).ceil());
        Self { low: low * self.step, high: high * self.step, ..self }
    }

    /// Where a value lies between the two ends of the axis.
    pub fn place(&self, value: f64, [start, end]: [f64; 2]) -> f64 {
        start + (value - self.low) / (self.high - self.low) * (end - start)
    }

    /// Each tick's value and label.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let (factor, suffix) = if self.unit == Unit::Share { (100.0, "%") } else { (1.0, "") };
        let decimals = (-(self.step * factor * 1.001).log10().floor()).max(0.0) as usize;
        let (first, last) = ((self.low / self.step - 1e-6).ceil(), (self.high / self.step + 1e-6).floor());
        let values = (first as i64..=last as i64).map(|index| index as f64 * self.step);
        values.map(|value| (value, number::fixed(value * factor, decimals) + suffix)).collect()
    }

    /// Writes the ticks' labels along a horizontal axis.
    pub fn label_ticks(&self, canvas: &mut Canvas, ends: [f64; 2], y: f64) {
        for (value, label) in self.ticks() {
            canvas.text([self.place(value, ends), y], &label, TICK_LABEL.centred());
        }
    }
}

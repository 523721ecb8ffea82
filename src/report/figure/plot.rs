//! Lines and points over two numeric axes.

use indexmap::IndexSet;

use super::canvas::{Canvas, MARGIN, Pen, Point, TextStyle};
use super::legend::{self, SYMBOL};
use super::palette::{Colour, GRID, INK, SOFT};
use super::scale::{Scale, TICK_LABEL};
use crate::report::chart::{Mark, Plot, Series};

const HEIGHT: f64 = 250.0;
/// Keeps the first and last points off the edges.
const INSET: f64 = 10.0;
const THRESHOLD: Pen = Pen::new(INK, 1.1).dashed();

pub fn draw(canvas: &mut Canvas, plot: &Plot) {
    let points = || plot.series.iter().flat_map(|series| &series.points);
    let bands = plot.series.iter().flat_map(|series| series.band.iter().flatten().copied());
    let threshold = plot.threshold.as_ref().map(|&(_, value)| value);
    let x = Scale::new(points().map(|[x, _]| *x), plot.x.unit, 12.0);
    let y =
        Scale::new(points().map(|[_, y]| *y).chain(bands).chain(threshold).chain([0.0]), plot.y.unit, 7.0).rounded();

    let title = canvas.font.wrap(&plot.y.label, TextStyle::LABEL.size, HEIGHT, 2);
    let title_width = title.len() as f64 * TextStyle::LABEL.line_height();
    let tick_width = canvas.font.widest(y.ticks().iter().map(|(_, label)| label), TICK_LABEL.size);
    let (left, right) = (MARGIN + title_width + 8.0 + tick_width + 6.0, canvas.width - MARGIN - INSET);
    let labels: IndexSet<&str> = plot.series.iter().map(|series| series.label.as_str()).collect();
    let top = key(canvas, plot, &labels, left) + 6.0;
    let bottom = top + HEIGHT;
    let (across, up) = ([left + INSET, right - INSET], [bottom, top]);
    let place = |[at_x, at_y]: Point| [x.place(at_x, across), y.place(at_y, up)];

    for (value, label) in y.ticks() {
        let height = y.place(value, up);
        canvas.line(&[[left, height], [right, height]], Pen::new(GRID, 0.7));
        canvas.text([left - 6.0, height], &label, TICK_LABEL.flush_right());
    }
    canvas.line(&[[left, bottom], [right, bottom]], Pen::new(SOFT, 0.8));
    for (value, _) in x.ticks() {
        let at = x.place(value, across);
        canvas.line(&[[at, bottom], [at, bottom + 4.0]], Pen::new(SOFT, 0.8));
    }
    x.label_ticks(canvas, across, bottom + 13.0);
    let x_title = canvas.font.shorten(&plot.x.label, TextStyle::LABEL.size, right - left);
    canvas.text([(left + right) / 2.0, bottom + 31.0], &x_title, TextStyle::LABEL.centred());
    for (index, line) in title.iter().enumerate() {
        let at = [MARGIN + (index as f64 + 0.5) * TextStyle::LABEL.line_height(), (top + bottom) / 2.0];
        canvas.text(at, line, TextStyle::LABEL.centred().turned(90.0));
    }

    // A series has the colour and the marker of its label.
    let indexed = || plot.series.iter().map(|series| (labels.get_index_of(series.label.as_str()).unwrap_or(0), series));
    for (index, series) in indexed() {
        band(canvas, series, Colour::of_series(index), place);
    }
    if let Some(height) = threshold.map(|value| y.place(value, up)) {
        canvas.line(&[[left, height], [right, height]], THRESHOLD);
    }
    for (index, series) in indexed() {
        let finite = series.points.iter().filter(|point| point.iter().all(|value| value.is_finite()));
        marks(canvas, series, index, &finite.map(|&point| place(point)).collect::<Vec<_>>());
    }
    canvas.height = bottom + 38.0 + MARGIN;
}

/// A series' intervals: an area around a line, or else a bar through each point.
fn band(canvas: &mut Canvas, series: &Series, colour: Colour, place: impl Fn(Point) -> Point) {
    if series.band.is_empty() {
        return;
    }
    let bars = series.points.iter().zip(&series.band).map(|(&[x, _], ends)| ends.map(|end| place([x, end])));
    let bars: Vec<[Point; 2]> = bars.collect();
    if series.mark == Mark::Dots || series.points.len() == 1 {
        for bar in &bars {
            canvas.line(bar, Pen::new(colour, 1.2));
        }
    } else {
        let mut outline: Vec<Point> = bars.iter().map(|[low, _]| *low).collect();
        outline.extend(bars.iter().rev().map(|[_, high]| *high));
        canvas.band(&outline, colour);
    }
}

/// The threshold is named here and not on its line, where a curve may cross the words.
fn key(canvas: &mut Canvas, plot: &Plot, labels: &IndexSet<&str>, left: f64) -> f64 {
    let threshold = plot.threshold.as_ref().map(|(label, _)| label.as_str());
    let entries: Vec<&str> = labels.iter().copied().chain(threshold).collect();
    legend::draw(canvas, left, &entries, |canvas, index, [x, y]| {
        let ends = [[x - SYMBOL / 2.0, y], [x + SYMBOL / 2.0, y]];
        let Some(&label) = labels.get_index(index) else { return canvas.line(&ends, THRESHOLD) };
        for series in plot.series.iter().filter(|series| series.label == label) {
            if !series.band.is_empty() && series.mark != Mark::Dots {
                let corner = [x - SYMBOL / 2.0, y - 5.0];
                canvas.rectangle(corner, [SYMBOL, 10.0], Colour::of_series(index).tint(0.16), None);
            }
            marks(canvas, series, index, &if series.mark == Mark::Dots { vec![[x, y]] } else { ends.to_vec() });
        }
    })
}

fn marks(canvas: &mut Canvas, series: &Series, index: usize, points: &[Point]) {
    let pen = Pen::new(Colour::of_series(index), 1.8);
    match series.mark {
        Mark::Line if points.len() > 1 => canvas.line(points, pen),
        _ => {
            let radius = if points.len() > 70 { 1.3 } else { 2.6 };
            for &point in points {
                canvas.marker(point, index, radius);
            }
        }
    }
}

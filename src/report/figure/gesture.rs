//! A recorded gesture. Each stroke has the colour of its place in the order, starts at a disc, and fades.

use super::canvas::{Canvas, Pen, Point, TextStyle};
use super::font::Font;
use super::palette::{Colour, SOFT, WHITE};
use crate::prose::counted;
use crate::report::chart::Drawing;

/// The side of the square that a gesture is drawn in.
pub const SIDE: f64 = 72.0;
const INSET: f64 = 11.0;
/// How many shades a stroke fades through.
const SHADES: usize = 10;
const FAINTEST: f64 = 0.3;
/// Points that are closer together than this add only bytes.
const CLOSEST: f64 = 0.8;

/// A gesture as a square SVG that scales to any size, with its number of strokes in a corner.
pub fn gesture_svg(drawing: &Drawing) -> String {
    let mut canvas = Canvas::new(Font::WithFallback);
    (canvas.width, canvas.height) = (SIDE, SIDE);
    draw(&mut canvas, drawing, [0.0, 0.0]);
    canvas.finish(&format!("A gesture of {}", counted(drawing.strokes.len(), "stroke")))
}

pub fn draw(canvas: &mut Canvas, drawing: &Drawing, [left, top]: Point) {
    let strokes = fitted(drawing, [left + SIDE / 2.0, top + SIDE / 2.0]);
    for (index, stroke) in strokes.iter().enumerate() {
        fading(canvas, stroke, Colour::of_series(index));
    }
    // Later strokes often start where the first did, and must not hide its disc.
    for (index, stroke) in strokes.iter().enumerate().rev() {
        if let Some(&start) = stroke.first() {
            canvas.disc(start, 3.4, Colour::of_series(index), WHITE);
        }
    }
    let style = TextStyle::SMALL.sized(8.5).coloured(SOFT).flush_right();
    canvas.text([left + SIDE - 2.5, top + SIDE - 6.0], &strokes.len().to_string(), style);
}

/// The strokes, scaled to fill the square around `centre`.
fn fitted(drawing: &Drawing, centre: Point) -> Vec<Vec<Point>> {
    let finite = |stroke: &Vec<[f32; 2]>| -> Vec<Point> {
        stroke.iter().filter(|[x, y]| x.is_finite() && y.is_finite()).map(|point| point.map(f64::from)).collect()
    };
    let mut strokes: Vec<Vec<Point>> = drawing.strokes.iter().map(finite).collect();
    let [(x_low, x_high), (y_low, y_high)] = [0, 1].map(|axis| {
        let values = strokes.iter().flatten().map(|point| point[axis]);
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    });
    // A lone point has no size to divide by.
    let zoom = (SIDE - 2.0 * INSET) / (x_high - x_low).max(y_high - y_low).max(1e-30);
    for [x, y] in strokes.iter_mut().flatten() {
        *x = centre[0] + (*x - (x_low + x_high) / 2.0) * zoom;
        *y = centre[1] + (*y - (y_low + y_high) / 2.0) * zoom;
    }
    strokes
}

/// Draws a stroke in pieces of equal length, each fainter than the last.
pub fn fading(canvas: &mut Canvas, stroke: &[Point], colour: Colour) {
    let distance = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]);
    let mut stroke = stroke.to_vec();
    stroke.dedup_by(|later, earlier| distance(*later, *earlier) < CLOSEST);
    let piece_length = stroke.windows(2).map(|ends| distance(ends[0], ends[1])).sum::<f64>() / SHADES as f64;

    // A piece may end between two points, so that a straight stroke of two points fades too.
    let Some((&start, rest)) = stroke.split_first() else { return };
    let (mut piece, mut from, mut remaining, mut shade) = (vec![start], start, piece_length, 0);
    let pen = |shade: usize| Pen::new(colour.tint(1.0 - (1.0 - FAINTEST) * shade as f64 / (SHADES - 1) as f64), 2.0);
    for &to in rest {
        while shade + 1 < SHADES && distance(from, to) > remaining {
            let part = remaining / distance(from, to);
            from = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part);
            piece.push(from);
            canvas.line(&piece, pen(shade));
            (piece, remaining, shade) = (vec![from], piece_length, shade + 1);
        }
        remaining -= distance(from, to);
        from = to;
        piece.push(to);
    }
    canvas.line(&piece, pen(shade));
}

//! The counts of each referent and sign, with the vocabulary's cells marked.

use super::canvas::{Canvas, MARGIN, Pen, Point, TextStyle, WIDTH};
use super::legend;
use super::palette::{BLUE, Colour, GRID, INK, SOFT, WHITE};
use crate::report::chart::{Matrix, MatrixCell};

const LABEL: TextStyle = TextStyle::SMALL;
const WIDEST_REFERENT: f64 = 150.0;
const LONGEST_SIGN: f64 = 260.0;
const NARROWEST_CELL: f64 = 14.0;
const WIDEST_CELL: f64 = 30.0;
const CHOSEN: Pen = Pen::new(INK, 1.5);
/// The room for an axis' title.
const TITLE: f64 = 18.0;

pub fn draw(canvas: &mut Canvas, matrix: &Matrix) {
    let font = canvas.font;
    let referents: Vec<_> =
        matrix.referents.iter().map(|name| font.wrap(name, LABEL.size, WIDEST_REFERENT, 2)).collect();
    let signs: Vec<_> = matrix.signs.iter().map(|name| font.shorten(name, LABEL.size, LONGEST_SIGN)).collect();
    let left = MARGIN + TITLE + font.widest(referents.iter().flatten(), LABEL.size) + 6.0;
    // The width of the highest count, in ems.
    let digits = font.width(&matrix.highest.to_string(), 1.0);
    let narrowest = NARROWEST_CELL.max(digits * 7.5 + 4.0);
    let side = ((WIDTH - MARGIN - left) / signs.len().max(1) as f64).min(WIDEST_CELL).floor().max(narrowest);
    let right = left + side * signs.len() as f64;
    canvas.width = WIDTH.max(right + MARGIN);
    let count_style = LABEL.sized(((side - 4.0) / digits).min(if side < 18.0 { 9.0 } else { 10.0 })).centred();

    let shade = |count: usize| 0.08 + 0.92 * count as f64 / matrix.highest.max(1) as f64;
    let below_key = key(canvas);
    let mut edges = vec![below_key];
    for (index, lines) in referents.iter().enumerate() {
        edges.push(edges[index] + side.min(22.0).max(lines.len() as f64 * LABEL.line_height() + 2.0));
        canvas.lines([left - 6.0, (edges[index] + edges[index + 1]) / 2.0], lines, LABEL.flush_right());
    }
    let (top, bottom) = (edges[0], edges[referents.len()]);

    let grid = Pen::new(GRID, 0.6);
    for &y in &edges {
        canvas.line(&[[left, y], [right, y]], grid);
    }
    for x in (0..=signs.len()).map(|column| left + side * column as f64) {
        canvas.line(&[[x, top], [x, bottom]], grid);
    }
    // The chosen cells come last, so that no neighbour covers their outline.
    let (chosen, others): (Vec<&MatrixCell>, Vec<_>) = matrix.cells.iter().partition(|cell| cell.chosen);
    for cell in others.into_iter().chain(chosen) {
        let corner: Point = [left + side * cell.sign as f64, edges[cell.referent]];
        let height = edges[cell.referent + 1] - corner[1];
        let (fill, ink): (Colour, Colour) = match shade(cell.count) {
            _ if cell.count == 0 => (WHITE, SOFT),
            strength => (BLUE.tint(strength), if strength > 0.75 { WHITE } else { INK }),
        };
        canvas.rectangle(corner, [side, height], fill, cell.chosen.then_some(CHOSEN));
        canvas.text(
            [corner[0] + side / 2.0, corner[1] + height / 2.0],
            &cell.count.to_string(),
            count_style.coloured(ink),
        );
    }

    let longest = font.widest(&signs, LABEL.size);
    let turn = turn(&signs.iter().map(|sign| font.width(sign, LABEL.size)).collect::<Vec<_>>(), left, side);
    for (column, sign) in signs.iter().enumerate() {
        canvas.text([left + side * (column as f64 + 0.5), bottom + 7.0], sign, LABEL.flush_right().turned(turn));
    }
    let below_signs = bottom + 12.0 + longest * turn.to_radians().sin();
    canvas.text([(left + right) / 2.0, below_signs + TITLE / 2.0], "Sign", TextStyle::LABEL.centred());
    canvas.text([MARGIN + 6.0, (top + bottom) / 2.0], "Referent", TextStyle::LABEL.centred().turned(90.0));
    canvas.height = below_signs + TITLE + MARGIN;
}

/// Returns the height below it.
fn key(canvas: &mut Canvas) -> f64 {
    let labels = ["Proposed (darker: by more participants)", "In the vocabulary"];
    legend::draw(canvas, MARGIN, &labels, |canvas, index, [x, y]| match index {
        0 => {
            for (strength, offset) in [(0.15, -10.5), (0.5, -3.5), (1.0, 3.5)] {
                canvas.rectangle([x + offset, y - 5.5], [7.0, 11.0], BLUE.tint(strength), None);
            }
        }
        _ => canvas.rectangle([x - 5.5, y - 5.5], [11.0, 11.0], WHITE, Some(CHOSEN)),
    })
}

/// The flattest angle, and so the easiest to read, at which the signs' labels stay apart and inside the figure.
fn turn(lengths: &[f64], left: f64, side: f64) -> f64 {
    let fits = |turn: &f64| {
        let (sine, cosine) = turn.to_radians().sin_cos();
        let reach = |(column, length): (usize, &f64)| left + side * column as f64 - length * cosine;
        side * sine >= LABEL.line_height() && lengths.iter().enumerate().map(reach).all(|x| x >= MARGIN)
    };
    [45.0, 60.0].into_iter().find(fits).unwrap_or(90.0)
}

//! Labelled rows of gestures. Short rows share a line.

use super::canvas::{Canvas, MARGIN, Pen, Point, TextStyle};
use super::gesture::{self, SIDE};
use super::legend::{self, SYMBOL};
use super::palette::{Colour, GRID, SERIES, SOFT, WHITE};
use crate::report::chart::{Drawing, Shelf};

const TILES_IN_A_LINE: usize = 8;
const CAPTION: TextStyle = TextStyle::SMALL.sized(9.0).coloured(SOFT).centred();
const HEADING: f64 = 20.0;

pub fn draw(canvas: &mut Canvas, shelves: &[Shelf]) {
    let font = canvas.font;
    let mut top = key(canvas, shelves) - 4.0;
    let pitch = (canvas.width - 2.0 * MARGIN - SIDE) / (TILES_IN_A_LINE - 1) as f64;
    let (mut column, mut bottom) = (0, top);
    for shelf in shelves {
        let label_tiles = ((font.width(&shelf.label, TextStyle::LABEL.size) + pitch - SIDE) / pitch).ceil() as usize;
        let tiles = shelf.drawings.len().max(label_tiles).clamp(1, TILES_IN_A_LINE);
        if column + tiles > TILES_IN_A_LINE {
            (column, top) = (0, bottom);
        }
        let (left, width) = (MARGIN + column as f64 * pitch, (tiles - 1) as f64 * pitch + SIDE);
        canvas.text([left, top + 10.0], &font.shorten(&shelf.label, TextStyle::LABEL.size, width), TextStyle::LABEL);
        canvas.line(&[[left, top + HEADING - 2.0], [left + width, top + HEADING - 2.0]], Pen::new(SOFT, 0.8));
        let mut y = top + HEADING + 2.0;
        for line in shelf.drawings.chunks(TILES_IN_A_LINE) {
            let mut caption_height: f64 = 0.0;
            for (index, drawing) in line.iter().enumerate() {
                caption_height = caption_height.max(tile(canvas, drawing, [left + index as f64 * pitch, y]));
            }
            y += SIDE + caption_height + 6.0;
        }
        (column, bottom) = (column + tiles, bottom.max(y));
    }
    canvas.height = bottom + MARGIN;
}

/// Shows the colour of each stroke, and returns the height below that.
fn key(canvas: &mut Canvas, shelves: &[Shelf]) -> f64 {
    let drawings = shelves.iter().flat_map(|shelf| &shelf.drawings);
    let strokes = drawings.map(|drawing| drawing.strokes.len()).max().unwrap_or(0).min(SERIES.len());
    let name = |number| if number == 1 { "Stroke 1, from its start".to_owned() } else { format!("{number}") };
    let labels: Vec<String> = (1..=strokes).map(name).collect();
    legend::draw(canvas, MARGIN, &labels, |canvas, index, [x, y]| {
        let start = [x - SYMBOL / 2.0 + 3.0, y];
        gesture::fading(canvas, &[start, [x + SYMBOL / 2.0, y]], Colour::of_series(index));
        canvas.disc(start, 3.4, Colour::of_series(index), WHITE);
    })
}

/// Draws a gesture in a frame, and returns the height of the caption under it.
fn tile(canvas: &mut Canvas, drawing: &Drawing, [x, y]: Point) -> f64 {
    canvas.rectangle([x, y], [SIDE, SIDE], WHITE, Some(Pen::new(GRID, 0.7)));
    gesture::draw(canvas, drawing, [x, y]);
    let wrap = |line| canvas.font.wrap(line, CAPTION.size, SIDE + 2.0, 3);
    let caption: Vec<String> = drawing.caption.lines().flat_map(wrap).collect();
    let height = caption.len() as f64 * CAPTION.line_height();
    canvas.lines([x + SIDE / 2.0, y + SIDE + 2.0 + height / 2.0], &caption, CAPTION);
    height
}

//! Named rows, with dots along one axis.

use super::canvas::{Canvas, MARGIN, Pen, TextStyle};
use super::legend;
use super::palette::{Colour, GRID, SOFT, STRIPE};
use super::scale::Scale;
use crate::report::chart::DotPlot;

const LABEL: TextStyle = TextStyle::SMALL;
const WIDEST_LABEL: f64 = 170.0;
const MOST_LINES: usize = 3;
const RADIUS: f64 = 2.9;
/// How far apart the series of one row lie, where their intervals would hide each other.
const DODGE: f64 = 6.5;

pub fn draw(canvas: &mut Canvas, plot: &DotPlot) {
    let font = canvas.font;
    let wrap = |text: &str| font.wrap(text, LABEL.size, WIDEST_LABEL, MOST_LINES);
    let labels: Vec<[Vec<String>; 2]> = plot.rows.iter().map(|row| [wrap(&row.label), wrap(&row.detail)]).collect();
    let [label_width, detail_width] = [0, 1].map(|column| {
        let lines = labels.iter().flat_map(|labels| &labels[column]).map(String::as_str);
        let widest = font.widest(lines.chain([plot.headings[column]]), LABEL.size);
        if widest > 0.0 { widest + 14.0 } else { 0.0 }
    });
    let columns = [MARGIN + 4.0, MARGIN + 4.0 + label_width];
    // The two ends of the axis.
    let across = [columns[1] + detail_width + 8.0, canvas.width - MARGIN - 16.0];

    let dots = || plot.rows.iter().flat_map(|row| &row.dots);
    let values = dots().flat_map(|dot| dot.range.into_iter().flatten().chain([dot.value]));
    let scale = Scale::new(values.chain(plot.span), plot.axis.unit, ((across[1] - across[0]) / 42.0).floor()).rounded();
    let dodge = if dots().any(|dot| dot.range.is_some()) { DODGE } else { 0.0 };
    let spread = dodge * plot.series.len().saturating_sub(1) as f64;
    let padding = if plot.rows.len() > 12 { 3.0 } else { 10.0 };
    let height = |labels: &[Vec<String>; 2]| {
        (labels[0].len().max(labels[1].len()) as f64 * LABEL.line_height()).max(spread + 9.0) + padding
    };

    let top = 14.0 + legend::draw(canvas, MARGIN, &plot.series, |canvas, series, at| canvas.marker(at, series, RADIUS));
    // The heights at which the rows meet.
    let mut edges = vec![top];
    for (index, labels) in labels.iter().enumerate() {
        let (y, height) = (edges[index], height(labels));
        if index % 2 == 0 {
            canvas.rectangle([MARGIN, y], [canvas.width - 2.0 * MARGIN, height], STRIPE, None);
        }
        canvas.lines([columns[0], y + height / 2.0], &labels[0], LABEL);
        canvas.lines([columns[1], y + height / 2.0], &labels[1], LABEL.coloured(SOFT));
        edges.push(y + height);
    }
    let bottom = edges[labels.len()];

    for (x, heading) in columns.into_iter().zip(plot.headings).filter(|(_, heading)| !heading.is_empty()) {
        canvas.text([x, top - 9.0], heading, LABEL.coloured(SOFT));
    }
    for (value, _) in scale.ticks() {
        let x = scale.place(value, across);
        canvas.line(&[[x, top], [x, bottom]], Pen::new(if value == 0.0 { SOFT } else { GRID }, 0.7));
    }
    for (y, label_y) in [(top, top - 9.0), (bottom, bottom + 10.0)] {
        canvas.line(&[[MARGIN, y], [canvas.width - MARGIN, y]], Pen::new(SOFT, 0.8));
        scale.label_ticks(canvas, across, label_y);
    }
    let title = font.shorten(&plot.axis.label, TextStyle::LABEL.size, across[1] - across[0] + 32.0);
    canvas.text([(across[0] + across[1]) / 2.0, bottom + 28.0], &title, TextStyle::LABEL.centred());

    for (row, edges) in plot.rows.iter().zip(edges.windows(2)) {
        // The first dots matter most, and so lie on top.
        for dot in row.dots.iter().rev() {
            let y = (edges[0] + edges[1] - spread) / 2.0 + dodge * dot.series as f64;
            if let Some(range) = dot.range {
                let ends = range.map(|end| [scale.place(end, across), y]);
                canvas.line(&ends, Pen::new(Colour::of_series(dot.series), 1.2));
            }
            canvas.marker([scale.place(dot.value, across), y], dot.series, RADIUS);
        }
    }
    canvas.height = bottom + 35.0 + MARGIN;
}

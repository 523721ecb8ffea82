//! The SVG elements that figures are made of.

use std::fmt::{self, Write};

use super::font::{FAMILY, Font};
use super::palette::{Colour, INK, WHITE};
use crate::prose::printable;

/// The width of a figure, unless it needs more.
pub const WIDTH: f64 = 640.0;
/// What stays clear around a figure.
pub const MARGIN: f64 = 6.0;

pub type Point = [f64; 2];

pub struct Canvas {
    pub font: Font,
    pub width: f64,
    pub height: f64,
    /// The first character that had to be shown as its Unicode number.
    pub missing: Option<char>,
    elements: String,
}

#[derive(Debug, Clone, Copy)]
pub struct TextStyle {
    pub size: f64,
    pub colour: Colour,
    anchor: &'static str,
    /// Anticlockwise, in degrees.
    turn: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl TextStyle {
    pub const LABEL: Self = Self { size: 11.0, colour: INK, anchor: "start", turn: 0.0 };
    pub const SMALL: Self = Self { size: 10.0, ..Self::LABEL };

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub const fn turned(self, turn: f64) -> Self {
        Self { turn, ..self }
    }

    pub const fn line_height(self) -> f64 {
        self.size * 1.2
    }
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

impl Canvas {
    pub fn new(font: Font) -> Self {
        Self { font, width: WIDTH, height: 0.0, missing: None, elements: String::new() }
    }

    /// One line of text, whose middle is at the height of `at`.
    pub fn text(&mut self, [x, y]: Point, text: &str, style: TextStyle) {
        let text = printable(text).replace('\n', " ");
        self.missing = self.missing.or_else(|| text.chars().find(|&character| self.font.lacks(character)));
        let TextStyle { size, colour, anchor, turn } = style;
        let turn = if turn == 0.0 { String::new() } else { format!(r#" transform="rotate(-{turn} {x:.1} {y:.1})""#) };
        self.element(format_args!(
            r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" fill="{colour}" text-anchor="{anchor}"{turn}>{}</text>"#,
            y + 0.35 * size,
            escape(&self.font.substitute(&text)),
        ));
    }

    /// Several lines of text, whose middle is at the height of `at`.
    pub fn lines(&mut self, [x, y]: Point, lines: &[String], style: TextStyle) {
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            self.text([x, y + (index as f64 - (lines.len() - 1) as f64 / 2.0) * style.line_height()], line, style);
        }
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        self.path(&through(points), pen);
    }

    /// A curve from one point to another below it, which bulges to the left.
    pub fn arc(&mut self, [x, top]: Point, bottom: f64, bulge: f64, pen: Pen) {
        self.path(&format!("M{x:.1} {top:.1}A{bulge:.1} {:.1} 0 0 0 {x:.1} {bottom:.1}", (bottom - top) / 2.0), pen);
    }

    /// A polygon that lets what is behind it show.
    pub fn band(&mut self, points: &[Point], colour: Colour) {
        self.element(format_args!(r#"<path d="{}Z" fill="{colour}" fill-opacity="0.16"/>"#, through(points)));
    }

    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, fill: Colour, outline: Option<Pen>) {
        let outline = match outline {
            Some(pen) => format!(r#" stroke="{}" stroke-width="{}""#, pen.colour, pen.width),
            None => String::new(),
        };
        self.element(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"{outline}/>"#
        ));
    }

    pub fn disc(&mut self, [x, y]: Point, radius: f64, fill: Colour, outline: Colour) {
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{outline}"/>"#
        ));
    }

    /// A series' dot. Each has a shape of its own, so that a print in grey can be read too.
    pub fn marker(&mut self, [x, y]: Point, series: usize, radius: f64) {
        let colour = Colour::of_series(series);
        let (corners, fill): (&[Point], _) = match series % 4 {
            0 => return self.disc([x, y], radius, colour, colour),
            1 => (&[[0.0, -1.25], [1.25, 0.0], [0.0, 1.25], [-1.25, 0.0]], WHITE),
            2 => (&[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]], colour),
            _ => (&[[0.0, -1.2], [1.15, 0.9], [-1.15, 0.9]], WHITE),
        };
        let corners: Vec<Point> = corners.iter().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect();
        let outline = through(&corners);
        self.element(format_args!(r#"<path d="{outline}Z" fill="{fill}" stroke="{colour}" stroke-width="1.3"/>"#));
    }

    /// The SVG, as a file or as part of a page.
    pub fn finish(&self, description: &str) -> String {
        let (width, height) = (self.width.ceil(), self.height.ceil());
        let class = if width > WIDTH { r#" class="wide""# } else { "" };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"{class} width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" font-family=\"{FAMILY}\" \
             text-rendering=\"geometricPrecision\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{}</svg>\n",
            escape(description),
            self.elements,
        )
    }

    fn path(&mut self, outline: &str, Pen { colour, width, dashed }: Pen) {
        let dashes = if dashed { r#" stroke-dasharray="5 4""# } else { "" };
        self.element(format_args!(
            r#"<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"{dashes}/>"#
        ));
    }

    fn element(&mut self, element: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.elements, "{element}");
    }
}

/// Text in which no character is markup, or one that XML forbids. For HTML as well as SVG.
pub fn escape(text: &str) -> String {
    quick_xml::escape::escape(printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")).into_owned()
}

fn through(points: &[Point]) -> String {
    let step = |(index, [x, y]): (usize, &Point)| format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' });
    points.iter().enumerate().map(step).collect()
}

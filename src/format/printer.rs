//! Writes an outline as text.

use super::outline::{Comment, Group, GroupKind, Line, Phrase, Piece};
use super::width::width;

/// Lines are wrapped to this many columns, where the language allows a line end.
const MARGIN: usize = 100;
const INDENT: &str = "  ";

/// A list up to this wide is not what makes its line too long, and reads worse spread out.
const SHORT_LIST: usize = 25;

pub fn print(file: &Group, line_end: &str) -> String {
    let mut printer = Printer { text: String::new(), line_end, depth: 0, column: 0, wrapped: false };
    printer.lines(file);
    if !printer.text.is_empty() {
        printer.text.push_str(line_end);
    }
    printer.text
}

struct Printer<'a> {
    text: String,
    line_end: &'a str,
    depth: usize,
    column: usize,
    /// Whether the author's current line has been split, so that its comment's column no longer means anything.
    wrapped: bool,
}

impl Printer<'_> {
    fn lines(&mut self, group: &Group) {
        for line in &group.lines {
            if line.after_empty_line {
                self.text.push_str(self.line_end);
            }
            self.new_line();
            self.wrapped = !group.spread && group.kind != GroupKind::File;
            match group.kind {
                GroupKind::List => self.items(&line.phrases),
                GroupKind::Block if !group.spread => self.one_a_line(&line.phrases),
                GroupKind::Block | GroupKind::File => self.statements(&line.phrases),
            }
            self.line_comment(line);
        }
    }

    /// Statements that share a line go on sharing it, if they all fit.
    fn statements(&mut self, statements: &[Phrase]) {
        if statements.len() > 1 && !statements.iter().flatten().any(Piece::is_spread) {
            let joined = statements.iter().map(|statement| flat(statement)).collect::<Vec<_>>().join("; ");
            if self.fits(width(&joined)) {
                return self.write(&joined);
            }
        }
        self.one_a_line(statements);
    }

    fn one_a_line(&mut self, statements: &[Phrase]) {
        for (index, statement) in statements.iter().enumerate() {
            if index > 0 {
                self.wrap();
            }
            self.phrase(statement, "");
        }
    }

    /// Fills lines with the items of a list.
    fn items(&mut self, items: &[Phrase]) {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                let stays = !item.iter().any(Piece::is_spread) && self.fits(width(&flat(item)) + " ,".len());
                if stays { self.write(" ") } else { self.wrap() }
            }
            self.phrase(item, ",");
        }
    }

    fn phrase(&mut self, pieces: &[Piece], ending: &str) {
        for (index, piece) in pieces.iter().enumerate() {
            self.write(gap_before(pieces, index));
            match piece {
                Piece::Token(token) => self.write(token),
                Piece::Group(group) => self.group(group, width_to_next_group(pieces, index) + ending.len()),
            }
        }
        self.write(ending);
    }

    /// `following` is the width of what must share a line with the closing bracket.
    fn group(&mut self, group: &Group, following: usize) {
        if !group.spread {
            let text = flat_group(group);
            let is_short = group.lines.is_empty() || (group.kind == GroupKind::List && width(&text) <= SHORT_LIST);
            if is_short || self.fits(width(&text) + following) {
                return self.write(&text);
            }
        }
        let (opening, closing) = if group.kind == GroupKind::List { ("[", "]") } else { ("{", "}") };
        self.write(opening);
        self.trailing_comment(group.comment);
        self.depth += 1;
        self.lines(group);
        self.depth -= 1;
        self.new_line();
        self.wrapped = !group.spread;
        self.write(closing);
    }

    fn line_comment(&mut self, line: &Line) {
        match line.comment {
            Some(comment) if line.phrases.is_empty() => self.write(comment.text),
            comment => self.trailing_comment(comment),
        }
    }

    fn trailing_comment(&mut self, comment: Option<Comment>) {
        let Some(comment) = comment else { return };
        let spaces = match comment.column {
            Some(column) if !self.wrapped && column > self.column => column - self.column,
            _ => 1,
        };
        self.write(&" ".repeat(spaces));
        self.write(comment.text);
    }

    fn fits(&self, width: usize) -> bool {
        self.column + width <= MARGIN
    }

    fn wrap(&mut self) {
        self.new_line();
        self.wrapped = true;
    }

    fn new_line(&mut self) {
        if !self.text.is_empty() {
            self.text.push_str(self.line_end);
        }
        self.column = 0;
        self.write(&INDENT.repeat(self.depth));
    }

    fn write(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += width(text);
    }
}

/// A phrase on one line.
fn flat(pieces: &[Piece]) -> String {
    let mut text = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        text.push_str(gap_before(pieces, index));
        match piece {
            Piece::Token(token) => text.push_str(token),
            Piece::Group(group) => text.push_str(&flat_group(group)),
        }
    }
    text
}

fn flat_group(group: &Group) -> String {
    let phrases: Vec<String> = group.phrases().map(|phrase| flat(phrase)).collect();
    match group.kind {
        GroupKind::List => format!("[{}]", phrases.join(", ")),
        _ if phrases.is_empty() => "{}".to_owned(),
        _ => format!("{{ {} }}", phrases.join("; ")),
    }
}

/// The space before a piece. There is none at the start, inside round brackets, or before a percent sign.
fn gap_before(pieces: &[Piece], index: usize) -> &'static str {
    match &pieces[..=index] {
        [_] | [.., Piece::Token("("), _] | [.., Piece::Token(")" | "%")] => "",
        _ => " ",
    }
}

/// The width of what follows a piece, up to the next place where a line may end.
fn width_to_next_group(pieces: &[Piece], index: usize) -> usize {
    let mut total = 0;
    for (next, piece) in pieces.iter().enumerate().skip(index + 1) {
        total += gap_before(pieces, next).len();
        match piece {
            Piece::Token(token) => total += width(token),
            Piece::Group(_) => return total + "[".len(),
        }
    }
    total
}

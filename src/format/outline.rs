//! A spec as lines within brackets, with the comments and empty lines that the syntax tree leaves out.

use std::mem::take;

use super::width::width;
use crate::syntax::{Token, TokenKind, tokens};

/// The whole file, or what stands between a pair of braces or square brackets.
pub struct Group<'a> {
    pub kind: GroupKind,
    /// The comment straight after the opening bracket.
    pub comment: Option<Comment<'a>>,
    pub lines: Vec<Line<'a>>,
    /// Whether the author spread it over several lines.
    pub spread: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GroupKind {
    File,
    Block,
    List,
}

/// A line that is not empty. A group that opens on it is part of it, however many lines that group takes.
#[derive(Default)]
pub struct Line<'a> {
    pub after_empty_line: bool,
    pub phrases: Vec<Phrase<'a>>,
    pub comment: Option<Comment<'a>>,
}

/// A statement, or an item of a list.
pub type Phrase<'a> = Vec<Piece<'a>>;

pub enum Piece<'a> {
    Token(&'a str),
    Group(Box<Group<'a>>),
}

#[derive(Clone, Copy)]
pub struct Comment<'a> {
    pub text: &'a str,
    /// Where it starts, if the author lined it up with more than one space.
    pub column: Option<usize>,
}

/// The outline of a spec that has no syntax faults, and so has a bounded depth.
pub fn of(text: &str) -> Group<'_> {
    group(GroupKind::File, text, &mut tokens(text))
}

/// Reads up to the group's closing bracket.
fn group<'a>(kind: GroupKind, text: &'a str, tokens: &mut impl Iterator<Item = Token<'a>>) -> Group<'a> {
    let mut own = Group { kind, comment: None, lines: Vec::new(), spread: false };
    let (mut line, mut phrase) = (Line::default(), Phrase::new());
    let mut line_is_blank = false;
    while let Some(token) = tokens.next() {
        match (token.kind, token.text) {
            (TokenKind::LineEnd, _) => {
                line.end_phrase(&mut phrase);
                own.end_line(&mut line);
                line.after_empty_line |= line_is_blank && !own.lines.is_empty();
                own.spread = true;
            }
            (TokenKind::Comment, _) => {
                let is_first_in_group = !own.spread && line.phrases.is_empty() && phrase.is_empty();
                if kind != GroupKind::File && is_first_in_group {
                    own.comment = Some(Comment::new(text, token));
                } else {
                    line.comment = Some(Comment::new(text, token));
                }
            }
            (_, ";" | ",") => line.end_phrase(&mut phrase),
            (_, "{") => phrase.push(Piece::Group(Box::new(group(GroupKind::Block, text, tokens)))),
            (_, "[") => phrase.push(Piece::Group(Box::new(group(GroupKind::List, text, tokens)))),
            (_, "}" | "]") => break,
            (_, other) => phrase.push(Piece::Token(other)),
        }
        line_is_blank = token.kind == TokenKind::LineEnd;
    }
    line.end_phrase(&mut phrase);
    own.end_line(&mut line);
    let holds_spread = own.phrases().flatten().any(Piece::is_spread);
    let is_empty = own.comment.is_none() && own.lines.is_empty();
    own.spread = holds_spread || (own.spread && !is_empty);
    own
}

impl<'a> Group<'a> {
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase<'a>> {
        self.lines.iter().flat_map(|line| &line.phrases)
    }

    fn end_line(&mut self, line: &mut Line<'a>) {
        if !line.phrases.is_empty() || line.comment.is_some() {
            self.lines.push(take(line));
        }
    }
}

impl<'a> Line<'a> {
    fn end_phrase(&mut self, phrase: &mut Phrase<'a>) {
        if !phrase.is_empty() {
            self.phrases.push(take(phrase));
        }
    }
}

impl Piece<'_> {
    pub fn is_spread(&self) -> bool {
        matches!(self, Self::Group(group) if group.spread)
    }
}

impl<'a> Comment<'a> {
    fn new(text: &'a str, token: Token<'a>) -> Self {
        let line_start = text[..token.span.start].rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1);
        let before = &text[line_start..token.span.start];
        let lined_up = width(before) > width(before.trim_end()) + 1;
        Self { text: token.text.trim_end(), column: lined_up.then(|| width(before)) }
    }
}

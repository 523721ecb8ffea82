//! The list in which the syntax tree is kept.

use std::ops::{Index, IndexMut};

use pest::iterators::Pairs;

use super::grammar::Rule;
use super::token::{is_blank, is_line_end};

const BRANCHES_PER_PIECE: usize = 1024;

/// All nodes in one list, each before its descendants. That is several times quicker to walk than pest's own tree.
#[derive(Debug)]
pub struct Tree<'a> {
    pub text: &'a str,
    /// The list is kept in pieces, so that it is never copied to grow, and later stages can use its memory again.
    pieces: Vec<Vec<Branch>>,
    length: usize,
}

/// There are many, and fresh memory is slow, so its numbers are short.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    pub rule: Rule,
    pub start: u32,
    pub end: u32,
    /// The index after those of its descendants.
    pub after: u32,
}

impl<'a> Tree<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, pieces: Vec::new(), length: 0 }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn push(&mut self, branch: Branch) {
        if self.length.is_multiple_of(BRANCHES_PER_PIECE) {
            self.pieces.push(Vec::with_capacity(BRANCHES_PER_PIECE));
        }
        self.pieces[self.length / BRANCHES_PER_PIECE].push(branch);
        self.length += 1;
    }

    /// Adds what was parsed from the text after `offset`. Returns the index of its last outermost node.
    pub fn add(&mut self, parsed: Pairs<Rule>, offset: usize) -> Option<usize> {
        let mut open = Vec::new();
        let (mut latest, mut latest_end) = (None, offset);
        for token in parsed.tokens() {
            match token {
                pest::Token::Start { rule, pos } => {
                    open.push(self.length);
                    self.push(Branch { rule, start: (offset + pos.pos()) as u32, end: 0, after: 0 });
                }
                pest::Token::End { rule, pos } => {
                    let (index, after) = (open.pop()?, self.length);
                    // A node ends where its last child does, but a block's closing brace is no child.
                    if after == index + 1 || rule == Rule::block {
                        latest_end = offset + pos.pos();
                        let own = &self.text[self[index].start as usize..latest_end];
                        latest_end -= own.len() - own.trim_end_matches(|it| is_blank(it) || is_line_end(it)).len();
                    }
                    (self[index].end, self[index].after) = (latest_end as u32, after as u32);
                    latest = Some(index);
                }
            }
        }
        latest
    }
}

impl Index<usize> for Tree<'_> {
    type Output = Branch;

    fn index(&self, index: usize) -> &Branch {
        &self.pieces[index / BRANCHES_PER_PIECE][index % BRANCHES_PER_PIECE]
    }
}

impl IndexMut<usize> for Tree<'_> {
    fn index_mut(&mut self, index: usize) -> &mut Branch {
        &mut self.pieces[index / BRANCHES_PER_PIECE][index % BRANCHES_PER_PIECE]
    }
}

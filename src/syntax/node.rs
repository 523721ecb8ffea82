//! The syntax tree.

use std::rc::Rc;

use compact_str::CompactString;
use pest::Parser;
use pest::iterators::Pairs;

use super::grammar::{Rule, StudyParser};
use super::quote::unquoted;
use super::token::{is_blank, is_line_end};
use crate::name::{self, Case};
use crate::source::Span;

/// A statement, or a part of one. `grammar/study.pest` says which children each [`Rule`] has.
#[derive(Debug, Clone)]
pub struct Node<'a> {
    tree: Rc<Tree<'a>>,
    index: usize,
}

/// All nodes in one list, each before its descendants. That is several times quicker to walk than pest's own tree.
#[derive(Debug)]
struct Tree<'a> {
    text: &'a str,
    /// The list is kept in pieces, so that it is never copied to grow, and later stages can use its memory again.
    pieces: Vec<Vec<Branch>>,
    length: usize,
}

const BRANCHES_PER_PIECE: usize = 1024;

/// There are many, and fresh memory is slow, so its numbers are short.
#[derive(Debug)]
struct Branch {
    rule: Rule,
    start: u32,
    end: u32,
    /// The index after those of its descendants.
    after: u32,
}

/// A name in a spec, without its quotes and escapes.
#[derive(Debug, Clone)]
pub struct Name {
    /// A generated spec has thousands of names, and a short one is kept in place.
    pub text: CompactString,
    pub span: Span,
}

impl Name {
    pub fn spelling(&self) -> String {
        name::tidy(&self.text)
    }

    /// The key of a name whose letter case never matters: a dimension, attribute, design or participant.
    pub fn key(&self) -> String {
        name::key(&self.text, Case::Folded)
    }
}

impl Tree<'_> {
    fn branch(&self, index: usize) -> &Branch {
        &self.pieces[index / BRANCHES_PER_PIECE][index % BRANCHES_PER_PIECE]
    }

    fn branch_mut(&mut self, index: usize) -> &mut Branch {
        &mut self.pieces[index / BRANCHES_PER_PIECE][index % BRANCHES_PER_PIECE]
    }

    fn push(&mut self, branch: Branch) {
        if self.length.is_multiple_of(BRANCHES_PER_PIECE) {
            self.pieces.push(Vec::with_capacity(BRANCHES_PER_PIECE));
        }
        self.pieces[self.length / BRANCHES_PER_PIECE].push(branch);
        self.length += 1;
    }

    /// Adds what was parsed from the text after `offset`.
    fn add(&mut self, parsed: Pairs<Rule>, offset: usize) {
        let text = self.text;
        let mut open = Vec::new();
        let mut latest_end = offset;
        for token in parsed.tokens() {
            match token {
                pest::Token::Start { rule, pos } => {
                    open.push(self.length);
                    self.push(Branch { rule, start: (offset + pos.pos()) as u32, end: 0, after: 0 });
                }
                pest::Token::End { rule, pos } => {
                    let Some(index) = open.pop() else { break };
                    let after = self.length;
                    let branch = self.branch_mut(index);
                    // A node ends where its last child does, but a block's closing brace is no child.
                    if after == index + 1 || rule == Rule::block {
                        latest_end = offset + pos.pos();
                        let own = &text[branch.start as usize..latest_end];
                        latest_end -= own.len() - own.trim_end_matches(|it| is_blank(it) || is_line_end(it)).len();
                    }
                    (branch.end, branch.after) = (latest_end as u32, after as u32);
                }
            }
        }
    }
}

impl<'a> Node<'a> {
    /// The node of a whole file. `None` if the grammar rejects it, or it has gigabytes.
    ///
    /// It is parsed a few entries at a time, since pest needs fifty times the memory of the text that it is given.
    pub(super) fn file(text: &'a str) -> Option<Self> {
        let (mut tree, mut offset) = (Tree { text, pieces: Vec::new(), length: 0 }, 0);
        tree.push(Branch { rule: Rule::file, start: 0, end: text.len().try_into().ok()?, after: 0 });
        loop {
            let parsed = StudyParser::parse(Rule::file, &text[offset..]).ok()?.next()?;
            let length = parsed.as_span().end();
            tree.add(parsed.into_inner(), offset);
            offset += length;
            if offset == text.len() && tree.branch(tree.length - 1).rule == Rule::EOI {
                tree.branch_mut(0).after = tree.length.try_into().ok()?;
                return Some(Self { tree: Rc::new(tree), index: 0 });
            }
        }
    }

    pub fn rule(&self) -> Rule {
        self.tree.branch(self.index).rule
    }

    /// The node's place, without the blanks that the parser skipped after it.
    pub fn span(&self) -> Span {
        let Branch { start, end, .. } = *self.tree.branch(self.index);
        (start as usize..end as usize).into()
    }

    pub fn text(&self) -> &'a str {
        &self.tree.text[self.span().range()]
    }

    pub fn children(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.children_where(|_| true)
    }

    fn children_where<Test: Fn(Rule) -> bool>(&self, test: Test) -> impl Iterator<Item = Node<'a>> + use<'a, Test> {
        let tree = Rc::clone(&self.tree);
        let (mut next, after) = (self.index + 1, tree.branch(self.index).after as usize);
        std::iter::from_fn(move || {
            while next < after {
                let (index, branch) = (next, tree.branch(next));
                next = branch.after as usize;
                if test(branch.rule) {
                    return Some(Node { tree: Rc::clone(&tree), index });
                }
            }
            None
        })
    }

    /// The children that follow `rule`.
    pub fn all(&self, rule: Rule) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.children_where(move |other| other == rule)
    }

    /// The first child that follows `rule`.
    pub fn child(&self, rule: Rule) -> Option<Node<'a>> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.child(rule).is_some()
    }

    /// The names among the node's own children.
    pub fn names(&self) -> impl Iterator<Item = Name> + use<'a> {
        self.all(Rule::name).map(|name| Name { text: unquoted(name.text()), span: name.span() })
    }

    /// The first name among the node's own children.
    pub fn name(&self) -> Option<Name> {
        self.names().next()
    }

    /// The first two names among the node's own children.
    pub fn two_names(&self) -> Option<(Name, Name)> {
        let mut names = self.names();
        Some((names.next()?, names.next()?))
    }

    /// The names in the node's list, or the one name that stands for it.
    pub fn list(&self) -> Vec<Name> {
        match self.child(Rule::names).or_else(|| self.child(Rule::list)) {
            Some(inner) => inner.list(),
            None => self.names().collect(),
        }
    }
}

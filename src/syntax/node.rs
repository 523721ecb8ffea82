//! The syntax tree.

use std::rc::Rc;

use compact_str::CompactString;
use pest::Parser;

use super::grammar::{Rule, StudyParser};
use super::quote::unquoted;
use super::repetition::add_repetition;
use super::tree::{Branch, Tree};
use crate::name::{self, Case};
use crate::source::Span;

/// A statement, or a part of one. `grammar/study.pest` says which children each [`Rule`] has.
#[derive(Debug, Clone)]
pub struct Node<'a> {
    tree: Rc<Tree<'a>>,
    index: usize,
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

impl<'a> Node<'a> {
    /// The node of a whole file. `None` if the grammar rejects it, or it has gigabytes.
    ///
    /// It is parsed a few entries at a time, since pest needs fifty times the memory of the text that it is given.
    pub(super) fn file(text: &'a str) -> Option<Self> {
        let (mut tree, mut offset) = (Tree::new(text), 0);
        tree.push(Branch { rule: Rule::file, start: 0, end: text.len().try_into().ok()?, after: 0 });
        loop {
            let parsed = StudyParser::parse(Rule::file, &text[offset..]).ok()?.next()?;
            let end = offset + parsed.as_span().end();
            let mut last = tree.add(parsed.into_inner(), offset)?;
            offset = end;
            if tree[last].rule == Rule::EOI {
                tree[0].after = tree.len().try_into().ok()?;
                return Some(Self { tree: Rc::new(tree), index: 0 });
            }
            while let Some(repetition) = add_repetition(&mut tree, last) {
                (last, offset) = (repetition, tree[repetition].end as usize);
            }
        }
    }

    pub fn rule(&self) -> Rule {
        self.tree[self.index].rule
    }

    /// The node's place, without the blanks that the parser skipped after it.
    pub fn span(&self) -> Span {
        let Branch { start, end, .. } = self.tree[self.index];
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
        let (mut next, after) = (self.index + 1, tree[self.index].after as usize);
        std::iter::from_fn(move || {
            while next < after {
                let (index, branch) = (next, tree[next]);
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

//! The statements of a file, or of one pair of braces.

use super::Reader;
use crate::spec::fault::SpecFault;
use crate::syntax::{self, FORMS, Node, Place, Rule};

/// The statements that are readable and stand where they belong.
#[derive(Default)]
pub struct Block<'a> {
    pub statements: Vec<Node<'a>>,
    /// Whether it also has statements that could not be read.
    pub has_unreadable: bool,
}

impl<'a> Block<'a> {
    pub fn all(&self, rule: Rule) -> impl Iterator<Item = &Node<'a>> {
        self.statements.iter().filter(move |statement| statement.rule() == rule)
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.all(rule).next().is_some()
    }
}

impl Reader<'_> {
    /// The statements in the braces of `statement`, if it has any.
    pub(super) fn braces<'a>(&mut self, statement: &Node<'a>, place: Place) -> Block<'a> {
        self.block(statement.child(Rule::block), place)
    }

    pub(super) fn block<'a>(&mut self, node: Option<Node<'a>>, place: Place) -> Block<'a> {
        let mut block = Block::default();
        let Some(node) = node else { return block };
        if let Some(unclosed) = unclosed_block(&node) {
            // All that follows has fallen into these braces, so nothing is known to be missing.
            self.diagnostics.push(syntax::explain(self.source, &unclosed).0);
            self.unreadable.extend(FORMS.iter().map(|form| form.keyword().to_owned()));
        }
        let closed = !node.has(Rule::unclosed);
        for child in node.children() {
            match FORMS.iter().find(|form| form.rule == child.rule()) {
                Some(form) if form.rule == Rule::confirm => self.ask(&child),
                Some(form) if place.admits(form) => block.statements.push(child),
                Some(form) if closed => {
                    self.unreadable.insert(form.keyword().to_owned());
                    let place = match form.rule {
                        Rule::case_sensitive => {
                            "in the braces of a `dimension`. For referents, write `case sensitive referents`"
                        }
                        Rule::ignore => {
                            "outside any braces. In a `data` statement, write `ignore rows` or `ignore columns`"
                        }
                        _ => form.place.description(),
                    };
                    let fault = SpecFault::Misplaced { keyword: form.keyword(), place };
                    self.report::<()>(fault, child.span());
                }
                None if matches!(child.rule(), Rule::unreadable | Rule::stray_brace) => {
                    let (fault, keyword) = syntax::explain(self.source, &child);
                    self.diagnostics.push(fault);
                    self.unreadable.extend(keyword);
                    block.has_unreadable = true;
                }
                _ => {}
            }
        }
        block
    }

    /// A `confirm` statement is an error wherever it stands, so that a draft with an open question does not run.
    fn ask(&mut self, statement: &Node) {
        if let Some(question) = statement.name() {
            self.report::<()>(SpecFault::Unconfirmed { question: question.spelling() }, statement.span());
        }
    }

    /// The statement of a kind that may stand only once.
    pub(super) fn only<'a>(&mut self, block: &Block<'a>, rule: Rule) -> Option<Node<'a>> {
        self.only_of(block.all(rule))
    }

    pub(super) fn only_of<'a: 'b, 'b>(
        &mut self,
        mut statements: impl Iterator<Item = &'b Node<'a>>,
    ) -> Option<Node<'a>> {
        let first = statements.next()?;
        for again in statements {
            let keywords = again.children().take_while(|part| format!("{:?}", part.rule()).starts_with("kw_"));
            let what = format!("`{}`", keywords.map(|keyword| keyword.text()).collect::<Vec<_>>().join(" "));
            self.report_both(SpecFault::StatedTwice { what }, first.span(), again.span());
        }
        Some(first.clone())
    }
}

/// The braces of the file's last statement, if the file ends within them.
fn unclosed_block<'a>(file: &Node<'a>) -> Option<Node<'a>> {
    let last = file.children().rfind(|child| child.rule() != Rule::EOI).filter(|_| file.rule() == Rule::file)?;
    last.child(Rule::block).filter(|block| block.has(Rule::unclosed))
}

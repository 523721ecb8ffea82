//! A plan written out in the study language, in the one way that all specs with its meaning share.
//!
//! Names are folded, whatever has no order is sorted, and defaults are spelled out. The result is a
//! spec again, so a frozen plan can be run, and compared anew by a later release.

mod coding;
mod condition;
mod design;
mod study;

use std::fmt;

pub use self::study::percentage;

use crate::name::natural_order;
use crate::spec::Plan;
use crate::syntax::written;

/// A plan in its canonical form. It displays as a spec.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canonical {
    pub statements: Vec<Statement>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statement {
    /// What it settles. A statement that replaces another with the same subject is one change, not two.
    pub subject: String,
    /// Up to its braces, if it has any.
    pub text: String,
    pub inner: Vec<Statement>,
}

impl Canonical {
    pub const DESIGN: &str = "design";
    pub const RECODE: &str = "recode";
    pub const INTERVALS: &str = "intervals";
    const DATA: &str = "data";
    const NAMESAKES: &str = "namesakes";
    const ORDER: &str = "order participants";
    const STOP: &str = "stop when error <";

    pub fn of(plan: &Plan) -> Self {
        let mut statements = study::opening(plan);
        statements.extend(plan.dimensions.iter().map(coding::dimension));
        statements.extend(sorted(plan.data.iter().map(|source| coding::data(plan, source))));
        statements.push(coding::repeats(plan));
        statements.extend(plan.namesakes.map(coding::namesakes));
        let mut designs = plan.designs.iter().map(|it| design::design(plan, it));
        statements.extend(designs.next());
        statements.extend(sorted(designs));
        statements.extend(study::analyses(plan));
        Self { statements }
    }

    /// This plan, reading the data as another does: its files, their layout, and who their participants are. The order
    /// of participants is the other's only if this plan states none. `None` if that changes nothing.
    pub fn reading_data_as(&self, other: &Self) -> Option<Self> {
        let has_order = self.statements.iter().any(|statement| statement.subject == Self::ORDER);
        let is_about_reading = |statement: &&Statement| match statement.subject.as_str() {
            Self::DATA | Self::NAMESAKES => true,
            Self::ORDER => !has_order,
            _ => false,
        };
        let (own, rest): (Vec<_>, Vec<_>) = self.statements.iter().partition(is_about_reading);
        let others: Vec<_> = other.statements.iter().filter(is_about_reading).collect();
        (own != others).then(|| Self { statements: rest.into_iter().chain(others).cloned().collect() })
    }

    pub fn has_stopping_rule(&self) -> bool {
        self.statements.iter().any(|statement| statement.subject == Self::STOP)
    }
}

impl Statement {
    /// A statement whose subject is its keyword.
    fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        let keyword = text.split(' ').next().unwrap_or_default().to_owned();
        Self { subject: keyword, text, inner: Vec::new() }
    }

    /// A statement whose subject is its opening words.
    fn about(subject: impl Into<String>, rest: impl fmt::Display) -> Self {
        let subject = subject.into();
        Self { text: format!("{subject} {rest}").trim_end().to_owned(), subject, inner: Vec::new() }
    }

    /// A default that the language has no statement for.
    fn remark(text: &str) -> Self {
        Self::new(format!("# {text}"))
    }

    fn holding(self, inner: Vec<Self>) -> Self {
        Self { inner, ..self }
    }

    pub fn is_remark(&self) -> bool {
        self.subject == "#"
    }

    /// The statement with all that it holds, on one line.
    pub fn line(&self) -> String {
        let inner: Vec<String> = self.inner.iter().filter(|it| !it.is_remark()).map(Self::line).collect();
        if inner.is_empty() { self.text.clone() } else { format!("{} {{ {} }}", self.text, inner.join("; ")) }
    }
}

impl fmt::Display for Canonical {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for statement in &self.statements {
            if statement.inner.is_empty() {
                writeln!(formatter, "{}", statement.text)?;
            } else {
                writeln!(formatter, "{} {{", statement.text)?;
                statement.inner.iter().try_for_each(|inner| writeln!(formatter, "  {}", inner.text))?;
                writeln!(formatter, "}}")?;
            }
        }
        Ok(())
    }
}

fn sorted(statements: impl IntoIterator<Item = Statement>) -> Vec<Statement> {
    let mut statements: Vec<Statement> = statements.into_iter().collect();
    statements.sort_by(|a, b| natural_order(&a.text, &b.text).then_with(|| a.line().cmp(&b.line())));
    statements
}

/// Texts whose order and repeats have no effect.
fn set(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut items: Vec<String> = items.into_iter().collect();
    items.sort_by(|a, b| natural_order(a, b));
    items.dedup();
    items
}

/// A list of names whose order and repeats have no effect.
fn list(keys: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", set(keys.into_iter().map(|key| written(&key))).join(", "))
}

/// One statement for each name, so that a change shows the name and not the whole list.
fn each(opening: &str, keys: impl IntoIterator<Item = String>) -> impl Iterator<Item = Statement> {
    set(keys).into_iter().map(move |key| Statement::about(format!("{opening} [{}]", written(&key)), ""))
}

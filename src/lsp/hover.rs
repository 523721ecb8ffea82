//! What the name and the statement under the pointer mean.

use std::fmt::Display;

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind};

use super::cursor::Cursor;
use super::document::Document;
use super::lookup::{self, Named};
use super::survey::Survey;
use crate::coding::SignSet;
use crate::model::matching_signs;
use crate::prose::{counted, listed, thousands};
use crate::spec::{Condition, ConstraintKind, Design, Plan};
use crate::syntax::{self, FORMS, Form, Name, Node, Rule, tokens};

const MOST_LISTED: usize = 8;

pub fn at(document: &Document, offset: usize) -> Option<Hover> {
    let plan = document.plan.as_ref()?;
    let cursor = Cursor::at(plan, offset).filter(|cursor| !cursor.word.is_empty() || !cursor.before.is_empty())?;
    let statement = lookup::statement_at(&syntax::parse(&plan.source).ok()?, offset)?;
    let mut paragraphs = Vec::new();
    paragraphs.extend(cursor.name().and_then(|(role, name)| about_name(&Named::find(plan, role, &name)?, &name)));
    paragraphs.extend(form_of(&statement).map(|form| form.meaning.to_owned()));
    paragraphs.extend(document.survey.iter().flat_map(|survey| about_signs(plan, survey, &statement)));
    // Plain text, so that no name can turn into markup.
    let content = MarkupContent { kind: MarkupKind::PlainText, value: paragraphs.join("\n\n") };
    let range = Some(document.lines.range(cursor.span)).filter(|_| !cursor.word.is_empty());
    (!paragraphs.is_empty()).then_some(Hover { contents: HoverContents::Markup(content), range })
}

/// The form whose example opens most like the statement. A tie goes to the last, which may have a name there.
fn form_of(statement: &Node) -> Option<&'static Form> {
    let shared_tokens = |form: &&Form| {
        let pairs = tokens(form.example).zip(tokens(statement.text()));
        pairs.take_while(|(in_example, in_statement)| in_example.text == in_statement.text).count()
    };
    FORMS.iter().filter(|form| form.rule == statement.rule()).max_by_key(shared_tokens)
}

fn about_name(named: &Named, name: &Name) -> Option<String> {
    let what = match named {
        Named::Referent(referent) if referent.in_data.span == referent.name.span => "a referent".to_owned(),
        Named::Referent(referent) => format!("the referent that the data calls \"{}\"", referent.in_data.spelling()),
        Named::Set(set) => {
            let members = some_of(set.members.iter().map(Name::spelling));
            format!("a set of {}: {members}", counted(set.members.len(), "referent"))
        }
        Named::Attribute(attribute) => format!("an attribute, in the column \"{}\"", attribute.header.spelling()),
        Named::Dimension(dimension) => match &dimension.codebook {
            Some(codebook) => {
                let values = some_of(codebook.values().map(|value| value.name.spelling()));
                format!("a dimension with {}: {values}", counted(codebook.len(), "value"))
            }
            None => "a dimension whose values come from the data".to_owned(),
        },
        Named::Value(dimension, key) if dimension.key_before_merges(&name.text) != *key => {
            format!("merged into \"{}\"", dimension.spellings.get(key)?)
        }
        Named::Value(..) => return None,
    };
    Some(format!("\"{}\" is {what}.", name.spelling()))
}

/// A sentence for each design that the statement applies to, or one for all if they agree.
fn about_signs(plan: &Plan, survey: &Survey, statement: &Node) -> Vec<String> {
    let origin = if survey.has_data { "in the data" } else { "that the codebook allows" };
    let about = |design: &Design, signs: &SignSet| {
        let all = format!("{} {origin}", counted(signs.len(), "sign"));
        let is_design = |name: Name| statement.rule() == Rule::design && name.spelling() == design.name;
        if statement.name().is_some_and(is_design) {
            return Some(format!("It has {all}."));
        }
        match &design.constraints.iter().find(|constraint| constraint.span == statement.span())?.kind {
            ConstraintKind::Group { condition: None, .. } => Some(format!("It matches all of the {all}.")),
            kind => Some(about_matches(kind.condition()?, signs, &all)),
        }
    };
    let sentences: Vec<(&str, String)> = (plan.designs.iter().zip(&survey.signs))
        .filter_map(|(design, signs)| Some((design.name.as_str(), about(design, signs.as_ref()?)?)))
        .collect();
    match sentences.split_first() {
        Some(((_, first), rest)) if rest.iter().all(|(_, other)| other == first) => vec![first.clone()],
        _ => sentences.iter().map(|(design, sentence)| format!("Design \"{design}\": {sentence}")).collect(),
    }
}

fn about_matches(condition: &Condition, signs: &SignSet, all: &str) -> String {
    let matching = matching_signs(condition, signs);
    let names: Vec<_> = matching.ones().map(|sign| &signs.names[sign]).collect();
    match names.len() {
        0 => format!("It matches none of the {all}."),
        count => format!("It matches {} of the {all}: {}.", thousands(count), some_of(names.into_iter())),
    }
}

/// `a, b and 3 more`.
fn some_of(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    let more = items.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
    let shown = items.take(MOST_LISTED).map(|item| item.to_string());
    listed(shown.chain(more.map(|more| format!("{} more", thousands(more)))), "and")
}

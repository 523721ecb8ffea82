//! The keywords and names that may stand at the cursor.

use indexmap::IndexMap;
use serde::Serialize;

use super::cursor::{Cursor, Role};
use super::document::Document;
use super::lines::{Position, Range};
use super::lookup;
use crate::name::{self, Case};
use crate::spec::{Field, Plan};
use crate::syntax::{FORMS, Form, quoted, written};

/// Past this many, only those that contain the typed text are given.
const MOST_ITEMS: usize = 1000;

/// The keywords and names that may stand at a position.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Completions {
    /// The word that any of them would replace.
    pub range: Range,
    /// Whether that word starts with a quotation mark. Then so does the text of each item.
    pub in_quotes: bool,
    /// Whether there were too many to give, so that the editor should ask again as the word grows.
    pub is_incomplete: bool,
    /// The keywords first.
    pub items: Vec<Completion>,
}

/// One keyword or name.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// What to show.
    pub label: String,
    /// What to insert.
    pub text: String,
    /// What it is.
    pub kind: CompletionKind,
    /// For a name: a few words on what it is.
    pub detail: Option<String>,
    /// For a keyword: examples, and what they mean.
    pub documentation: Option<String>,
}

/// What a completion is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CompletionKind {
    /// A word of the language.
    Keyword,
    /// A set of referents.
    Set,
    /// A referent.
    Referent,
    /// A participant or a coder.
    Participant,
    /// An attribute of participants.
    Attribute,
    /// A dimension, a measure or the conditions.
    Dimension,
    /// A column that any table has.
    Column,
    /// A value of a dimension.
    Value,
}

impl Document {
    /// What may stand at a position. `None` in a comment.
    pub fn completions(&self, position: Position) -> Option<Completions> {
        let (plan, lines) = (self.reading.plan.as_ref()?, &self.reading.lines);
        let offset = lines.offset(position);
        let cursor = Cursor::at(plan, offset)?;
        let in_quotes = cursor.word.starts_with('"');
        let mut offers = Offers { items: IndexMap::new(), in_quotes };
        if !in_quotes {
            offers.keywords(&cursor);
        }
        if let Some(role) = cursor.role {
            offers.names(self, plan, role);
        }

        let mut items: Vec<Completion> = offers.items.into_values().collect();
        let is_incomplete = items.len() > MOST_ITEMS;
        if is_incomplete {
            let typed = plan.source.slice((cursor.span.start..offset).into()).trim_matches('"');
            let typed = name::fold(typed, Case::Folded);
            items.retain(|item| name::fold(&item.label, Case::Folded).contains(&typed));
            items.truncate(MOST_ITEMS);
        }
        Some(Completions { range: lines.range(cursor.span), in_quotes, is_incomplete, items })
    }
}

struct Offers {
    /// By the text to insert.
    items: IndexMap<String, Completion>,
    in_quotes: bool,
}

impl Offers {
    fn keywords(&mut self, cursor: &Cursor) {
        let forms = || FORMS.iter().filter(|form| cursor.place.admits(form));
        // Some keywords tell the forms of a statement apart, as in `analyze agreement`.
        let forms_with = |keyword: &str| {
            let start = [&cursor.before[..], &[keyword]].concat();
            forms().filter(|form| form.example.split(' ').take(start.len()).eq(start.iter().copied())).collect()
        };
        if cursor.before.is_empty() {
            for form in forms() {
                self.keyword(form.keyword(), forms_with(form.keyword()));
            }
        }
        for keyword in &cursor.keywords {
            let forms: Vec<&Form> = forms_with(keyword);
            // How these two statements go on depends on the block, which the grammar does not know.
            let depends_on_place = matches!(cursor.before.first(), Some(&("case" | "ignore")));
            if !forms.is_empty() || !depends_on_place {
                self.keyword(keyword, forms);
            }
        }
    }

    fn keyword(&mut self, keyword: &str, forms: Vec<&Form>) {
        let usages: Vec<String> = forms.iter().map(|form| format!("{}\n{}", form.example, form.meaning)).collect();
        let item = self.offer(keyword, keyword.to_owned(), CompletionKind::Keyword);
        item.documentation = (!usages.is_empty()).then(|| usages.join("\n\n"));
    }

    fn names(&mut self, document: &Document, plan: &Plan, role: Role) {
        let in_data = document.data_names.as_ref();
        match role {
            Role::Referents => {
                if !self.in_quotes {
                    self.offer("all", "all".to_owned(), CompletionKind::Keyword);
                }
                self.add("set of referents", CompletionKind::Set, plan.referents.sets.iter().map(|set| &set.name.text));
                self.names(document, plan, Role::Referent);
            }
            Role::Referent if plan.referents.declared.is_empty() => {
                self.add(
                    "referent in the data",
                    CompletionKind::Referent,
                    in_data.iter().flat_map(|names| &names.referents),
                );
            }
            Role::Referent => {
                self.add("referent", CompletionKind::Referent, plan.referents.declared.iter().map(|it| &it.name.text));
            }
            Role::Participant => {
                self.add(
                    "participant",
                    CompletionKind::Participant,
                    in_data.iter().flat_map(|names| &names.participants),
                );
            }
            Role::Attribute => {
                self.add("attribute", CompletionKind::Attribute, lookup::attributes(plan).map(|it| &it.name.text))
            }
            Role::Coder => self.add("coder", CompletionKind::Participant, lookup::coders(plan).map(|it| &it.text)),
            Role::Code => self.add("dimension", CompletionKind::Dimension, plan.codes().map(|(_, it)| &it.name.text)),
            Role::Dimension => {
                self.names(document, plan, Role::Code);
                self.add("conditions", CompletionKind::Dimension, plan.conditions().map(|it| &it.dimension.name.text));
                self.add("measure", CompletionKind::Dimension, plan.measures().map(|(_, it, _)| &it.name.text));
            }
            Role::Field => {
                self.add("column", CompletionKind::Column, Field::OF_ANY_TABLE.map(|(name, _)| name));
                self.names(document, plan, Role::Dimension);
                self.add("column", CompletionKind::Column, Field::IF_STATED.map(|(name, _)| name));
            }
            Role::Value(of) => {
                let Some(dimension) = lookup::dimension(plan, of) else { return };
                let observed = in_data.and_then(|names| names.values.get(&dimension.name.key()));
                let description = format!("value of {}", dimension.name.spelling());
                // What only rules name may be a slip, or the very word that is being typed.
                let declared =
                    lookup::declared_values(dimension).filter_map(|it| dimension.spellings.get(it.key.as_str()));
                self.add(&description, CompletionKind::Value, declared);
                self.add(&description, CompletionKind::Value, observed.into_iter().flatten());
            }
            Role::Path => {}
        }
    }

    fn add(&mut self, description: &str, kind: CompletionKind, names: impl IntoIterator<Item = impl AsRef<str>>) {
        for name in names.into_iter().map(|name| name::tidy(name.as_ref())) {
            let text = if self.in_quotes { quoted(&name) } else { written(&name) };
            let item = self.offer(if name.is_empty() { "\"\"" } else { &name }, text, kind);
            item.detail = Some(description.to_owned());
        }
    }

    fn offer(&mut self, label: &str, text: String, kind: CompletionKind) -> &mut Completion {
        self.items.entry(text).or_insert_with_key(|text| Completion {
            label: label.to_owned(),
            text: text.clone(),
            kind,
            detail: None,
            documentation: None,
        })
    }
}

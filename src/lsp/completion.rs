//! The keywords and names that may stand at the cursor.

use indexmap::IndexMap;
use lsp_types::{CompletionItem, CompletionItemKind as Kind, CompletionList, Documentation, TextEdit};

use super::cursor::{Cursor, Role};
use super::document::Document;
use super::lookup;
use crate::name::{self, Case};
use crate::spec::{Field, Plan};
use crate::syntax::{FORMS, Form, quoted, written};

/// Past this many, only those that contain the typed text are sent, and the editor asks again as it grows.
const MOST_ITEMS: usize = 1000;

pub fn at(document: &Document, offset: usize) -> Option<CompletionList> {
    let plan = document.plan.as_ref()?;
    let cursor = Cursor::at(plan, offset)?;
    let in_quotes = cursor.word.starts_with('"');
    let mut offers = Offers { items: IndexMap::new(), in_quotes };
    if !in_quotes {
        offers.keywords(&cursor);
    }
    if let Some(role) = cursor.role {
        offers.names(document, plan, role);
    }

    let mut items: Vec<CompletionItem> = offers.items.into_values().collect();
    let is_incomplete = items.len() > MOST_ITEMS;
    if is_incomplete {
        let typed = name::fold(plan.source.slice((cursor.span.start..offset).into()).trim_matches('"'), Case::Folded);
        items.retain(|item| name::fold(&item.label, Case::Folded).contains(&typed));
        items.truncate(MOST_ITEMS);
    }
    let range = document.lines.range(cursor.span);
    for item in &mut items {
        item.text_edit = item.insert_text.take().map(|text| TextEdit::new(range, text).into());
    }
    Some(CompletionList { is_incomplete, items })
}

struct Offers {
    /// By the text to insert.
    items: IndexMap<String, CompletionItem>,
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
            forms().for_each(|form| self.keyword(form.keyword(), forms_with(form.keyword())));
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
        let item = self.offer(keyword, keyword.to_owned(), Kind::KEYWORD);
        item.documentation = (!usages.is_empty()).then(|| Documentation::String(usages.join("\n\n")));
    }

    fn names(&mut self, document: &Document, plan: &Plan, role: Role) {
        let in_data = document.data_names.as_ref();
        match role {
            Role::Referents => {
                if !self.in_quotes {
                    self.offer("all", "all".to_owned(), Kind::KEYWORD);
                }
                self.add("set of referents", Kind::ENUM, plan.referents.sets.iter().map(|set| &set.name.text));
                self.names(document, plan, Role::Referent);
            }
            Role::Referent if plan.referents.declared.is_empty() => {
                self.add("referent in the data", Kind::CONSTANT, in_data.iter().flat_map(|names| &names.referents));
            }
            Role::Referent => {
                self.add("referent", Kind::CONSTANT, plan.referents.declared.iter().map(|it| &it.name.text));
            }
            Role::Participant => {
                self.add("participant", Kind::CONSTANT, in_data.iter().flat_map(|names| &names.participants));
            }
            Role::Attribute => self.add("attribute", Kind::PROPERTY, lookup::attributes(plan).map(|it| &it.name.text)),
            Role::Dimension => self.add("dimension", Kind::FIELD, plan.dimensions.iter().map(|it| &it.name.text)),
            Role::Field => {
                self.add("column", Kind::FIELD, Field::OF_ANY_TABLE.map(|(name, _)| name));
                self.names(document, plan, Role::Dimension);
            }
            Role::Value(of) => {
                let Some(dimension) = lookup::dimension(plan, of) else { return };
                let observed = in_data.and_then(|names| names.values.get(&dimension.name.key()));
                let description = format!("value of {}", dimension.name.spelling());
                // What only rules name may be a slip, or the very word that is being typed.
                let declared = lookup::declared_values(dimension).filter_map(|it| dimension.spellings.get(&it.key));
                self.add(&description, Kind::ENUM_MEMBER, declared);
                self.add(&description, Kind::ENUM_MEMBER, observed.into_iter().flatten());
            }
            Role::Path => {}
        }
    }

    fn add(&mut self, description: &str, kind: Kind, names: impl IntoIterator<Item = impl AsRef<str>>) {
        for name in names.into_iter().map(|name| name::tidy(name.as_ref())) {
            let in_quotes = self.in_quotes;
            let text = if in_quotes { quoted(&name) } else { written(&name) };
            let item = self.offer(if name.is_empty() { "\"\"" } else { &name }, text.clone(), kind);
            item.detail = Some(description.to_owned());
            // The editor matches what was typed, opening quote and all.
            item.filter_text = in_quotes.then_some(text);
        }
    }

    fn offer(&mut self, label: &str, text: String, kind: Kind) -> &mut CompletionItem {
        self.items.entry(text).or_insert_with_key(|text| CompletionItem {
            label: label.to_owned(),
            kind: Some(kind),
            insert_text: Some(text.clone()),
            ..CompletionItem::default()
        })
    }
}

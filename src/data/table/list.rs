//! A list of proposals as JSON or YAML. Its keys become the header of a table.

use std::fmt;
use std::marker::PhantomData;

use indexmap::IndexSet;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::sheet::{self, Budget, Refusal, Sheet};
use crate::data::DataFault;
use crate::diagnostic::Diagnostic;
use crate::name::{self, Case};
use crate::source::{Source, Span};
use crate::yaml;

/// In MiB. A list takes many times its size in memory.
pub const LARGEST_LIST: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Json,
    JsonLines,
    Yaml,
}

/// The keys and values of one item, in order, with any key that it repeats.
pub struct Item<T = Option<String>>(Vec<(String, T)>);

impl Notation {
    pub fn of(file: &str) -> Option<Self> {
        match file.rsplit_once('.')?.1.to_lowercase().as_str() {
            "json" => Some(Self::Json),
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }
}

pub fn items(source: &Source, notation: Notation) -> Result<Vec<Item>, Diagnostic> {
    let malformed = |format, cause: String, span: Span| {
        let remedy = "it must be a list with one item for each proposal, and each item a set of keys with plain values";
        let fault = DataFault::Malformed { file: source.name().to_owned(), format, cause, remedy };
        Diagnostic::new(fault).at(source, span, "")
    };
    let items: Result<Vec<Item<Value>>, _> = match notation {
        Notation::Yaml => return yaml::read(source).map_err(|error| malformed("YAML", error.message, error.span)),
        Notation::Json => serde_json::from_str(source.text()),
        Notation::JsonLines => serde_json::Deserializer::from_str(source.text()).into_iter().collect(),
    };
    let items = items.map_err(|error| {
        let lines = source.text().split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        malformed("JSON", error.to_string(), (at..at).into())
    })?;
    let text = |value| match value {
        Value::Null => None,
        Value::String(text) => Some(text),
        Value::Number(number) if number.is_f64() => number.as_f64().map(sheet::number),
        other => Some(other.to_string()),
    };
    Ok(items.into_iter().map(|item| Item(item.0.into_iter().map(|(key, it)| (key, text(it))).collect())).collect())
}

pub fn sheet(items: Vec<Item>) -> Result<Sheet, Refusal> {
    let (mut sheet, mut budget, mut keys) = (Sheet::default(), Budget::default(), IndexSet::new());
    // For each column, the last row that has it.
    let mut latest = Vec::new();
    for (item, row) in items.into_iter().zip(1..) {
        for (key, value) in item.0 {
            let (column, is_new) = keys.insert_full(name::key(&key, Case::Folded));
            if is_new {
                sheet.set(0, column, &key, &mut budget)?;
                latest.push(0);
            }
            if latest[column] == row {
                return Err(Refusal::Malformed(format!("item {row} has the key \"{key}\" twice")));
            }
            latest[column] = row;
            if let Some(value) = value {
                sheet.set(row, column, &value, &mut budget)?;
            }
        }
    }
    Ok(sheet)
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Item<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ItemVisitor(PhantomData))
    }
}

struct ItemVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ItemVisitor<T> {
    type Value = Item<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a proposal with keys and values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Item<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(Item(entries))
    }
}

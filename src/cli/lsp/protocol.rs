//! The library's answers, as the protocol writes them.

use elicitc::editor::{Completion, CompletionKind, Completions, Definition, Hover, Level, Range, Underline};
use lsp_types::{CompletionItemKind, DiagnosticSeverity};
use serde_json::{Value, json};

pub fn diagnostic(uri: &str, underline: &Underline) -> Value {
    let severity = match underline.level {
        Level::Error => DiagnosticSeverity::ERROR,
        Level::Warning => DiagnosticSeverity::WARNING,
        Level::Information => DiagnosticSeverity::INFORMATION,
    };
    let related = |(range, said): &(Range, String)| json!({ "location": location(uri, *range), "message": said });
    json!({
        "range": underline.range,
        "severity": severity,
        "code": underline.diagnostic.code(),
        "source": "elicitc",
        "message": underline.text,
        "relatedInformation": underline.related.iter().map(related).collect::<Vec<_>>(),
    })
}

pub fn completions(completions: &Completions) -> Value {
    let items: Vec<Value> = completions.items.iter().map(|item| completion(item, completions)).collect();
    json!({ "isIncomplete": completions.is_incomplete, "items": items })
}

fn completion(item: &Completion, list: &Completions) -> Value {
    let kind = match item.kind {
        CompletionKind::Keyword => CompletionItemKind::KEYWORD,
        CompletionKind::Set => CompletionItemKind::ENUM,
        CompletionKind::Referent | CompletionKind::Participant => CompletionItemKind::CONSTANT,
        CompletionKind::Attribute => CompletionItemKind::PROPERTY,
        CompletionKind::Dimension | CompletionKind::Column => CompletionItemKind::FIELD,
        CompletionKind::Value => CompletionItemKind::ENUM_MEMBER,
    };
    let mut written = json!({ "label": item.label, "kind": kind });
    if let Some(detail) = &item.detail {
        written["detail"] = json!(detail);
    }
    if let Some(documentation) = &item.documentation {
        written["documentation"] = json!(documentation);
    }
    // The editor matches what was typed, opening quote and all.
    if list.in_quotes {
        written["filterText"] = json!(item.text);
    }
    written["textEdit"] = json!({ "range": list.range, "newText": item.text });
    written
}

pub fn hover(hover: &Hover) -> Value {
    // Plain text, so that no name can turn into markup.
    let mut written = json!({ "contents": { "kind": "plaintext", "value": hover.text } });
    if let Some(range) = hover.range {
        written["range"] = json!(range);
    }
    written
}

pub fn definition(uri: &str, definition: Definition) -> Option<Value> {
    Some(match definition {
        Definition::Declaration(range) => location(uri, range),
        Definition::File(path) => location(url::Url::from_file_path(path).ok()?.as_str(), Range::default()),
    })
}

fn location(uri: &str, range: Range) -> Value {
    json!({ "uri": uri, "range": range })
}

//! The protocol: which message gets which answer.

use std::collections::BTreeMap;
use std::io;

use elicitc::editor::{Document, Position};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::open_spec::OpenSpec;
use super::surveyor::Surveyor;
use super::{protocol, transport};

pub struct Server {
    /// By URI, as the editor spells it.
    specs: BTreeMap<String, OpenSpec>,
    surveyor: Surveyor,
    stage: Stage,
    pub has_exited: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Serving,
    ShutDown,
}

/// The parameters of every message about a document. The types of lsp-types would refuse a URI in which an
/// editor has left a space or an accent unescaped.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parameters {
    text_document: TextDocument,
    position: Option<Position>,
    #[serde(default)]
    content_changes: Vec<Change>,
}

#[derive(Deserialize)]
struct TextDocument {
    uri: String,
    version: Option<i64>,
    text: Option<String>,
}

#[derive(Deserialize)]
struct Change {
    text: String,
}

type Refusal = (ErrorCode, String);

impl Server {
    pub fn new(surveyor: Surveyor) -> Self {
        Self { specs: BTreeMap::new(), surveyor, stage: Stage::Starting, has_exited: false }
    }

    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn receive(&mut self, body: &[u8]) -> io::Result<()> {
        match serde_json::from_slice(body) {
            Ok(Message::Request(request)) => transport::send(json!(self.respond(request))),
            Ok(Message::Notification(notification)) => self.note(notification),
            Ok(Message::Response(_)) => Ok(()),
            Err(cause) => {
                let code = if cause.is_data() { ErrorCode::InvalidRequest } else { ErrorCode::ParseError };
                transport::send(json!({ "id": null, "error": { "code": code as i32, "message": cause.to_string() } }))
            }
        }
    }

    /// Checks what has changed, and publishes what is new.
    pub fn check_specs(&mut self) -> io::Result<()> {
        for (uri, spec) in &mut self.specs {
            spec.check(&self.surveyor);
            if spec.has_news {
                spec.has_news = false;
                let underlines = spec.document.underlines();
                publish(uri, spec.version, underlines.iter().map(|it| protocol::diagnostic(uri, it)).collect())?;
            }
        }
        Ok(())
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        match self.answer(&method, params) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        }
    }

    fn answer(&mut self, method: &str, parameters: Value) -> Result<Value, Refusal> {
        let refuse = |code, message: &str| Err((code, message.to_owned()));
        match (self.stage, method) {
            (Stage::Starting, "initialize") => {
                self.stage = Stage::Serving;
                Ok(introduction())
            }
            (Stage::Starting, _) => refuse(ErrorCode::ServerNotInitialized, "`initialize` must come first"),
            (Stage::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "the server is shut down"),
            (_, "initialize") => refuse(ErrorCode::InvalidRequest, "`initialize` may come only once"),
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                self.specs.clear();
                Ok(Value::Null)
            }
            (_, "textDocument/completion") => self.at_cursor(parameters, |_, document, position| {
                Some(protocol::completions(&document.completions(position)?))
            }),
            (_, "textDocument/hover") => {
                self.at_cursor(parameters, |_, document, position| Some(protocol::hover(&document.hover(position)?)))
            }
            (_, "textDocument/definition") => self.at_cursor(parameters, |uri, document, position| {
                protocol::definition(uri, document.definition(position)?)
            }),
            (_, "textDocument/formatting") => {
                let uri = read(parameters)?.text_document.uri;
                Ok(json!(self.checked(&uri).and_then(Document::formatting)))
            }
            _ => refuse(ErrorCode::MethodNotFound, &format!("there is no method `{method}`")),
        }
    }

    fn at_cursor(
        &mut self,
        parameters: Value,
        answer: fn(&str, &Document, Position) -> Option<Value>,
    ) -> Result<Value, Refusal> {
        let Parameters { text_document: TextDocument { uri, .. }, position, .. } = read(parameters)?;
        let position = position.ok_or((ErrorCode::InvalidParams, "`position` is missing".to_owned()))?;
        Ok(json!(self.checked(&uri).and_then(|document| answer(&uri, document, position))))
    }

    /// The document with the latest text, if the editor has it open.
    fn checked(&mut self, uri: &str) -> Option<&Document> {
        let spec = self.specs.get_mut(uri)?;
        spec.check(&self.surveyor);
        Some(&spec.document)
    }

    /// A notification cannot be answered, so one that makes no sense is dropped.
    fn note(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        self.has_exited = method == "exit";
        let (Stage::Serving, Ok(mut parameters)) = (self.stage, read(params)) else { return Ok(()) };
        let TextDocument { uri, version, text } = parameters.text_document;
        let text = parameters.content_changes.pop().map(|change| change.text).or(text);
        match (method.as_str(), self.specs.get_mut(&uri), text) {
            ("textDocument/didOpen", _, Some(text)) => {
                let spec = OpenSpec::new(&uri, version, text);
                self.specs.insert(uri, spec);
            }
            ("textDocument/didChange", Some(spec), Some(text)) => spec.change(version, text),
            ("textDocument/didSave", Some(spec), _) => spec.check_again(),
            ("textDocument/didClose", Some(_), _) => {
                self.specs.remove(&uri);
                return publish(&uri, None, Vec::new());
            }
            _ => {}
        }
        Ok(())
    }
}

fn read(parameters: Value) -> Result<Parameters, Refusal> {
    serde_json::from_value(parameters).map_err(|cause| (ErrorCode::InvalidParams, cause.to_string()))
}

fn introduction() -> Value {
    json!({
        "serverInfo": { "name": "elicitc", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true },
            "completionProvider": { "triggerCharacters": ["\""] },
            "hoverProvider": true,
            "definitionProvider": true,
            "documentFormattingProvider": true,
        },
    })
}

fn publish(uri: &str, version: Option<i64>, diagnostics: Vec<Value>) -> io::Result<()> {
    let mut parameters = json!({ "uri": uri, "diagnostics": diagnostics });
    if let Some(version) = version {
        parameters["version"] = version.into();
    }
    transport::send(json!({ "method": "textDocument/publishDiagnostics", "params": parameters }))
}

//! A spec that the editor has open, and when it is checked.

use std::time::Duration;

use elicitc::FileSystem;
use elicitc::editor::Document;

use super::surveyor::{Surveyor, Ticket};

/// Data that is checked this fast is waited for, so that its faults do not flicker with each keystroke.
const PATIENCE: Duration = Duration::from_millis(250);

pub struct OpenSpec {
    /// As of the last call of [`Self::check`].
    pub document: Document,
    pub version: Option<i64>,
    /// Whether the faults have changed since they were last published.
    pub has_news: bool,
    text: String,
    is_checked: bool,
    awaited: Option<Ticket>,
    /// Whether the last survey was quick.
    is_worth_waiting: bool,
}

impl OpenSpec {
    pub fn new(uri: &str, version: Option<i64>, text: String) -> Self {
        let path = match url::Url::parse(uri) {
            Ok(url) if url.scheme() == "file" => url.to_file_path().ok(),
            _ => None,
        };
        let document = Document::new(FileSystem, path.as_deref(), "");
        Self { document, version, has_news: false, text, is_checked: false, awaited: None, is_worth_waiting: true }
    }

    pub fn change(&mut self, version: Option<i64>, text: String) {
        (self.version, self.text) = (version, text);
        self.check_again();
    }

    /// Forgets the last check, since the text or the data has changed.
    pub fn check_again(&mut self) {
        (self.is_checked, self.awaited) = (false, None);
    }

    /// Brings the document up to date, with the findings in the data as far as they are ready.
    pub fn check(&mut self, surveyor: &Surveyor) {
        let mut patience = Duration::ZERO;
        if !self.is_checked {
            self.document.set_text(&self.text);
            (self.is_checked, self.has_news) = (true, true);
            self.awaited = self.document.survey().map(|survey| surveyor.order(survey));
            if self.is_worth_waiting {
                patience = PATIENCE;
            }
        }
        let Some(ticket) = &self.awaited else { return };
        let Some((findings, duration)) = ticket.redeem(patience) else {
            self.is_worth_waiting = false;
            return;
        };
        self.awaited = None;
        self.is_worth_waiting = duration < PATIENCE;
        self.has_news |= self.document.accept(findings);
    }
}

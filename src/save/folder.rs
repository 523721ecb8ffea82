//! A folder that elicitc shares with the user's own files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::fault::SaveFault;
use super::ledger::{Entries, Entry, Ledger};
use super::target::Target;
use super::unlisted;
use crate::files::sha256;
use crate::report::output::DocumentKind;

/// One file of an output.
pub struct Part {
    pub file: Target,
    /// Its name in its folder's ledger.
    pub name: String,
    pub bytes: Vec<u8>,
    /// For a table or a figure: the title of its document.
    pub title: Option<String>,
}

/// A folder that no other run of elicitc writes to for as long as this value lives.
pub struct SharedFolder {
    path: PathBuf,
    ledger: Ledger,
}

impl SharedFolder {
    pub fn open(path: &Path) -> Self {
        Self { path: path.to_owned(), ledger: Ledger::open(path) }
    }

    /// Refuses unless the file is absent or empty, or is as elicitc wrote it for this kind of document.
    pub fn check_replaceable(&self, file: &Target, name: &str, wanted: DocumentKind) -> Result<(), SaveFault> {
        if !file.path.exists() {
            return Ok(());
        }
        let unknown = || SaveFault::Unknown { name: file.name() };
        let bytes = file.read().map_err(|_| unknown())?;
        if bytes.is_empty() {
            return Ok(());
        }
        let present = if self.ledger.versions.contains_key(name) {
            let entry = self.entry_of(name, &bytes).ok_or_else(|| SaveFault::Edited { name: file.name() })?;
            // Release 0.1.0 listed only tables and figures, whose names differ from kind to kind.
            entry.kind.unwrap_or(wanted)
        } else {
            unlisted::kind_of(&bytes).ok_or_else(unknown)?
        };
        if present != wanted {
            let (present, wanted) = (present.description(), wanted.description());
            return Err(SaveFault::OtherKind { name: file.name(), present, wanted });
        }
        Ok(())
    }

    /// The tables or figures of an earlier version of the document that this version lacks. They would mislead.
    pub fn stale(&self, parts: &[Part], kind: DocumentKind) -> Vec<Target> {
        let attachments = || parts.iter().filter(|part| part.title.is_some());
        let names: HashSet<&String> = parts.iter().map(|part| &part.name).collect();
        // New tables say nothing about old figures, nor new figures about old tables.
        let extensions: HashSet<_> = attachments().map(|part| Path::new(&part.name).extension()).collect();
        // The earlier version may have had another title. The files that are replaced show which.
        let replaced = attachments().filter_map(|part| self.ledger.versions.get(&part.name)).flatten();
        let titles: HashSet<&String> =
            replaced.flat_map(|entry| &entry.title).chain(attachments().flat_map(|part| &part.title)).collect();

        let mut stale = Vec::new();
        for name in self.ledger.versions.keys() {
            if names.contains(name) || !extensions.contains(&Path::new(name).extension()) {
                continue;
            }
            let Some(entry) = self.present_entry(name) else { continue };
            let is_of_document = entry.title.as_ref().is_some_and(|title| titles.contains(title));
            if is_of_document && entry.kind.unwrap_or(DocumentKind::Report) == kind {
                stale.push(self.file(name));
            }
        }
        stale
    }

    /// Enters the parts in the ledger, before any of them takes its place.
    pub fn announce(&self, parts: &[Part], kind: DocumentKind) -> Result<(), SaveFault> {
        self.ledger.announce(&self.entries(parts, kind))
    }

    /// Leaves one entry in the ledger for each file that exists, once the parts are in place.
    pub fn settle(&self, parts: &[Part], kind: DocumentKind) -> Result<(), SaveFault> {
        let mut entries = self.entries(parts, kind);
        for (name, versions) in &self.ledger.versions {
            if entries.contains_key(name) || !self.file(name).path.exists() {
                continue;
            }
            // Only an interrupted save leaves several versions, of which the file itself shows the right one.
            let present = if versions.len() > 1 { self.present_entry(name) } else { None };
            if let Some(entry) = present.or(versions.last()) {
                entries.insert(name.clone(), entry.clone());
            }
        }
        self.ledger.settle(&entries)
    }

    fn entries(&self, parts: &[Part], kind: DocumentKind) -> Entries {
        let mut entries = Entries::new();
        for part in parts {
            let entry = match self.entry_of(&part.name, &part.bytes) {
                // A table that two kinds of document share stays with the first, which may then go on replacing it.
                Some(earlier) if earlier.kind.is_some_and(|earlier| earlier != kind) => earlier.clone(),
                _ => Entry { kind: Some(kind), title: part.title.clone(), sha256: sha256(&part.bytes) },
            };
            entries.insert(part.name.clone(), entry);
        }
        entries
    }

    fn file(&self, name: &str) -> Target {
        Target::new(&self.path.join(name))
    }

    /// The entry of a file that is still as elicitc wrote it.
    fn present_entry(&self, name: &str) -> Option<&Entry> {
        self.entry_of(name, &self.file(name).read().ok()?)
    }

    fn entry_of(&self, name: &str, bytes: &[u8]) -> Option<&Entry> {
        let hash = sha256(bytes);
        self.ledger.versions.get(name)?.iter().rfind(|entry| entry.sha256 == hash)
    }
}

impl Part {
    /// Whether the file already holds these very bytes, so that nothing can be lost.
    pub fn is_in_place(&self) -> bool {
        self.file.read().is_ok_and(|present| present == self.bytes)
    }
}

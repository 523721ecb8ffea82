//! The corrections while they are being edited. Every change is saved at once.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostics;
use crate::files::{self, NamedFile, OutputFile};
use crate::source::Source;
use crate::strokes::{Clustered, Corrections, Edit};

/// Each step holds a whole copy of the corrections.
const MOST_UNDONE: usize = 200;

const STALE: &str = "The clusters were changed elsewhere, in another tab or in the file. Here they are now; \
                     your last step was not made.";

/// What a user asks for.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Command {
    /// Takes the last step back.
    Undo,
    /// Makes it again.
    Redo,
    /// Tries again to save.
    Save,
    /// Takes over what is in the file. It can be undone.
    Load,
    /// Changes the clusters.
    #[serde(untagged)]
    Edit(Edit),
}

/// Why a command changed nothing, as a sentence for the user.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// Why the present corrections are not the ones in the file.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Unsaved {
    /// A sentence for the user.
    pub reason: String,
    /// Whether the file has changes of its own.
    pub conflict: bool,
}

/// The clusters of one dimension, while their corrections are being edited.
pub struct Review {
    pub(super) title: String,
    pub(super) clustered: Clustered,
    pub(super) file: NamedFile,
    /// Counts the changes, so that a page which missed one cannot act on what it still shows.
    pub(super) revision: u64,
    pub(super) earlier: Vec<Corrections>,
    pub(super) later: Vec<Corrections>,
    pub(super) unsaved: Option<Unsaved>,
    /// The hash of the file when it was last read or written. `None` if there was no file.
    known_hash: Option<String>,
}

/// What the corrections file holds now.
#[derive(Default)]
struct Stored {
    corrections: Corrections,
    /// `None` if there is no file.
    hash: Option<String>,
}

impl Review {
    pub(super) fn new(title: String, clustered: Clustered, file: NamedFile) -> Self {
        let known_hash = clustered.corrections_file.as_ref().map(|summary| summary.sha256.clone());
        Self { title, clustered, file, revision: 0, earlier: Vec::new(), later: Vec::new(), unsaved: None, known_hash }
    }

    /// Takes over an outside change to the file, unless that would replace unsaved work.
    pub fn refresh(&mut self) {
        if self.unsaved.is_some() {
            return;
        }
        match self.read_file() {
            Ok(stored) if stored.hash == self.known_hash => {}
            Ok(stored) => self.take_over(stored),
            Err(reason) => self.unsaved = Some(Unsaved { reason, conflict: true }),
        }
    }

    /// Carries out a command, and has `save` put the corrections where the study's host reads them.
    ///
    /// `revision` is that of the [`State`](super::State) which the user saw. If the corrections cannot be saved, the
    /// change stands, and the state says why.
    pub fn perform(
        &mut self,
        revision: u64,
        command: &Command,
        save: impl FnOnce(&OutputFile) -> Result<(), Diagnostics>,
    ) -> Result<(), Refusal> {
        let refusal = |reason: &str| Refusal(reason.to_owned());
        self.refresh();
        if revision != self.revision {
            return Err(refusal(STALE));
        }
        match command {
            Command::Edit(edit) => {
                let corrections = self.clustered.edited(edit).map_err(|fault| Refusal(fault.to_string()))?;
                self.advance(corrections);
            }
            Command::Undo => {
                let corrections = self.earlier.pop().ok_or_else(|| refusal("There is nothing to undo."))?;
                let present = self.show(corrections);
                self.later.push(present);
            }
            Command::Redo => {
                let corrections = self.later.pop().ok_or_else(|| refusal("There is nothing to redo."))?;
                let present = self.show(corrections);
                self.earlier.push(present);
            }
            Command::Load => {
                self.take_over(self.read_file().map_err(Refusal)?);
                return Ok(());
            }
            Command::Save => {}
        }
        self.unsaved = self.store(save).err();
        Ok(())
    }

    /// Makes a step that can be undone.
    fn advance(&mut self, corrections: Corrections) {
        if corrections == self.clustered.corrections {
            return;
        }
        let present = self.show(corrections);
        self.earlier.push(present);
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.later.clear();
    }

    /// Returns the corrections that these replace.
    fn show(&mut self, corrections: Corrections) -> Corrections {
        self.revision += 1;
        self.clustered.correct(corrections)
    }

    fn take_over(&mut self, stored: Stored) {
        self.advance(stored.corrections);
        (self.known_hash, self.unsaved) = (stored.hash, None);
    }

    /// The error is a sentence for the user.
    fn read_file(&self) -> Result<Stored, String> {
        match Corrections::open(&self.file, &self.clustered.samples, &self.clustered.dimension) {
            Ok(Some((corrections, hash))) => Ok(Stored { corrections, hash: Some(hash) }),
            Ok(None) => Ok(Stored::default()),
            Err(fault) => Err(format!("{} was changed elsewhere: {}.", self.file.name, fault.message())),
        }
    }

    fn store(&mut self, save: impl FnOnce(&OutputFile) -> Result<(), Diagnostics>) -> Result<(), Unsaved> {
        let conflict = |reason| Unsaved { reason, conflict: true };
        let failure = |faults: Diagnostics| {
            let messages: Vec<&str> = faults.iter().map(|fault| fault.message()).collect();
            Unsaved { reason: format!("elicitc {}.", messages.join("; ")), conflict: false }
        };
        let Stored { hash, .. } = self.read_file().map_err(conflict)?;
        if hash.is_some() && hash != self.known_hash {
            return Err(conflict(format!("{} was changed elsewhere.", self.file.name)));
        }
        let text = self.clustered.corrections.to_yaml();
        // A file that is past the reader's limits would lock every correction away.
        let source = Source::new(&self.file.name, text.as_str());
        Corrections::parse(&source, &self.clustered.samples, &self.clustered.dimension)
            .map_err(|fault| failure(fault.into()))?;
        let file = OutputFile { path: self.file.path.clone(), bytes: text.into(), replaces: true };
        save(&file).map_err(failure)?;
        self.known_hash = Some(files::sha256(&file.bytes));
        Ok(())
    }
}

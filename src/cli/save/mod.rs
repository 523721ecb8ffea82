//! Saves an output, and replaces only what elicitc wrote as the same kind of document.

mod fault;
mod folder;
mod ledger;
mod unlisted;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use self::fault::SaveFault;
use self::folder::{Part, SharedFolder};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::{FileFault, NamedFile};
use crate::report::Attachment;
use crate::report::output::{Attachments, Kind, Output};

/// The files of an output, by the true paths of their folders. All runs thus lock folders in one order, and no two
/// wait for each other.
type PartsByFolder = BTreeMap<PathBuf, Vec<Part>>;

/// Where an output goes.
pub struct Destination {
    /// The file for its text, or the folder for its tables. `None` for standard output.
    pub out: Option<PathBuf>,
    /// The folder for its figures.
    pub figures: Option<PathBuf>,
    /// The files that nothing may replace, by their true paths, each with what it is to the study.
    pub inputs: HashMap<PathBuf, &'static str>,
    /// Whether to replace any other file.
    pub force: bool,
}

impl Destination {
    /// Refuses at once a file that may not be replaced, so that no long run ends in that fault.
    pub fn check(&self, kind: Kind) -> Result<(), Diagnostic> {
        let Some(out) = self.out.as_deref().map(NamedFile::at) else { return Ok(()) };
        self.spare_inputs(&out)?;
        if self.force || !out.path.is_file() {
            return Ok(());
        }
        let (folder, name) = place_of(&out);
        SharedFolder::open(&folder).check_replaceable(&out, &name, kind).map_err(Diagnostic::new)
    }

    /// Saves every file or none. Returns the text, if that is for standard output.
    pub fn save(&self, output: Output) -> Result<Option<String>, Diagnostics> {
        let Output { kind, text, tables, figures } = output;
        let mut parts = PartsByFolder::new();
        for (folder, attachments) in
            [self.out.as_ref().zip(tables), self.figures.as_ref().zip(figures)].into_iter().flatten()
        {
            add_attachments(&mut parts, folder, attachments);
        }
        match (self.out.as_deref().map(NamedFile::at), text) {
            (Some(device), Some(text)) if device.is_device() => {
                self.save_parts(&parts, kind)?;
                device.replace(text.as_bytes()).map_err(Diagnostic::from)?;
                Ok(None)
            }
            (Some(file), Some(text)) => {
                let (folder, name) = place_of(&file);
                parts.entry(folder).or_default().push(Part { file, name, bytes: text.into(), title: None });
                self.save_parts(&parts, kind)?;
                Ok(None)
            }
            (_, text) => {
                self.save_parts(&parts, kind)?;
                Ok(text)
            }
        }
    }

    fn save_parts(&self, parts: &PartsByFolder, kind: Kind) -> Result<(), Diagnostics> {
        for part in parts.values().flatten() {
            self.spare_inputs(&part.file)?;
        }
        let mut faults = Diagnostics::default();
        let (mut folders, mut changed, mut stale) = (Vec::new(), Vec::new(), Vec::new());
        for (path, parts) in parts {
            // The ledger of a new folder must be locked too, so the folder is made first.
            NamedFile::at(&path.join(&parts[0].name)).create_folders().map_err(Diagnostic::from)?;
            let folder = SharedFolder::open(path);
            for part in parts.iter().filter(|part| !part.is_in_place()) {
                match folder.check_replaceable(&part.file, &part.name, kind) {
                    Err(fault) if !self.force => faults.push(Diagnostic::new(fault)),
                    _ => changed.push(part),
                }
            }
            stale.extend(folder.stale(parts, kind));
            folders.push((folder, parts.as_slice()));
        }
        if faults.has_errors() {
            return Err(faults);
        }
        // A table that elicitc wrote may since have become the data of a study.
        stale.retain(|file| self.spare_inputs(file).is_ok());
        Ok(write(&folders, &changed, &stale, kind).map_err(Diagnostic::from)?)
    }

    fn spare_inputs(&self, file: &NamedFile) -> Result<(), Diagnostic> {
        match self.inputs.get(&file.target()) {
            Some(role) => Err(Diagnostic::new(SaveFault::ReplacesInput { name: file.name.clone(), role })),
            None => Ok(()),
        }
    }
}

/// All files are written out in full before the first takes its place, so that a full disk leaves each as it was.
fn write(
    folders: &[(SharedFolder, &[Part])],
    changed: &[&Part],
    stale: &[NamedFile],
    kind: Kind,
) -> Result<(), FileFault> {
    let mut drafts = Vec::new();
    for part in changed {
        drafts.push(part.file.draft(&part.bytes)?);
    }
    for (folder, parts) in folders {
        folder.announce(parts, kind)?;
    }
    for draft in drafts {
        draft.commit()?;
    }
    for file in stale {
        file.discard();
    }
    for (folder, parts) in folders {
        folder.settle(parts, kind)?;
    }
    Ok(())
}

fn add_attachments(parts: &mut PartsByFolder, folder: &Path, attachments: Attachments) {
    let true_path = NamedFile::at(folder).target();
    for Attachment { name, bytes } in attachments.files {
        let part =
            Part { file: NamedFile::at(&folder.join(&name)), name, bytes, title: Some(attachments.title.clone()) };
        parts.entry(true_path.clone()).or_default().push(part);
    }
}

/// The true path of a file's folder, and the file's name there.
fn place_of(file: &NamedFile) -> (PathBuf, String) {
    let mut folder = file.target();
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    folder.pop();
    (folder, name)
}

//! The hidden file in which a folder lists what elicitc wrote there.
//!
//! It holds a JSON object with an entry for each file. While files are being replaced, a second object follows with
//! their new entries. So wherever a save is interrupted, each file matches one of its entries.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::fault::SaveFault;
use crate::report::output::DocumentKind;
use crate::report::render::json;

const NAME: &str = ".elicitc-files.json";

/// In bytes. It holds about 100,000 entries.
const LARGEST: u64 = 16 << 20;

/// One version of a file, as elicitc wrote it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// Release 0.1.0 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<DocumentKind>,
    /// For a table or a figure: the title of its document. Several documents may share a folder.
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "report")]
    pub title: Option<String>,
    pub sha256: String,
}

/// By the file's name.
pub type Entries = BTreeMap<String, Entry>;

/// An open ledger. Other runs of elicitc wait for the folder until it is dropped.
pub struct Ledger {
    path: PathBuf,
    /// `None` where no ledger can be kept, as when it is another user's. The folder's files then count as unknown.
    file: Option<File>,
    /// Each file's versions, the oldest first.
    pub versions: BTreeMap<String, Vec<Entry>>,
    /// Where the last whole object ends.
    end: u64,
}

impl Ledger {
    pub fn open(folder: &Path) -> Self {
        let path = folder.join(NAME);
        let (file, bytes) = match open_and_read(&path) {
            Ok((file, bytes)) => (Some(file), bytes),
            Err(_) => (None, Vec::new()),
        };
        let mut ledger = Self { path, file, versions: BTreeMap::new(), end: 0 };
        let mut objects = serde_json::Deserializer::from_slice(&bytes).into_iter::<Entries>();
        while let Some(Ok(entries)) = objects.next() {
            ledger.end = objects.byte_offset() as u64;
            for (name, entry) in entries {
                // A ledger may have come from elsewhere, and must not reach outside its folder.
                if Path::new(&name).file_name().is_some_and(|file| file == name.as_str()) {
                    ledger.versions.entry(name).or_default().push(entry);
                }
            }
        }
        ledger
    }

    /// Adds the entries of files that are about to be written, and keeps the earlier ones.
    pub fn announce(&self, entries: &Entries) -> Result<(), SaveFault> {
        self.write_from(self.end, entries)
    }

    /// Makes these the only entries, once the files are in place.
    pub fn settle(&self, entries: &Entries) -> Result<(), SaveFault> {
        self.write_from(0, entries)
    }

    /// The file is written in place, since another file under its name would not be the one that is locked.
    fn write_from(&self, start: u64, entries: &Entries) -> Result<(), SaveFault> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        let text = json(entries);
        let mut write = || {
            file.seek(SeekFrom::Start(start))?;
            file.write_all(text.as_bytes())?;
            file.set_len(start + text.len() as u64)?;
            file.sync_all()
        };
        write().map_err(|cause| SaveFault::Unwritable { name: self.path.display().to_string(), cause })
    }
}

/// A save that was refused leaves no ledger where there was none.
impl Drop for Ledger {
    fn drop(&mut self) {
        if self.file.as_ref().is_some_and(|file| file.metadata().is_ok_and(|found| found.len() == 0)) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn open_and_read(path: &Path) -> io::Result<(File, Vec<u8>)> {
    // Writing through a link would destroy the file that it leads to.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Some network drives have no locks. One run at a time is safe without.
    let _ = file.lock();
    let mut bytes = Vec::new();
    (&file).take(LARGEST).read_to_end(&mut bytes)?;
    Ok((file, bytes))
}

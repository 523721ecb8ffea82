//! One file of a host.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::FileFault;
use crate::host::{Host, PathKind};
use crate::name::Nearest;
use crate::source::Source;

const MEBIBYTE: u64 = 1 << 20;

/// A file, which need not exist, and the name under which messages and reports show it.
#[derive(Clone)]
pub struct NamedFile {
    pub host: Arc<dyn Host>,
    pub name: String,
    pub path: PathBuf,
}

impl NamedFile {
    /// A file that is shown under its path, as the user gave it.
    pub fn at(host: Arc<dyn Host>, path: &Path) -> Self {
        Self { host, name: path.display().to_string(), path: path.to_owned() }
    }

    pub fn exists(&self) -> bool {
        self.host.kind(&self.path).is_some()
    }

    pub fn is_folder(&self) -> bool {
        self.host.kind(&self.path) == Some(PathKind::Folder)
    }

    /// The file's bytes, unless there are more than `mebibytes` MiB of them.
    pub fn read(&self, mebibytes: u64) -> Result<Vec<u8>, FileFault> {
        let not_found = || FileFault::NotFound { name: self.name.clone(), nearest: self.nearest() };
        self.read_if_present(mebibytes)?.ok_or_else(not_found)
    }

    /// The same for a file that may well be absent. Its folder is then not searched for one that was meant.
    pub fn read_if_present(&self, mebibytes: u64) -> Result<Option<Vec<u8>>, FileFault> {
        self.host.read(&self.path, mebibytes * MEBIBYTE).map(Some).or_else(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Ok(None),
            io::ErrorKind::FileTooLarge => Err(FileFault::TooLarge { name: self.name.clone(), mebibytes }),
            _ => Err(FileFault::Unreadable { name: self.name.clone(), cause }),
        })
    }

    pub fn read_text(&self, mebibytes: u64) -> Result<Source, FileFault> {
        self.decode(&self.read(mebibytes)?)
    }

    /// The file's bytes as text: UTF-8, or what their byte order mark says.
    pub fn decode(&self, bytes: &[u8]) -> Result<Source, FileFault> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(FileFault::NotText { name: self.name.clone() });
        }
        Ok(Source::new(&self.name, text))
    }

    /// The file beside it that may have been meant.
    pub(super) fn nearest(&self) -> Nearest {
        let (Some(folder), Some(wanted)) = (self.path.parent(), self.path.file_name()) else { return Nearest(None) };
        let Ok(neighbours) = self.host.list(folder) else { return Nearest(None) };
        Nearest::among(&wanted.to_string_lossy(), neighbours.iter().filter_map(|name| name.to_str()))
    }
}

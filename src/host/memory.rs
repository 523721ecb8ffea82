//! Files that are held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::time::Duration;

use super::{Host, PathKind, steps, way_between};

/// By the steps of their paths, so that the files of a folder follow one another.
type Files = BTreeMap<Vec<OsString>, Vec<u8>>;

/// Files that are held in memory, for a browser, a notebook or a test.
///
/// Clones share their files, so a study sees those that are inserted later. The working folder is the root, and a
/// folder exists for as long as it holds a file.
#[derive(Debug, Clone)]
pub struct Memory {
    files: Arc<RwLock<Files>>,
    today: String,
    clock: fn() -> Duration,
}

impl Memory {
    /// No files, on a date such as `2026-03-31`. The clock stands still, so a time limit needs [`Self::with_clock`].
    pub fn new(today: impl Into<String>) -> Self {
        Self { files: Arc::default(), today: today.into(), clock: || Duration::ZERO }
    }

    /// Takes [`Host::clock`] from a function.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }

    /// Adds a file, or replaces it.
    pub fn insert(&self, file: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let (steps, bytes) = (steps(file.as_ref()), bytes.into());
        self.files_to_change().insert(steps, bytes);
    }

    /// Takes a file out, and returns its bytes.
    pub fn remove(&self, file: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.files_to_change().remove(&steps(file.as_ref()))
    }

    fn files(&self) -> RwLockReadGuard<'_, Files> {
        self.files.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn files_to_change(&self) -> RwLockWriteGuard<'_, Files> {
        self.files.write().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for Memory {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        if self.kind(file) == Some(PathKind::Folder) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        match self.files().get(&steps(file)) {
            Some(bytes) if bytes.len() as u64 <= most_bytes => Ok(bytes.clone()),
            Some(_) => Err(io::ErrorKind::FileTooLarge.into()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let (folder, files) = (steps(folder), self.files());
        let within = files.range(folder.clone()..).map(|(path, _)| path).take_while(|path| path.starts_with(&folder));
        let names: BTreeSet<&OsString> = within.filter_map(|path| path.get(folder.len())).collect();
        Ok(names.into_iter().cloned().collect())
    }

    fn kind(&self, path: &Path) -> Option<PathKind> {
        let path = steps(path);
        match self.files().range(path.clone()..).next() {
            Some((next, _)) if *next == path => Some(PathKind::File),
            Some((next, _)) if next.starts_with(&path) => Some(PathKind::Folder),
            _ => None,
        }
    }

    fn route(&self, folder: &Path, file: &Path) -> String {
        way_between(folder, file)
    }

    fn today(&self) -> String {
        self.today.clone()
    }

    fn clock(&self) -> Duration {
        (self.clock)()
    }
}

//! Finds and reads a host's files, under the names that messages and reports show.

mod fault;
mod folder;
mod named_file;

use std::path::PathBuf;

use sha2::{Digest, Sha256};

pub use self::fault::FileFault;
pub use self::folder::Folder;
pub use self::named_file::NamedFile;

/// A file for the caller to save: a lock, simulated data, a formatted spec or corrections to clusters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OutputFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Whether it may take the place of a file that is there.
    pub replaces: bool,
}

/// The SHA-256 of some bytes, in lower-case hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

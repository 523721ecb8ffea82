//! Finds, reads and writes files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Component, Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::TempPath;

use crate::diagnostic::Diagnostic;
use crate::name::{Nearest, natural_order};
use crate::source::Source;

const MEBIBYTE: u64 = 1 << 20;

/// Links may lead in a circle. This is as many as Linux follows.
const MOST_LINKS: usize = 40;

/// What can go wrong with a file as a whole.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum FileFault {
    #[error("there is no file \"{name}\"")]
    #[diagnostic(
        code(elicitc::file::not_found),
        help("{nearest}check the path. Paths in a spec start at the spec's folder, or at --data-dir")
    )]
    NotFound { name: String, nearest: Nearest },

    #[error("cannot read \"{name}\": {cause}")]
    #[diagnostic(code(elicitc::file::unreadable), help("check that the path names a file that you may read"))]
    Unreadable { name: String, cause: io::Error },

    #[error("\"{name}\" is larger than {mebibytes} MiB")]
    #[diagnostic(
        code(elicitc::file::too_large),
        help("check that this is the right file, and remove from it what the study does not use")
    )]
    TooLarge { name: String, mebibytes: u64 },

    #[error("\"{name}\" is not UTF-8 text")]
    #[diagnostic(code(elicitc::file::not_text), help("save it as plain text, with the encoding UTF-8"))]
    NotText { name: String },

    #[error("cannot write \"{name}\": {cause}")]
    #[diagnostic(code(elicitc::file::unwritable), help("check that its folder exists and that you may write there"))]
    Unwritable { name: String, cause: io::Error },

    #[error("\"{name}\" already exists")]
    #[diagnostic(code(elicitc::file::exists), help("move or delete that file, or write somewhere else"))]
    Exists { name: String },
}

impl From<FileFault> for Diagnostic {
    fn from(fault: FileFault) -> Self {
        Self::new(fault)
    }
}

/// The folder at which the paths in a spec start.
#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

/// A file, and the name under which messages and reports show it.
#[derive(Debug, Clone)]
pub struct NamedFile {
    pub name: String,
    pub path: PathBuf,
}

impl Folder {
    /// The file at a path in a spec, whether it exists or not. Its name holds no machine path.
    pub fn file(&self, path: &str) -> NamedFile {
        self.named(self.0.join(path), Path::new(path).is_absolute())
    }

    /// The files that a path or a glob names, at least one, in natural order.
    pub fn find(&self, pattern: &str) -> Result<Vec<NamedFile>, FileFault> {
        let literal = self.file(pattern);
        if literal.path.exists() {
            return Ok(vec![literal]);
        }
        let escaped = Path::new(&glob::Pattern::escape(&self.0.to_string_lossy())).join(pattern);
        // A glob must not pick up the hidden and lock files that editors leave beside the data.
        let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
        let is_office_lock =
            |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"));
        let mut files = Vec::new();
        for found in glob::glob_with(&escaped.to_string_lossy(), options).into_iter().flatten() {
            let path =
                found.map_err(|error| FileFault::Unreadable { name: pattern.to_owned(), cause: error.into() })?;
            if !path.is_dir() && !is_office_lock(&path) {
                files.push(self.named(path, Path::new(pattern).is_absolute()));
            }
        }
        files.sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.path.cmp(&b.path)));
        if files.is_empty() { Err(not_found(pattern, &literal.path)) } else { Ok(files) }
    }

    fn named(&self, path: PathBuf, absolute: bool) -> NamedFile {
        // The glob library drops a leading `./` from what it finds.
        let folder = self.0.strip_prefix(".").unwrap_or(&self.0);
        let relative = path.strip_prefix(".").unwrap_or(&path).strip_prefix(folder).ok().filter(|_| !absolute);
        let shown = relative.unwrap_or_else(|| Path::new(path.file_name().unwrap_or_default()));
        let parts: Vec<_> = shown.iter().map(|part| part.to_string_lossy()).collect();
        NamedFile { name: parts.join("/"), path }
    }
}

impl NamedFile {
    /// A file that the user named on the command line.
    pub fn at(path: &Path) -> Self {
        Self { name: path.display().to_string(), path: path.to_owned() }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// The file's bytes, unless there are more than `mebibytes` MiB of them.
    pub fn read(&self, mebibytes: u64) -> Result<Vec<u8>, FileFault> {
        let limit = mebibytes * MEBIBYTE;
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => not_found(&self.name, &self.path),
            _ => FileFault::Unreadable { name: self.name.clone(), cause },
        };
        let file = File::open(&self.path).map_err(unreadable)?;
        let mut size = file.metadata().map_err(unreadable)?.len();
        let mut bytes = Vec::new();
        if size <= limit {
            bytes.reserve_exact(size as usize + 1);
            // A pipe has no size, so the limit also applies while reading.
            size = file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64;
        }
        if size > limit { Err(FileFault::TooLarge { name: self.name.clone(), mebibytes }) } else { Ok(bytes) }
    }

    pub fn read_text(&self, mebibytes: u64) -> Result<Source, FileFault> {
        self.decode(&self.read(mebibytes)?)
    }

    /// The file's bytes as text: UTF-8, or what their byte order mark says.
    pub fn decode(&self, bytes: &[u8]) -> Result<Source, FileFault> {
        match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => Ok(Source::new(&self.name, text)),
            (_, _, true) => Err(FileFault::NotText { name: self.name.clone() }),
        }
    }

    /// Replaces the file as a whole. If that fails or is interrupted, the earlier file stays as it was.
    pub fn replace(&self, bytes: &[u8]) -> Result<(), FileFault> {
        if self.is_device() {
            return fs::write(&self.path, bytes).map_err(|cause| self.unwritable(cause));
        }
        self.draft(bytes)?.commit()
    }

    /// Writes a new file, whole or not at all, and refuses if one is there.
    pub fn create(&self, bytes: &[u8]) -> Result<(), FileFault> {
        let exists = || FileFault::Exists { name: self.name.clone() };
        if self.path.symlink_metadata().is_ok() {
            return Err(exists());
        }
        let Draft { temporary, target, .. } = self.draft(bytes)?;
        temporary.persist_noclobber(target).map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => exists(),
            _ => self.unwritable(failure.error),
        })
    }

    /// Writes the bytes beside the file, ready to take its place. A link is followed, and so stays a link.
    pub fn draft(&self, bytes: &[u8]) -> Result<Draft, FileFault> {
        let target = self.target();
        let temporary = write_beside(&target, bytes).map_err(|cause| self.unwritable(cause))?;
        Ok(Draft { temporary, target, file: self.clone() })
    }

    /// Deletes the file, if it can. For files that elicitc wrote and that are of no further use.
    pub fn discard(&self) {
        let _ = fs::remove_file(&self.path);
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir()
    }

    /// Whether it is a device or a pipe, such as `/dev/stdout`, which can be written to and not replaced.
    pub fn is_device(&self) -> bool {
        self.path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    /// Makes the folders that the file is to lie in.
    pub fn create_folders(&self) -> Result<(), FileFault> {
        self.target().parent().map_or(Ok(()), fs::create_dir_all).map_err(|cause| self.unwritable(cause))
    }

    /// Whether both are one file under whatever names, or would be once it is written.
    pub fn is(&self, other: &Self) -> bool {
        self.target() == other.target()
    }

    /// Where the file lies, or would lie once written: an absolute path with every link followed.
    pub fn target(&self) -> PathBuf {
        let absolute = path::absolute(Path::new(".").join(&self.path)).unwrap_or_else(|_| self.path.clone());
        let mut links_left = MOST_LINKS;
        resolved(&absolute, &mut links_left)
    }

    fn unwritable(&self, cause: io::Error) -> FileFault {
        FileFault::Unwritable { name: self.name.clone(), cause }
    }
}

/// The whole new contents of a file, on the disk but not yet in its place. Dropping it leaves no trace.
pub struct Draft {
    temporary: TempPath,
    target: PathBuf,
    file: NamedFile,
}

impl Draft {
    /// Puts it in the file's place, in one step.
    pub fn commit(self) -> Result<(), FileFault> {
        self.temporary.persist(&self.target).map_err(|failure| self.file.unwritable(failure.error))
    }
}

/// The draft has the permissions of the file that it will replace, or else those of any new file.
fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(target);
    let draft = tempfile::Builder::new().prefix(".elicitc-draft-").make_in(folder, |path| File::create_new(path))?;
    let (mut file, path) = draft.into_parts();
    if let Ok(earlier) = target.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Not every user may give a file to its earlier owner, and it is then theirs.
            let _ = fchown(&file, Some(earlier.uid()), Some(earlier.gid()));
        }
        file.set_permissions(earlier.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(path)
}

/// As [`fs::canonicalize`], for an absolute path that need not exist.
fn resolved(path: &Path, links_left: &mut usize) -> PathBuf {
    if let Ok(existing) = fs::canonicalize(path) {
        return existing;
    }
    let (Some(parent), Some(last)) = (path.parent(), path.components().next_back()) else { return path.to_owned() };
    let mut folder = resolved(parent, links_left);
    if last == Component::ParentDir {
        folder.pop();
        return folder;
    }
    let file = folder.join(last);
    match fs::read_link(&file) {
        Ok(link) if *links_left > 0 => {
            *links_left -= 1;
            resolved(&folder.join(link), links_left)
        }
        _ => fs::canonicalize(&file).unwrap_or(file),
    }
}

/// The SHA-256 of some bytes, in lower-case hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

fn not_found(name: &str, path: &Path) -> FileFault {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let neighbours: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    FileFault::NotFound {
        name: name.to_owned(),
        nearest: Nearest::among(&wanted, neighbours.iter().map(String::as_str)),
    }
}

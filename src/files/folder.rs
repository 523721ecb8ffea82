//! From the paths and globs in a spec to files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glob::Pattern;

use super::{FileFault, NamedFile};
use crate::host::{Host, PathKind};
use crate::name::natural_order;

/// The folder at which the paths in a spec start.
#[derive(Clone)]
pub struct Folder {
    pub host: Arc<dyn Host>,
    pub path: PathBuf,
}

impl Folder {
    /// The folder of a file.
    pub fn around(file: &NamedFile) -> Self {
        Self { host: file.host.clone(), path: file.path.parent().unwrap_or(&file.path).to_owned() }
    }

    /// The file at a path in a spec, whether it exists or not. Its name holds no machine path.
    pub fn file(&self, path: impl AsRef<Path>) -> NamedFile {
        let path = path.as_ref();
        let shown = match path.file_name() {
            Some(name) if path.is_absolute() => Path::new(name),
            _ => path.strip_prefix(".").unwrap_or(path),
        };
        let steps: Vec<_> = shown.iter().map(|step| step.to_string_lossy()).collect();
        NamedFile { host: self.host.clone(), name: steps.join("/"), path: self.path.join(path) }
    }

    /// The files that a path or a glob names, at least one, in natural order.
    pub fn find(&self, pattern: &str) -> Result<Vec<NamedFile>, FileFault> {
        let literal = self.file(pattern);
        if literal.exists() {
            return Ok(vec![literal]);
        }
        let name = pattern.to_owned();
        let mut files: Vec<NamedFile> = match self.expand(pattern) {
            Ok(paths) => paths.iter().map(|path| self.file(path)).collect(),
            Err(cause) => return Err(FileFault::Unreadable { name, cause }),
        };
        files.retain(|file| !file.is_folder());
        files.sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.path.cmp(&b.path)));
        files.dedup_by(|a, b| a.path == b.path);
        if files.is_empty() { Err(FileFault::NotFound { name, nearest: literal.nearest() }) } else { Ok(files) }
    }

    /// The paths from this folder that fit a glob, found one step at a time.
    fn expand(&self, pattern: &str) -> io::Result<Vec<PathBuf>> {
        let mut paths = vec![PathBuf::new()];
        for step in Path::new(pattern) {
            let step = step.to_string_lossy();
            let mut longer = Vec::new();
            for path in &paths {
                self.follow(path, &step, &mut longer)?;
            }
            paths = longer;
        }
        Ok(paths)
    }

    /// Adds the paths that one step of a glob leads to from `start`.
    fn follow(&self, start: &Path, step: &str, found: &mut Vec<PathBuf>) -> io::Result<()> {
        if step == "**" {
            found.push(start.to_owned());
            for name in self.names_in(start)? {
                let inner = start.join(name);
                if self.kind(&inner) == Some(PathKind::Folder) {
                    self.follow(&inner, step, found)?;
                }
            }
        } else if Pattern::escape(step) == step {
            if self.kind(&start.join(step)).is_some() {
                found.push(start.join(step));
            }
        } else if let Ok(pattern) = Pattern::new(step) {
            let names = self.names_in(start)?;
            found.extend(names.iter().filter(|name| pattern.matches(name)).map(|name| start.join(name)));
        }
        Ok(())
    }

    /// What a wildcard may stand for. That is not the hidden and lock files that editors leave beside the data.
    fn names_in(&self, path: &Path) -> io::Result<Vec<String>> {
        if self.kind(path) != Some(PathKind::Folder) {
            return Ok(Vec::new());
        }
        let names = self.host.list(&self.path.join(path))?;
        let names = names.iter().map(|name| name.to_string_lossy().into_owned());
        Ok(names.filter(|name| !name.starts_with('.') && !name.starts_with("~$")).collect())
    }

    fn kind(&self, path: &Path) -> Option<PathKind> {
        self.host.kind(&self.path.join(path))
    }
}

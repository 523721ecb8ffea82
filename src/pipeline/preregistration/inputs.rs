//! The files that a study is made of.
//!
//! Those that only an earlier plan in the lock names count too. Otherwise a change of path would hide that there was
//! data, and leave that data unprotected.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::context::Context;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::{FileFault, NamedFile, sha256};
use crate::name::natural_order;
use crate::pipeline::Study;
use crate::prereg::{DataFile, Lock};
use crate::spec::Plan;

/// In MiB. No reader takes a larger file.
const LARGEST_DATA_FILE: u64 = 2048;

const DATA: &str = "a data file of the study";
const CORRECTIONS: &str = "a corrections file of the study";

/// A path or a glob in a spec, and what its files are to the study.
type PathAndRole = (String, &'static str);

/// A file that a study is made of, and that no output may replace.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Input {
    /// Where it lies, or would lie.
    pub path: PathBuf,
    /// What it is to the study, such as `the spec`.
    pub role: &'static str,
}

impl Study {
    /// The spec, its lock, its data, its corrections and its pictures, whether they exist yet or not.
    pub fn inputs(&self) -> Result<Vec<Input>, Diagnostics> {
        let mut inputs = Vec::new();
        if let Some(spec) = &self.spec_file {
            inputs.push(Input { path: spec.path.clone(), role: "the spec" });
            inputs.push(Input { path: self.lock_file()?.path, role: "the spec's lock file" });
        }
        for (path, role) in self.paths(self.lock_if_frozen()?.as_ref())? {
            let files = self.folder.find(&path).unwrap_or_else(|_| vec![self.folder.file(&path)]);
            inputs.extend(files.into_iter().map(|file| Input { path: file.path, role }));
        }
        inputs.extend(self.picture_files().map(|file| Input { path: file.path, role: "a picture of the study" }));
        Ok(inputs)
    }

    /// The data and corrections files that exist, with their hashes.
    pub(super) fn existing_files(&self, lock: Option<&Lock>) -> Result<Vec<DataFile>, Diagnostics> {
        let mut files = Vec::new();
        for (path, _) in self.paths(lock)? {
            match self.folder.find(&path) {
                Err(FileFault::NotFound { .. }) => {}
                found => files.extend(found?),
            }
        }
        // An earlier plan may have named a folder by mistake.
        files.retain(|file| !file.is_folder());
        files.sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.path.cmp(&b.path)));
        files.dedup_by(|a, b| a.path == b.path);
        // All are collected first, so that the fault that is reported does not depend on the threads.
        let hashed: Vec<_> = files.into_par_iter().map(|file| hashed(file, self.context())).collect();
        Ok(hashed.into_iter().collect::<Result<_, _>>()?)
    }

    fn paths(&self, lock: Option<&Lock>) -> Result<BTreeSet<PathAndRole>, Diagnostics> {
        let mut paths = paths_in(&self.plan);
        for record in lock.into_iter().flat_map(Lock::records) {
            paths.extend(paths_in(&self.plan_of(record)?));
        }
        Ok(paths)
    }
}

fn paths_in(plan: &Plan) -> BTreeSet<PathAndRole> {
    let data = plan.data.iter().map(|source| (source.glob(), DATA));
    let corrections = plan.dimensions.iter().filter_map(|it| it.clustering.as_ref()?.corrections.as_ref());
    data.chain(corrections.map(|path| (path.text.to_string(), CORRECTIONS))).collect()
}

fn hashed(file: NamedFile, context: Context) -> Result<DataFile, Diagnostic> {
    context.check()?;
    Ok(DataFile { sha256: sha256(&file.read(LARGEST_DATA_FILE)?), file: file.name })
}

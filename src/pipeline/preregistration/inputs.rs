//! The files that a study is made of.
//!
//! Those that only an earlier plan in the lock names count too. Otherwise a change of path would hide that there was
//! data, and leave that data unprotected.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::lock_of;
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
type Named = (String, &'static str);

impl Study {
    /// Each file that no output may replace, whether it exists yet or not, with what it is to the study.
    pub(crate) fn inputs(&self) -> Result<Vec<(NamedFile, &'static str)>, Diagnostics> {
        let mut inputs = Vec::new();
        let mut lock = None;
        if let Some(spec) = &self.path {
            inputs.extend([(NamedFile::at(spec), "the spec"), (self.lock_file(), "the spec's lock file")]);
            lock = lock_of(spec)?;
        }
        for (path, role) in self.paths(lock.as_ref())? {
            let files = self.folder.find(&path).unwrap_or_else(|_| vec![self.folder.file(&path)]);
            inputs.extend(files.into_iter().map(|file| (file, role)));
        }
        Ok(inputs)
    }

    /// The data and corrections files that exist, with their hashes.
    pub(super) fn existing_files(&self, lock: Option<&Lock>) -> Result<Vec<DataFile>, Diagnostics> {
        let mut files = Vec::new();
        for (path, _) in self.paths(lock)? {
            match self.folder.find(&path) {
                Err(FileFault::NotFound { .. }) => {}
                found => files.extend(found.map_err(Diagnostic::from)?),
            }
        }
        // An earlier plan may have named a folder by mistake.
        files.retain(|file| !file.is_folder());
        files.sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.path.cmp(&b.path)));
        files.dedup_by(|a, b| a.path == b.path);
        // All are collected first, so that the fault that is reported does not depend on the threads.
        let hashed: Vec<_> = files.into_par_iter().map(hashed).collect();
        Ok(hashed.into_iter().collect::<Result<_, _>>()?)
    }

    fn paths(&self, lock: Option<&Lock>) -> Result<BTreeSet<Named>, Diagnostics> {
        let mut paths = paths_in(&self.plan);
        for record in lock.into_iter().flat_map(Lock::records) {
            paths.extend(paths_in(&self.plan_of(record)?));
        }
        Ok(paths)
    }
}

fn paths_in(plan: &Plan) -> BTreeSet<Named> {
    let data = plan.data.iter().map(|source| (source.path.text.clone(), DATA));
    let corrections = plan.dimensions.iter().filter_map(|it| it.clustering.as_ref()?.corrections.as_ref());
    data.chain(corrections.map(|path| (path.text.clone(), CORRECTIONS))).collect()
}

fn hashed(file: NamedFile) -> Result<DataFile, Diagnostic> {
    Ok(DataFile { sha256: sha256(&file.read(LARGEST_DATA_FILE)?), file: file.name })
}

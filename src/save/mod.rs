//! Saves outputs on the computer's own file system: whole or not at all, and never over a user's file unasked.
//!
//! This needs the feature `save`, which is on by default.

mod destination;
mod fault;
mod folder;
mod ledger;
mod target;
mod unlisted;

use std::path::Path;

pub use self::destination::Destination;
use self::fault::SaveFault;
use self::target::Target;
use crate::diagnostic::Diagnostics;
use crate::files::OutputFile;

/// Saves a file, with the folders that it lies in. If that fails or is interrupted, an earlier file stays as it was.
pub fn file(file: &OutputFile) -> Result<(), Diagnostics> {
    let target = Target::new(&file.path);
    target.create_folders()?;
    Ok(if file.replaces { target.replace(&file.bytes) } else { target.create(&file.bytes) }?)
}

/// Saves several files. If one cannot be saved, the new ones before it are deleted again.
pub fn files(files: &[OutputFile]) -> Result<(), Diagnostics> {
    for (index, next) in files.iter().enumerate() {
        if let Err(faults) = file(next) {
            for saved in files[..index].iter().filter(|saved| !saved.replaces) {
                Target::new(&saved.path).discard();
            }
            return Err(faults);
        }
    }
    Ok(())
}

/// Refuses a path for the draft of a spec, so that nobody answers questions for a draft that cannot be saved.
///
/// With `force` a draft may replace a file, unless that is a frozen plan or one of the `data` files.
pub fn check_draft(path: &Path, data: &[impl AsRef<Path>], force: bool) -> Result<(), Diagnostics> {
    let target = Target::new(path);
    let is_data = data.iter().any(|file| Target::new(file.as_ref()).true_path() == target.true_path());
    let is_frozen = path.with_added_extension("lock").exists();
    if path.exists() && (!force || is_data || is_frozen) {
        return Err(SaveFault::Exists { name: target.name() }.into());
    }
    Ok(())
}

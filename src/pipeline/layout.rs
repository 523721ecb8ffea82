//! Lays out a spec, which need not be complete.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::Diagnostics;
use crate::files::{NamedFile, OutputFile};
use crate::format::format;
use crate::host::Host;
use crate::source::Source;
use crate::syntax::LARGEST_SPEC;

/// The text of a spec in the standard layout. Only a statement that cannot be read is a fault.
pub fn format_spec(text: &str) -> Result<String, Diagnostics> {
    format(&Source::new("spec", text))
}

/// What `elicitc fmt` saves in place of a spec. `None` if that is already in the standard layout.
pub fn format_file(host: impl Host + 'static, path: impl AsRef<Path>) -> Result<Option<OutputFile>, Diagnostics> {
    let file = NamedFile::at(Arc::new(host), path.as_ref());
    let bytes = file.read(LARGEST_SPEC)?;
    let source = file.decode(&bytes)?;
    let text = format(&source)?;
    if text == source.text() {
        return Ok(None);
    }
    // A byte order mark stays, since some Windows programs need it to recognise Unicode.
    let mark = if encoding_rs::Encoding::for_bom(&bytes).is_some() { "\u{FEFF}" } else { "" };
    Ok(Some(OutputFile { path: file.path, bytes: format!("{mark}{text}").into(), replaces: true }))
}

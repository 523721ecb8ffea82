//! Reading and writing YAML. No other module knows the library.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::source::{Source, Span};

/// Why some text is not the YAML that was expected.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct YamlError {
    pub message: String,
    pub span: Span,
}

pub fn read<T: DeserializeOwned>(source: &Source) -> Result<T, YamlError> {
    // `Y`, `N` and `no` are real signs, so only `true` and `false` are booleans.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(source.text(), options).map_err(|error| {
        // The library counts characters, and a span counts bytes.
        let characters = error.location().map_or(0, |location| location.span().offset() as usize);
        let start = source.text().char_indices().nth(characters).map_or(0, |(start, _)| start);
        YamlError { message: error.to_string(), span: (start..start).into() }
    })
}

pub fn write(value: &impl Serialize) -> String {
    // This fails only for keys that are not text, which none of the project's types has.
    serde_saphyr::to_string(value).unwrap_or_default()
}

//! The corrections file. Every later release must still open it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Corrections, Entry, Listed};
use crate::diagnostic::Diagnostic;
use crate::files::{self, NamedFile};
use crate::source::{Source, Span};
use crate::spec::Dimension;
use crate::strokes::Samples;
use crate::strokes::fault::StrokeFault;
use crate::yaml;

const FORMAT: u32 = 1;

/// In MiB.
const LARGEST_FILE: u64 = 64;

const HEADING: &str = "# Corrections to stroke clusters. `elicitc review` rewrites this file, and keeps no comments.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u32,
    #[serde(default)]
    clusters: Vec<Entry>,
}

impl Corrections {
    /// The corrections in a file, with its hash. `None` if there is no such file.
    pub fn open(
        file: &NamedFile,
        samples: &Samples,
        dimension: &Dimension,
    ) -> Result<Option<(Self, String)>, Diagnostic> {
        if !file.exists() {
            return Ok(None);
        }
        let bytes = file.read(LARGEST_FILE)?;
        Ok(Some((Self::parse(&file.decode(&bytes)?, samples, dimension)?, files::sha256(&bytes))))
    }

    pub fn parse(source: &Source, samples: &Samples, dimension: &Dimension) -> Result<Self, Diagnostic> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if source.text().trim().is_empty() {
            return Ok(Self::default());
        }
        let at = |fault, span| Diagnostic::new(fault).at(source, span, "");
        let stored = yaml::read::<Stored>(source);
        // A later format may have other fields, and then only its number can be read.
        if !matches!(stored, Ok(Stored { format: FORMAT, .. }))
            && let Ok(Version { format }) = yaml::read(source)
            && format > FORMAT
        {
            return Err(at(StrokeFault::LaterCorrections { format }, last_place_of("format", source)));
        }
        let Stored { format, clusters } =
            stored.map_err(|error| at(StrokeFault::BadCorrections { cause: error.message }, error.span))?;
        if format != FORMAT {
            let cause = format!("there is no format {format}");
            return Err(at(StrokeFault::BadCorrections { cause }, last_place_of("format", source)));
        }
        let corrections = Self::regrouped(clusters, samples, dimension);
        let mut seen = HashMap::new();
        for (entry, listed) in corrections.listed() {
            if *seen.entry(listed.identity(samples)).or_insert(entry) != entry {
                let Listed { participant, referent, sample, fingerprint } = listed.clone();
                let fault = StrokeFault::CorrectedTwice { participant, referent, sample };
                return Err(at(fault, last_place_of(&fingerprint, source)));
            }
        }
        Ok(corrections)
    }

    /// The text of the file.
    pub fn to_yaml(&self) -> String {
        HEADING.to_owned() + &yaml::write(&Stored { format: FORMAT, clusters: self.entries.clone() })
    }
}

fn last_place_of(text: &str, source: &Source) -> Span {
    source.text().rfind(text).map(|start| (start..start + text.len()).into()).unwrap_or_default()
}

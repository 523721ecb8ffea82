//! The arguments that commands share.

use std::path::PathBuf;
use std::time::Duration;

use elicitc::{Diagnostics, Study};

use super::bar::Bar;

// A spec, and where its data is.
#[derive(clap::Args)]
pub struct StudyArguments {
    /// The spec, a .study file
    pub spec: PathBuf,

    /// The folder at which the spec's paths start [default: the spec's folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl StudyArguments {
    pub fn open(&self) -> Result<Study, Diagnostics> {
        let study = Study::open(&self.spec)?;
        Ok(match &self.data_dir {
            Some(folder) => study.with_data_dir(folder),
            None => study,
        })
    }
}

// How long a command may take.
#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop after this long; `run` then reports the best vocabularies found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// The study under this limit, with a progress bar that lasts until the study is dropped.
    pub fn start(&self, study: Study) -> Study {
        let study = study.with_progress(Bar::new(self.time_limit));
        match self.time_limit {
            Some(limit) => study.with_time_limit(limit),
            None => study,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 30 or 0.5")
}

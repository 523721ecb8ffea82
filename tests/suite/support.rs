//! A folder in which a test runs the real binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A user's folder. It is removed when it is dropped.
pub struct Project(TempDir);

/// What one call of `elicitc` did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Adds a file, or replaces it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `elicitc`, ready to be started in this folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_elicitc"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn elicitc(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            output: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Runs `elicitc` in a shell that has first run `setup`, for example to limit the size of files.
    #[cfg(unix)]
    pub fn elicitc_after(&self, setup: &str, arguments: &[&str]) -> std::process::Output {
        let script = format!("{setup}; exec \"$0\" \"$@\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_elicitc")]).args(arguments).current_dir(self.0.path());
        shell.output().unwrap()
    }

    /// The JSON report of a spec.
    #[track_caller]
    pub fn report(&self, spec: &str) -> Value {
        self.elicitc(&["run", spec, "--format", "json"]).json()
    }
}

impl Ran {
    /// Standard output of a call that must succeed.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.output
    }

    /// Standard error of a call that must find a fault and print no result.
    #[track_caller]
    pub fn failed(self) -> String {
        assert_eq!((self.status, self.output.as_str()), (1, ""), "{}", self.errors);
        self.errors
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeded()).unwrap()
    }
}

/// A file of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file or folder of the published data sets. A test that calls this is `#[ignore = "needs ELICITC_DATA"]`.
pub fn published(path: &str) -> PathBuf {
    Path::new(&std::env::var("ELICITC_DATA").expect("ELICITC_DATA names the published data sets")).join(path)
}

/// The JSON report of a spec's text on one of the published data sets.
#[track_caller]
pub fn published_report(spec: &str, folder: &str) -> Value {
    let (project, folder) = (Project::new(), published(folder));
    project.write("published.study", spec);
    project.elicitc(&["run", "published.study", "--format", "json", "--data-dir", folder.to_str().unwrap()]).json()
}

/// The results of the one design of a case study in `specs/`, after a change to its text.
#[track_caller]
pub fn case_study(name: &str, change: impl Fn(String) -> String) -> Value {
    let spec = fs::read_to_string(repository(&format!("specs/{name}.study"))).unwrap();
    published_report(&change(spec), name)["designs"][0].take()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    let near = value.as_f64().is_some_and(|value| (value - expected).abs() <= tolerance);
    assert!(near, "{value} is not within {tolerance} of {expected}");
}

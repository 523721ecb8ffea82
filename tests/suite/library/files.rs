//! Both hosts find the same files for a path or a glob.

use elicitc::Study;

use super::memory;
use crate::support::Project;

const FILES: [&str; 9] =
    ["a.csv", "a[1].csv", "b/1.csv", "b/10.csv", "b/2.csv", "b/.hidden.csv", "b/~$1.csv", "b/c/3.csv", "d.csv/4.csv"];

/// The data files that a study finds, or else the path itself.
fn found(study: &Study, folder: &str) -> Vec<String> {
    let paths = study.inputs().unwrap().into_iter().map(|input| input.path);
    paths.map(|path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn globs_mean_the_same_in_memory_and_on_the_disk() {
    let (files, project) = (memory(&[]), Project::new());
    for name in FILES {
        files.insert(format!("[data]/{name}"), "");
        project.write(&format!("[data]/{name}"), "");
    }
    let folder = project.path("[data]");
    for (pattern, expected) in [
        ("*.csv", &["a.csv", "a[1].csv"][..]),
        ("a[1].csv", &["a[1].csv"]),
        ("b/*.csv", &["b/1.csv", "b/2.csv", "b/10.csv"]),
        ("b/[2-9].csv", &["b/2.csv"]),
        ("*/?.csv", &["b/1.csv", "b/2.csv", "d.csv/4.csv"]),
        ("*/c/3.csv", &["b/c/3.csv"]),
        ("b/**/?.csv", &["b/1.csv", "b/2.csv", "b/c/3.csv"]),
        ("**/**/3.csv", &["b/c/3.csv"]),
        ("b/c/../2.*", &["b/c/../2.csv"]),
        ("b/.hidden.csv", &["b/.hidden.csv"]),
        ("e/*.csv", &["e/*.csv"]),
        ("[.csv", &["[.csv"]),
    ] {
        let spec = format!("study A; dimension gesture; data \"{pattern}\"");
        let in_memory = Study::parse_in(files.clone(), &spec).unwrap().with_data_dir("[data]");
        assert_eq!(found(&in_memory, "[data]"), expected, "{pattern}");
        let on_disk = Study::parse(&spec).unwrap().with_data_dir(&folder);
        assert_eq!(found(&on_disk, folder.to_str().unwrap()), expected, "{pattern}");
    }
}

#[test]
fn a_file_in_memory_has_the_same_limits_and_suggestions() {
    let files = memory(&[("specs/lamp.study", "")]);
    files.insert("huge.study", vec![b' '; 100 << 20]);
    let fault = |path| Study::open_in(files.clone(), path).unwrap_err().to_string();
    assert!(fault("specs/lamb.study").contains("did you mean \"lamp.study\"?"));
    assert!(fault("huge.study").contains("elicitc::file::too_large"));
    assert!(fault("specs").contains("elicitc::file::unreadable"));
}

//! A study from its first draft to its report, with no file on the disk.

use std::path::Path;

use elicitc::draft::{self, Options};
use elicitc::results::PreregistrationStatus;
use elicitc::review::{Command, Edit};
use elicitc::{Format, Host, Memory, OutputFile, ProgramForm, Render, Request, Study, format_file};

use super::{TODAY, codes, memory, workbook};
use crate::support::Project;

const SPEC: &str = r#"study "Pen"
referents [Next, Stop]
dimension hand { values [left, right] }
dimension shape { cluster across referents; corrections "clusters.yaml" }
data "coding.xlsx"
data "logs/*.csv" { strokes shape }
sign [hand, shape]
analyze agreement
"#;

const CODING: &str = "participant,referent,hand\nP1,Next,right\nP1,Stop,left\nP2,Next,right\nP2,Stop,left\n\
                      P3,Next,left\nP3,Stop,left";

/// A line to the right for Next, and one downward for Stop.
fn strokes(participant: &str) -> String {
    let rows = ["Next,1,1,0,0", "Next,1,1,90,2", "Stop,1,1,0,0", "Stop,1,1,2,90"];
    "participant,referent,sample,stroke,x,y\n".to_owned() + &rows.map(|row| format!("{participant},{row}\n")).concat()
}

fn save(files: &Memory, file: &OutputFile) {
    assert!(file.replaces || files.kind(&file.path).is_none(), "{:?} would be lost", file.path);
    files.insert(&file.path, file.bytes.as_slice());
}

#[test]
fn a_study_with_a_workbook_strokes_and_a_lock_runs_from_memory() {
    let files = memory(&[("pen/pen.study", SPEC)]);
    let open = || Study::open_in(files.clone(), "pen/pen.study").unwrap();
    assert_eq!(open().examine().absent_files.len(), 2);
    let (frozen, _) = open().freeze().unwrap();
    save(&files, &frozen.file);
    assert!(String::from_utf8_lossy(&frozen.file.bytes).contains(TODAY));
    let (registration, _) = frozen.registration().unwrap().output(&Request::new(Format::Markdown)).unwrap();
    assert!(registration.text.unwrap().contains(&frozen.status.history[0].sha256));
    assert_eq!(codes(&open().freeze().unwrap_err()), ["elicitc::lock::already_frozen"]);

    files.insert("pen/coding.xlsx", workbook("Codes", CODING));
    for participant in ["P1", "P2", "P3"] {
        files.insert(format!("pen/logs/{participant}.csv"), strokes(participant));
    }
    let (mut review, _) = open().review(None).unwrap();
    assert_eq!((review.overview().samples.len(), review.state().clusters.len()), (6, 2));
    let cluster = review.state().clusters.iter().position(|it| it.members.iter().any(|member| member.0 == 0)).unwrap();
    let name = Command::Edit(Edit::Name { cluster, name: "dash".to_owned() });
    let saved = review.perform(0, &name, |file| {
        save(&files, file);
        Ok(())
    });
    assert_eq!(saved, Ok(()));

    let (results, _) = open().run().unwrap();
    assert_eq!(results.preregistration.status, PreregistrationStatus::AsFrozen);
    let next = &results.designs[0].vocabulary[0].signs[0];
    assert!(next.sign.to_string().contains("right") && next.sign.to_string().contains("dash"), "{next:?}");
    assert_eq!(results.designs[0].guessability, (2.0 / 3.0 + 1.0) / 2.0);
    assert_eq!(open().explain("Next", None).unwrap().0.rivals.len(), 1);
    assert!(open().emit(ProgramForm::Paper, None).unwrap().0.contains("Maximize"));

    files.insert("pen/pen.study", format!("{SPEC}support 3\n"));
    assert_eq!(open().verify().unwrap().deviations.len(), 1);
    assert!(open().as_frozen().unwrap().is_none());
    assert_eq!(codes(&open().amend(" ").unwrap_err()), ["elicitc::library::no_reason"]);
    save(&files, &open().amend("All must agree").unwrap().0.file);
    let (results, _) = open().run().unwrap();
    assert_eq!(results.designs[0].guessability, 0.5);

    // The command line gives the same bytes for the same files.
    let project = Project::new();
    let logs = ["logs/P1.csv", "logs/P2.csv", "logs/P3.csv"];
    for name in ["pen.study", "pen.study.lock", "coding.xlsx", "clusters.yaml"].iter().chain(&logs) {
        project.write(name, files.read(&Path::new("pen").join(name), u64::MAX).unwrap());
    }
    assert_eq!(results.render(Format::Json), project.elicitc(&["run", "pen.study", "--format", "json"]).succeeded());
}

#[test]
fn a_draft_from_memory_names_its_data_from_its_own_folder() {
    let files = memory(&[]);
    files.insert("data/coding.xlsx", workbook("Codes", CODING));
    let out = Path::new("specs/pen.study");
    let draft = draft::draft(files.clone(), &["data/coding.xlsx".into()], Some(out), &Options::default(), &()).unwrap();
    assert!(draft.text.contains("data \"../data/coding.xlsx\""), "{}", draft.text);
    files.insert(out, draft.text);
    assert_eq!(Study::open_in(files, out).unwrap().run().unwrap().0.participants, Some(3));
}

#[test]
fn simulated_data_and_a_formatted_spec_are_values() {
    let files = memory(&[("a.study", "study   A\nreferents [On, Off]\ndimension gesture\ndata \"rehearsal/a.csv\"\n")]);
    let study = Study::open_in(files.clone(), "a.study").unwrap();
    let (simulated, _) = study.simulate(Some(7)).unwrap();
    let formatted = format_file(files.clone(), "a.study").unwrap().unwrap();
    assert_eq!(files.list(Path::new("")).unwrap(), ["a.study"]);

    save(&files, &simulated.files[0]);
    let (results, _) = study.run().unwrap();
    assert_eq!((results.participants, results.data.simulated), (Some(7), true));
    save(&files, &formatted);
    assert_eq!(format_file(files, "a.study").unwrap(), None);
}

#[test]
fn a_spec_that_was_given_as_text_has_no_lock() {
    let files = memory(&[(".lock", "another program's"), ("spec.lock", "another program's")]);
    let study = Study::parse_in(files, "study A; referents [On]; dimension gesture").unwrap();
    for faults in [study.verify().unwrap_err(), study.freeze().unwrap_err(), study.amend("why").unwrap_err()] {
        assert_eq!(codes(&faults), ["elicitc::library::no_spec_file"]);
    }
}

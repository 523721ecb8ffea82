//! Diagnostics as data.

use elicitc::editor::{Document, Level};
use elicitc::{Severity, Study};
use serde_json::json;

use super::{memory, workbook};

const SPEC: &str = "study A\ndimension gesture { values [tap, swipe] }\n";
const TABLE: &str = "participant,referent,gesture\nP1,Öffnen,tap\nP2,Öffnen,tapp\n";

#[test]
fn a_fault_in_a_spec_has_its_line_and_column() {
    let faults = Study::parse("study A\r\ndimension größe; sign größen\r\n").unwrap_err();
    assert_eq!(faults.iter().next().unwrap().severity(), Severity::Error);
    insta::assert_snapshot!(serde_json::to_string_pretty(&faults).unwrap());
}

#[test]
fn a_fault_in_a_table_has_its_cell() {
    let files = memory(&[("a.csv", TABLE)]);
    files.insert("a.xlsx", workbook("Codes", TABLE));
    for (file, sheet) in [("a.csv", None), ("a.xlsx", Some("Codes"))] {
        let faults = Study::parse_in(files.clone(), &format!("{SPEC}data \"{file}\"")).unwrap().check();
        let place = &json!(faults)[0]["places"][0];
        assert_eq!(json!([place["file"], place["sheet"], place["line"], place["cell"]]), json!([file, sheet, 3, "C3"]));
    }
}

#[test]
fn an_editor_takes_findings_only_for_the_text_that_they_are_about() {
    let text = format!("{SPEC}data \"a.csv\"");
    let mut document = Document::new(memory(&[("a.csv", TABLE)]), None, &text);
    let outdated = document.survey().unwrap().run(());
    document.set_text(&format!("\n{text}"));
    assert!(!document.accept(outdated) && document.underlines().is_empty());

    assert!(document.accept(document.survey().unwrap().run(())));
    let [underline] = &document.underlines()[..] else { panic!("{:?}", document.underlines()) };
    assert_eq!((underline.level, underline.diagnostic.places()[0].cell.as_deref()), (Level::Error, Some("C3")));
    assert!(document.survey().is_none());
}

#[test]
fn an_editor_shows_a_damaged_lock_as_check_does() {
    let document = Document::new(memory(&[("a.study.lock", "")]), Some("a.study".as_ref()), SPEC);
    assert_eq!(document.underlines()[0].diagnostic.code(), "elicitc::lock::empty");
}

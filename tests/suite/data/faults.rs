//! What is wrong or ambiguous gets a message that names the cause and the place.

use insta::assert_snapshot;

use super::{CLEAN, MATRIX, codes, run, run_on};

const HEADER: &str = "participant,referent,gesture\n";
const BY_REFERENT: &str = "{ rows referents; cells gesture }";

#[test]
fn each_fault_of_a_file_has_its_code() {
    let long = |rows: &str| format!("{CLEAN}{rows}");
    let counts = |rows: &str| format!("gesture,Next,Undo\ntap,1,2\n{rows}");
    let bare = "{ columns [participant, referent, gesture] }";
    let cases = [
        (String::new(), "", "no_rows"),
        (HEADER.to_owned(), "", "no_rows"),
        (long("P4,Next,tap,twice\n"), "", "ragged_row"),
        (long("P4,Next\n"), "", "ragged_row"),
        (format!("{HEADER}1,P1,Next,tap\n2,P2,Next,tap\n"), "", "short_header"),
        (long("P4,Next,\"tap\nP5,Next,tap\n"), "", "unclosed_quote"),
        (long("P4,Next,\"tap\nP5,Next,tap\nP6,Next,tap\"\n"), "", "unclosed_quote"),
        (long("P4,Next,\"tap\nP5,Next,\"tap, slow\"\n"), "", "unclosed_quote"),
        (long(HEADER), "", "repeated_header"),
        (CLEAN.to_owned(), bare, "repeated_header"),
        (CLEAN.replace(HEADER, "Subject,Task,Code\n"), bare, "summary"),
        (CLEAN.replace(HEADER, "Subject,Task,Code\n").replace("P1", "Ann").replace("P2", "Bo"), bare, "stray_row"),
        (CLEAN.to_owned(), "{ columns [participant, gesture] }", "wrong_layout"),
        (long(",Next,tap\n"), "", "unnamed_row"),
        (long("P4,Next,#REF!\n"), "", "error_value"),
        (long("P1,Next,tap\n"), "", "repeated_proposal"),
        (long("P1,Redo,\n"), "", "no_respondents"),
        (format!("{HEADER}P1,Next,\n"), "", "no_proposals"),
        (CLEAN.replace("gesture", "gestures"), "", "missing_column"),
        ("participant,referent,gesture,Gesture\n1,a,b,c".to_owned(), "", "repeated_column"),
        (CLEAN.to_owned(), "; dimension hand; sign gesture", "missing_dimension"),
        (CLEAN.to_owned(), "; referents [Next, Undo]", "unknown_referent"),
        (CLEAN.to_owned(), "; referents [Next, Undo, \"Déjà vu\", Redo]", "no_respondents"),
        (CLEAN.to_owned(), "; referents undo [Next]", "set_is_referent"),
        (CLEAN.to_owned(), "; exclude participants P02", "unknown_participant"),
        (CLEAN.to_owned(), "; exclude participants 2", "unknown_participant"),
        (CLEAN.to_owned(), "{ separator \";;\" }", "wrong_setting"),
        (CLEAN.to_owned(), "{ encoding ansi-ish }", "wrong_setting"),
        (format!("{HEADER}1,a,b\n1,c,d"), "{ attribute hand = gesture }", "conflict"),
        (format!("{MATRIX}Total,3,3,3\n"), BY_REFERENT, "summary"),
        (format!("{MATRIX},3,3,3\n"), BY_REFERENT, "unnamed_row"),
        (MATRIX.replace("P2", "p1"), BY_REFERENT, "repeated_column"),
        (MATRIX.replace("P2", ""), BY_REFERENT, "unnamed_column"),
        (MATRIX.replace("P3", "Agreement"), BY_REFERENT, "ambiguous_column"),
        (MATRIX.to_owned(), "{ rows referents; column gesture = \"key{participant}\" }", "missing_column"),
        (
            "hand,g1,g2,id\nleft,a,b,1\nleft,a,c,2".to_owned(),
            "{ rows participants; column gesture = \"g{referent}\" }",
            "missing_column",
        ),
        (counts("wave,0.5,1\n"), "{ rows signs }", "not_a_count"),
        (counts("wave,1.000,1\n"), "{ rows signs }", "not_a_count"),
        (counts("wave,-1,1\n"), "{ rows signs }", "not_a_count"),
        (counts("Total,1,2\n"), "{ rows signs }", "summary"),
        (counts("wave,4000000000,4000000000\n"), "{ rows signs }", "too_large"),
        (",".repeat(70_000) + "x", "", "too_large"),
    ];
    for (text, rest, code) in cases {
        let errors = run_on("a.csv", text, rest).failed();
        assert_eq!(codes(&errors), [code], "{errors}");
    }
    for (name, text) in [
        ("a.json", "{\"rows\": []}"),
        ("a.json", "[{\"a\": 1, \"A\": 2}]"),
        ("a.yaml", "- [1]"),
        ("a.xlsx", "PK\x03\x04"),
    ] {
        assert_eq!(codes(&run_on(name, text, "").failed()), ["malformed"], "{text}");
    }
    assert_eq!(codes(&run("dimension gesture", &[], "json").failed()), ["no_data"]);
}

#[test]
fn every_fault_comes_in_one_run_and_none_follows_from_another() {
    let spec =
        "referents [Open, Close]\ndimension place { values [palm, forearm] }\ndimension touch\nsign [place, touch]
data \"places.csv\" { rows referents; cells place }\ndata \"touches.csv\" { rows referents; cells touch }";
    let places = b"Task,P1,P2,P3\nOpen,palm,palm,fore arm\nClsoe,palm,palm,palm\n";
    let touches = b"Task,P1,P2,P3\nOpen,tap,tap\nClose,tap,tap,tap\n";
    assert_snapshot!(run(spec, &[("places.csv", places), ("touches.csv", touches)], "text").failed());
}

#[test]
fn a_file_full_of_faults_stops_the_run() {
    let ragged = format!("{HEADER}{}", "P9,Next\n".repeat(300));
    let files = [("a.csv", CLEAN.as_bytes()), ("b.csv", ragged.as_bytes())];
    assert_eq!(codes(&run("dimension gesture; data \"*.csv\"", &files, "json").failed()), ["ragged_row"; 50]);
}

#[test]
fn a_repeated_proposal_shows_both_rows_and_how_they_differ() {
    let text = "participant,referent,gesture,session\nP1,Next,tap,1\nP2,Next,tap,1\np1,next,tap,2\n";
    assert_snapshot!(run_on("a.csv", text, "").failed());
}

#[test]
fn joined_files_must_fit() {
    let spec = "dimension place; dimension touch; sign [place, touch]; data \"a.csv\"; data \"b.csv\"; proposals all";
    let joined = |a: &str, b: &str| {
        let [a, b] = [a, b].map(|rest| format!("participant,referent,{rest}"));
        run(spec, &[("a.csv", a.as_bytes()), ("b.csv", b.as_bytes())], "json")
    };
    assert_snapshot!(joined("place\n1,Open,palm\n2,Open,arm\n1,Close,arm", "touch\n1,Open,tap\n1,Clsoe,tap").failed());
    let twice = "place\n1,Open,palm\n1,Open,arm";
    assert_eq!(codes(&joined(twice, "touch\n1,Open,tap\n1,Open,rub").failed()), ["both_repeat"]);
    assert_eq!(codes(&joined("place\n1,Open,palm", "touch,place\n1,Open,tap,arm").failed()), ["conflict"]);
    assert_eq!(joined(twice, "touch\n1,Open,tap").json()["designs"][0]["signs"], 2);

    let files: [(_, &[u8]); 2] = [("a.csv", CLEAN.as_bytes()), ("b.csv", b"gesture,Next\ntap,2")];
    let errors = run("dimension gesture; data \"a.csv\"; data \"b.csv\" { rows signs }", &files, "json").failed();
    assert_eq!(codes(&errors), ["counts_joined"]);
}

#[test]
fn what_matches_nothing_is_pointed_out() {
    let spec =
        "dimension gesture { merge swiep into wave }\ndata \"a.csv\"\nignore referents Nxet\nexclude participants P9
keep where gesture != ecart\nrecode gesture to x where gesture = 7 and gesture = swipe";
    let ran = run(spec, &[("a.csv", CLEAN.as_bytes())], "json");
    assert_eq!(ran.status, 0);
    assert_snapshot!(ran.errors);
}

#[test]
fn similar_spellings_are_pointed_out_and_not_merged() {
    let values = ["swipe left", "swipe left", "swipe left", "swipe-left", "swpie left", "key a", "key b", "-1", "1"];
    let rows: String = values.iter().enumerate().map(|(who, value)| format!("P{who},Back,{value}\n")).collect();
    let ran = run_on("a.csv", format!("{HEADER}{rows}P01,Back,1\n"), "");
    assert_snapshot!(ran.errors);
    assert_eq!(ran.json()["designs"][0]["signs"], 7);
}

#[test]
fn a_participant_whom_the_attribute_file_lacks_is_pointed_out() {
    let spec = "dimension gesture; data \"a.csv\"; data \"b.csv\" { rows participants; attribute hand = Hand }";
    let ran = run(spec, &[("a.csv", CLEAN.as_bytes()), ("b.csv", b"Id,Hand\nP1,left\nP2,\n")], "json");
    assert_eq!((ran.status, codes(&ran.errors)), (0, vec!["missing_attribute"]));
}

#[test]
fn no_table_counts_twice() {
    let counts: &[u8] = b"gesture,Stop,Go\ntap,3,1\nwave,0,2\n";
    let spec = "dimension gesture\ndata \"*.csv\" { rows signs }";
    let copied = super::run(spec, &[("a.csv", counts), ("a copy.csv", counts)], "json");
    assert_eq!(codes(&copied.failed()), ["read_twice"]);
    assert_eq!(codes(&run_on("a.csv", CLEAN, "\ndata \"*.csv\"\nproposals all").failed()), ["read_twice"]);

    let two_columns = "participant,referent,first,second\nP1,Next,tap,wave\n";
    let rest = "{ column gesture = \"first\" }\ndata \"a.csv\" { column gesture = second }\nproposals all";
    assert_eq!(super::tally(&run_on("a.csv", two_columns, rest).json(), 0, "gesture"), "tap 1, wave 1");
}

#[test]
fn a_column_of_agreement_rates_is_no_participant() {
    let table = "Task,Ada,Bo,Agreement rate\nNext,tap,tap,1\nUndo,tap,wave,0\n";
    assert_eq!(codes(&run_on("a.csv", table, "{ rows referents; cells gesture }").failed()), ["summary"]);
}

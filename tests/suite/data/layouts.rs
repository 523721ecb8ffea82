//! Every layout, and several files at once.

use super::{CLEAN, MATRIX, clean, codes, findings, run, run_on, tally};
use crate::support::assert_near;

const BY_PARTICIPANT: &str =
    "Who,Next,Déjà vu,Undo\nP1,swipe,\"circle, slow\",7\nP2,swipe,écart,7\nP3,7,\"circle, slow\",swipe";

#[test]
fn every_layout_gives_the_same_result() {
    let renamed = CLEAN.replace("participant,referent,gesture", "Subject,Task,Code");
    let layouts = [
        (renamed.as_str(), "{ column participant = subject; column referent = Task; column gesture = Code }"),
        (CLEAN.split_once('\n').unwrap().1, "{ columns [participant, referent, gesture] }"),
        (MATRIX, "{ rows referents; cells gesture }"),
        (BY_PARTICIPANT, "{ rows participants; cells gesture }"),
        (&MATRIX.replace(",P", ",Gesture of P"), "{ rows referents; column gesture = \"gesture of {participant}\" }"),
        (
            &BY_PARTICIPANT.replacen("Next,Déjà vu,Undo", "Next_g,Déjà vu_g,Undo_G", 1),
            "{ rows participants; column gesture = \"{referent}_g\" }",
        ),
        (
            &MATRIX
                .replace("Task", ",referent")
                .replace("\nN", "\n0,N")
                .replace("\nD", "\n1,D")
                .replace("\nU", "\n2,U"),
            "{ rows referents; cells gesture }",
        ),
    ];
    for (text, layout) in layouts {
        assert_eq!(findings(run_on("a.csv", text, layout)), clean(), "{layout}");
    }
}

#[test]
fn the_files_of_a_glob_follow_each_other() {
    let (first, second) = CLEAN.split_at(CLEAN.find("P3").unwrap());
    let second = format!("participant,referent,gesture\n{second}");
    let files = [("site/1.csv", first.as_bytes()), ("site/2.csv", second.as_bytes())];
    for data in ["data \"site/*.csv\"", "data \"site/2.csv\"; data \"site/1.csv\""] {
        assert_eq!(findings(run(&format!("analyze agreement; dimension gesture; {data}"), &files, "json")), clean());
    }
}

#[test]
fn files_are_joined_by_name() {
    let spec = "dimension place; dimension touch; sign [place, touch]
        data \"places.csv\" { rows referents; cells place }
        data \"touches.csv\" { rows participants; cells touch }";
    let places = b"Task,P1,P2,P3\nOpen,palm,palm,wrist\nClose,arm,wrist,wrist";
    let touches = b"Who,close,open\np3,pinch,slide\np2,pinch,tap\np1,tap,tap";
    let report = run(spec, &[("places.csv", places), ("touches.csv", touches)], "json").json();
    let signs = report["designs"][0]["vocabulary"].as_array().unwrap().iter().map(|it| &it["signs"][0]);
    let signs: Vec<String> = signs.map(|it| format!("{} {}", it["sign"], it["count"])).collect();
    assert_eq!(signs, [r#"{"place":"wrist","touch":"pinch"} 2"#, r#"{"place":"palm","touch":"tap"} 2"#]);
}

#[test]
fn a_pattern_leaves_out_the_columns_that_only_look_like_it() {
    let text = "Task,key1,keynote1,key2,keynote2,key2_ease,key1_ease\nSave,S,quick,S,slow,5,4\n";
    let layout = "{ rows referents; column gesture = \"key{participant}\" }";
    let ran = run_on("a.csv", text, layout);
    assert_eq!(codes(&ran.errors), ["skipped_columns"]);
    assert_eq!(tally(&ran.json(), 0, "gesture"), "S 2");

    for odd in ["keyboard", "key2b"] {
        let text = format!("Task,key1,key2,key3,{odd}\nSave,S,S,S,other\n");
        assert_eq!(codes(&run_on("a.csv", text, layout).failed()), ["ambiguous_column"]);
    }
}

#[test]
fn the_more_exact_of_two_patterns_gets_the_column() {
    let spec = "dimension key; dimension note; sign key
        data \"a.csv\" { rows referents; column key = \"key{participant}\"; column note = \"keynote{participant}\" }";
    let report = run(spec, &[("a.csv", b"Task,key1,keynote1,key2,keynote2\nSave,S,quick,S,slow\n")], "json").json();
    assert_eq!([tally(&report, 0, "key"), tally(&report, 0, "note")], ["S 2", "quick 1, slow 1"]);
}

#[test]
fn counts_give_the_vocabulary_and_agreement_of_the_proposals() {
    let counts = "Sign,Next,Déjà vu,Undo\nswipe,2,,1\n\"circle, slow\",0,2,0\nécart,0,1.0,0\n7,1,0,2\nunused,0,0,0\n";
    let (report, clean) = (run_on("a.csv", counts, "{ rows signs }").json(), clean());
    let (design, expected) = (&report["designs"][0], &clean[2][0]);
    assert!(report["participants"].is_null());
    assert_eq!([&design["signs"], &design["vocabulary"]], [&expected["signs"], &expected["vocabulary"]]);
    assert_near(&design["agreement"]["overall"]["AR"]["estimate"], 1.0 / 3.0, 1e-12);
}

#[test]
fn counts_with_merged_and_unguessed_values_give_every_estimate_and_no_interval() {
    let spec = "analyze agreement; compare referents [Next] with others\n\
                dimension gesture { merge flick into swipe; unguessed [none] }\ndata \"a.csv\"";
    let proposals = "Task,P1,P2,P3,P4,P5\nNext,swipe,flick,swipe,none,none\nUndo,tap,swipe,tap,none,";
    let counts = "Sign,Next,Undo\nswipe,2,1\nnone,2,1\ntap,0,2\nflick,1,0";
    let [of_proposals, of_counts] = [(proposals, "rows referents; cells gesture"), (counts, "rows signs")]
        .map(|(text, layout)| run(&format!("{spec} {{ {layout} }}"), &[("a.csv", text.as_bytes())], "json").json());
    let (design, expected) = (&of_counts["designs"][0], &of_proposals["designs"][0]);
    assert_eq!([&design["vocabulary"], &design["taxonomy"]], [&expected["vocabulary"], &expected["taxonomy"]]);
    assert_near(&design["agreement"]["overall"]["AR"]["estimate"], (3.0 / 10.0 + 1.0 / 6.0) / 2.0, 1e-12);
    for part in ["/agreement/overall", "/agreement/referents/0", "/agreement/referents/1", "/comparisons/0"] {
        for (name, figure) in expected.pointer(part).unwrap().as_object().unwrap() {
            let found = &design.pointer(part).unwrap()[name];
            if let Some(estimate) = figure["estimate"].as_f64() {
                assert_near(&found["estimate"], estimate, 1e-12);
                assert!(found["low"].is_null(), "{part} {name}");
            } else {
                assert_eq!(found, figure, "{part} {name}");
            }
        }
    }
}

#[test]
fn attributes_come_from_a_column_or_a_file() {
    let rows = (1..=4).flat_map(|who| ["A", "B"].map(|what| (who, what)));
    let hand = |who| if who < 3 { "left" } else { "right" };
    let text: String =
        rows.map(|(who, what)| format!("{who},{what},{},{}\n", if who < 4 { what } else { "x" }, hand(who))).collect();
    let text = format!("participant,referent,gesture,Hand\n{text}");
    let files: [(_, &[u8]); 2] = [("a.csv", text.as_bytes()), ("b.csv", b"Id,Hand\n4,Right\n3,right\n2,left\n1,left")];
    let comparisons = ["{ attribute hand = Hand }", "; data \"b.csv\" { rows participants; attribute hand = Hand }"]
        .map(|rest| {
            let spec = format!("dimension gesture; compare participants by hand; data \"a.csv\" {rest}");
            run(&spec, &files, "json").json()["designs"][0]["comparisons"].to_string().to_lowercase()
        });
    assert!(comparisons[0].contains("left") && comparisons[0].contains("right"), "{}", comparisons[0]);
    assert_eq!(comparisons[0], comparisons[1]);
}

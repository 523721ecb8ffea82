//! The coding rules, and the account of what they did.

use serde_json::{Value, json};

use super::{codes, run, tally};
use crate::support::{Ran, assert_near};

/// One proposal a row, each by another participant for one referent.
fn coded(spec: &str, header: &str, rows: &[&str]) -> Ran {
    let rows: String = rows.iter().enumerate().map(|(who, row)| format!("P{who},Open,{row}\n")).collect();
    let text = format!("participant,referent,{header}\n{rows}");
    run(&format!("data \"a.csv\"\n{spec}"), &[("a.csv", text.as_bytes())], "json")
}

fn account(report: &Value, design: usize) -> [u64; 5] {
    ["not_kept", "missing", "repeated", "analysed", "unguessed"]
        .map(|it| report["data"]["designs"][design][it].as_u64().unwrap())
}

#[test]
fn spellings_are_folded_sorted_and_merged() {
    let spec = "dimension place { unordered \"+\"; merge [\"arm + hand\", limb] into Arm }";
    let report = coded(spec, "place", &["Palm", "palm", "palm", "hand+arm", "LIMB", "a+b", "b + a", "a+b"]).json();
    assert_eq!(tally(&report, 0, "place"), "a+b 3, palm 3, Arm 2");
    let palm = json!([{ "text": "palm", "cells": 2 }, { "text": "Palm", "cells": 1 }]);
    assert_eq!(report["data"]["folded"][2], json!({ "column": "place", "name": "palm", "spellings": palm }));
    assert_eq!(tally(&coded("dimension key { case sensitive }", "key", &["a", "A", "a"]).json(), 0, "key"), "a 2, A 1");
}

#[test]
fn a_missing_proposal_leaves_the_denominator_and_an_unguessed_one_stays() {
    let spec = "dimension gesture { missing \"video lost\"; unguessed none }";
    let report = coded(spec, "gesture", &["tap", "", "NA", "n/a", "#N/A", "Video lost", "none", "none"]).json();
    assert_eq!(account(&report, 0), [0, 5, 0, 3, 2]);
    assert_near(&report["designs"][0]["guessability"], 1.0 / 3.0, 1e-12);
    assert_eq!((&report["participants"], &report["designs"][0]["signs"]), (&3.into(), &1.into()));
}

#[test]
fn a_listed_value_is_never_missing() {
    let report = coded("dimension gesture { values [NA, tap] }", "gesture", &["NA", "tap", ""]).json();
    assert_eq!(tally(&report, 0, "gesture"), "NA 1, tap 1");
    let report = coded("dimension gesture { unordered \"/\" }", "gesture", &["N/A", "tap"]).json();
    assert_eq!(account(&report, 0), [0, 1, 0, 1, 0]);
}

#[test]
fn a_partly_empty_sign_needs_a_ruling() {
    let run = |block| {
        coded(
            &format!("dimension kind; dimension way {block}; sign [kind, way]"),
            "kind,way",
            &["tap,", "swipe,up", ","],
        )
    };
    assert_eq!(codes(&run("").failed()), ["partial_sign"]);
    assert_eq!(account(&run("{ missing \"\" }").json(), 0), [0, 2, 0, 1, 0]);
    assert_eq!(account(&run("{ values [up, \"\"] }").json(), 0), [0, 1, 0, 2, 0]);
}

#[test]
fn each_recode_sees_those_before_it_and_the_codebook_comes_last() {
    let spec = "dimension kind { values [slide, stroke, tap] }; dimension place; sign kind
        recode kind to slide where kind matches \"slide-*\"
        recode kind to stroke where kind = slide and place != palm";
    let report = coded(spec, "kind,place", &["slide-up,palm", "slide-down,arm", "tap,arm", "slide-up,"]).json();
    assert_eq!(tally(&report, 0, "kind"), "stroke 2, slide 1, tap 1");
    assert_eq!(codes(&coded(spec, "kind,place", &["slide-up,arm", "slid,palm"]).failed()), ["unknown_value"]);
}

#[test]
fn no_recode_makes_a_sign_of_a_missing_proposal() {
    let report = coded("dimension kind; recode kind to other where kind != tap", "kind", &["tap", "wave", ""]).json();
    assert_eq!((tally(&report, 0, "kind").as_str(), account(&report, 0)), ("other 1, tap 1", [0, 1, 0, 2, 0]));
}

#[test]
fn a_dimension_may_come_from_recodes_alone() {
    let spec = "dimension kind { unguessed none }; dimension family; sign family
        recode family to touch where kind in [tap, hold]";
    let report = coded(spec, "kind", &["tap", "hold", "", "none"]).json();
    assert_eq!((tally(&report, 0, "family").as_str(), account(&report, 0)), ("touch 2", [0, 1, 0, 3, 1]));
    assert_eq!(codes(&coded(spec, "kind", &["tap", "hold", "none", "wave"]).failed()), ["not_recoded"]);
}

const REPEATED: &[u8] = b"participant,referent,gesture,posture
P1,Open,,sitting\nP1,Open,tap,sitting\nP1,Open,wave,standing\nP1,Open,tap,lying\nP2,Open,wave,sitting\n";

#[test]
fn repeated_proposals_are_chosen_among_or_share_a_vote() {
    let report = |rule| {
        let spec = format!("dimension gesture; dimension posture; sign gesture; data \"a.csv\"; {rule}");
        run(&spec, &[("a.csv", REPEATED)], "json").json()
    };
    let (kept, first, all) =
        (report("keep where posture = sitting"), report("proposals first"), report("proposals all"));
    assert_eq!([&kept, &first, &all].map(|it| account(it, 0)), [[2, 1, 0, 2, 0], [0, 1, 2, 2, 0], [0, 1, 0, 4, 0]]);
    assert_eq!(tally(&first, 0, "gesture"), "tap 1, wave 1");
    // P2's whole vote and a third of P1's, of two votes.
    assert_near(&all["designs"][0]["guessability"], 2.0 / 3.0, 1e-9);
}

#[test]
fn referents_are_renamed_and_may_differ_in_case() {
    let names = |spec: &str| {
        let text = b"participant,referent,gesture\n1,x,a\n2,X,b\n1,2,c\n";
        let report = run(&format!("dimension gesture; data \"a.csv\"; {spec}"), &[("a.csv", text)], "json").json();
        report["designs"][0]["vocabulary"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["referent"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("referents [x as Cross, 2 as Two]"), ["Cross", "Two"]);
    assert_eq!(names("case sensitive referents"), ["2", "X", "x"]);
}

#[test]
fn the_report_accounts_for_every_proposal() {
    let spec = "dimension gesture { unguessed none }; dimension posture; sign gesture; data \"a.csv\"
        ignore referents Practice; exclude participants P7 because \"camera failed\"; proposals first
        design everyone {}; design seated { keep where posture = sitting }";
    let rows = "P1,Practice,tap,sitting\nP7,Open,tap,sitting\nP7,Practice,tap,sitting\nP3,Open,Tap,sitting\nP4,Open,none,sitting\nP5,Open,tap,lying\n";
    let text = [REPEATED, rows.as_bytes()].concat();
    let report = run(spec, &[("a.csv", &text)], "markdown").succeeded();
    let section = report.split("\n## ").find(|section| section.starts_with("Data\n")).unwrap();
    insta::assert_snapshot!(section);
}

/// The learning curve follows the order of recruitment, so it shows that order.
fn curve(dates: Option<[&str; 5]>, gestures: [&str; 5]) -> Ran {
    let rows = (0..5).map(|who| format!("P{who},Open,{},{}\n", gestures[who], dates.map_or("", |dates| dates[who])));
    let text = format!("participant,referent,gesture,date\n{}", rows.collect::<String>());
    let order = if dates.is_some() { "order participants by date" } else { "" };
    let spec =
        format!("dimension gesture; data \"a.csv\" {{ attribute date = date }}; analyze learning-curve; {order}");
    run(&spec, &[("a.csv", text.as_bytes())], "json")
}

#[test]
fn participants_are_ordered_by_numbers_or_dates() {
    let training = |ran: Ran| ran.json()["designs"][0]["learning_curve"][0]["training"].clone();
    let gestures = ["a", "b", "c", "c", "c"];
    assert_near(&training(curve(None, gestures)), 1.0 / 3.0, 1e-9);
    for dates in [
        ["100", "20", "9.5", "-1", "3"],
        ["2024-10-01", "2024-03-02 14:30", "2024-03-02T09:00:00", "2024-2-1", "2023-12-31"],
        ["01/12/2024", "02/11/2024", "25/03/2024", "04/03/2024", "05/03/2024"],
        [
            "2024/02/01 1:05:03 PM",
            "2024/02/01 12:30:00 PM",
            "2024/02/01 9:15:00 AM",
            "2024/02/01 12:10:00 AM",
            "2024/02/01 11:00",
        ],
        ["2/13/24 9:00 a.m. GMT-5", "2/13/24 1:30 pm GMT", "2/13/24 2:00 PM GMT+1", "2/13/24 8:00", "2/12/24 23:00"],
        ["2024-03-02T12:00Z", "2024-03-02T11:00Z", "2024-03-02T15:00+08:00", "2024-03-01T00:00Z", "2024-03-01T00:00Z"],
    ] {
        assert_near(&training(curve(Some(dates), gestures)), 1.0, 1e-9);
    }
    for dates in [
        ["01/02/2024", "02/01/2024", "03/03/2024", "04/04/2024", "05/05/2024"],
        ["1", "2", "", "4", "5"],
        ["1", "2", "3", "4", "March"],
    ] {
        assert_eq!(codes(&curve(Some(dates), gestures).failed()), ["unordered"]);
    }
}

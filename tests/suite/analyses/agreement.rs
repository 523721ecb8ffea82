//! Agreement indices, and comparisons of them.

use serde_json::Value;

use super::{design, run};
use crate::support::{Project, assert_near};

fn agreement(table: &str) -> Value {
    design(table, "analyze agreement")["agreement"].take()
}

/// The nominal example of Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011), which has gaps.
#[test]
fn alpha_is_right_with_missing_answers() {
    let table = "1,1,1,,1\n2,2,2,3,2\n3,3,3,3,3\n4,3,3,3,3\n5,2,2,2,2\n6,1,2,3,4\n7,4,4,4,4\n8,1,1,2,1\n9,2,2,2,2\n10,,5,5,5\n11,,,1,1\n12,,3,,";
    let found = agreement(table);
    assert_near(&found["overall"]["krippendorff_alpha"]["estimate"], 0.743, 0.0005);
    // Eight of the eleven referents with two respondents agree fully, and two of them by half.
    assert_near(&found["overall"]["AR"]["estimate"], 9.0 / 11.0, 1e-12);
    assert!(found["referents"][11]["AR"].is_null());
}

#[test]
fn every_index_of_a_small_study() {
    let found = agreement("A,x,x,x,y\nB,y,y,z,z");
    let chance = (9.0 + 9.0 + 4.0) / 64.0;
    let rate = (3.0 / 6.0 + 2.0 / 6.0) / 2.0;
    let expected = [
        ("A", (10.0 / 16.0 + 8.0 / 16.0) / 2.0),
        ("AR", rate),
        ("fleiss_kappa", (rate - chance) / (1.0 - chance)),
        ("krippendorff_alpha", (rate - 14.0 / 56.0) / (1.0 - 14.0 / 56.0)),
        ("brennan_prediger", (rate - 1.0 / 3.0) / (2.0 / 3.0)),
    ];
    for (index, value) in expected {
        assert_near(&found["overall"][index]["estimate"], value, 1e-12);
    }
    assert_near(&found["overall"]["chance"], chance, 1e-12);
    assert_eq!(
        [&found["referents"][0]["max_consensus"], &found["referents"][0]["consensus_distinct_ratio"]],
        [0.75, 0.5]
    );
    // Of the 9 pairs in which the first proposed y, the second did so too in 2.
    assert_near(&found["signs"][1]["specific"]["estimate"], 2.0 / 9.0, 1e-12);
    // Only P1 and P2 agree on both.
    assert_near(&found["coagreement"][0]["rate"], 1.0 / 6.0, 1e-12);
}

#[test]
fn an_unguessed_proposal_agrees_with_no_other() {
    let (unguessed, unique) = (agreement("A,x,x,none,none\nB,y,none,x,y"), agreement("A,x,x,p,q\nB,y,r,x,y"));
    for index in ["A", "AR", "fleiss_kappa", "krippendorff_alpha", "brennan_prediger"] {
        for end in ["estimate", "low", "high"] {
            assert_near(&unguessed["overall"][index][end], unique["overall"][index][end].as_f64().unwrap(), 1e-12);
        }
    }
}

#[test]
fn an_unguessed_proposal_is_a_distinct_sign() {
    let found = agreement("Next,swipe,swipe,none,none\nUndo,shake,tap,shake,tap\nHelp,none,none,none,none");
    for (referent, consensus, ratio) in [(0, 0.25, 0.0), (1, 0.5, 1.0 / 3.0), (2, 0.5, 1.0)] {
        assert_near(&found["referents"][referent]["max_consensus"], consensus, 1e-12);
        assert_near(&found["referents"][referent]["consensus_distinct_ratio"], ratio, 1e-12);
    }
}

#[test]
fn the_values_of_a_closed_codebook_are_the_categories_of_brennan_and_prediger() {
    let project = Project::new();
    let rows = "P1,Play,tap,up\nP2,Play,tap,up\nP3,Play,tap,up\nP1,Stop,palm,up\nP2,Stop,palm,up\nP3,Stop,tap,up\n";
    project.write("data.csv", format!("participant,referent,gesture,way\n{rows}"));
    let closed = "dimension gesture { values [tap, palm, fist, clap, wave] }";
    for (coding, categories) in [
        ("dimension gesture".to_owned(), 2.0),
        (closed.to_owned(), 5.0),
        (format!("{closed}; recode gesture to fist where gesture in [clap, wave]"), 3.0),
        (format!("{closed}; keep where gesture != wave"), 4.0),
        (format!("{closed}; dimension way {{ values [up, down] }}; sign [gesture, way]"), 10.0),
        (format!("{closed}; dimension way {{ values [up, down] }}; sign gesture; keep where way = up"), 5.0),
        (format!("{closed}; dimension way; sign [gesture, way]"), 2.0),
    ] {
        project.write("a.study", format!("study A; {coding}; data \"data.csv\"; analyze agreement"));
        let overall = &project.report("a.study")["designs"][0]["agreement"]["overall"];
        let chance = 1.0 / categories;
        assert_near(&overall["brennan_prediger"]["estimate"], (2.0 / 3.0 - chance) / (1.0 - chance), 1e-12);
    }
}

#[test]
fn the_published_interval_of_perfect_agreement_is_by_the_rule_of_three() {
    let found = design("A,x,x,x,x,x,x", "analyze agreement; intervals jackknife")["agreement"].take();
    assert_eq!(found["overall"]["AR"], serde_json::json!({ "estimate": 1.0, "low": 0.5, "high": 1.0 }));
    assert!(found["overall"]["fleiss_kappa"].is_null());
    assert!(found["caveats"][0].as_str().unwrap().contains("cannot be told from chance"));
}

#[test]
fn several_proposals_agree_by_their_jaccard_similarity() {
    let project = Project::new();
    project.write("data.csv", "participant,referent,gesture\nP1,A,x\nP1,A,y\nP2,A,x\nP2,A,x\nP3,A,y\nP3,A,z\n");
    project.write("a.study", "study A; dimension gesture; data \"data.csv\"; proposals all; analyze agreement");
    let found = &project.report("a.study")["designs"][0]["agreement"];
    assert_near(&found["overall"]["AR"]["estimate"], (1.0 / 2.0 + 1.0 / 3.0) / 3.0, 1e-12);
    assert!(found["overall"]["A"].is_null() && found["overall"]["fleiss_kappa"].is_null());
}

#[test]
fn referents_are_compared_with_a_jackknife_interval() {
    let table = "A,x,x,x,x,x,y\nB,p,q,r,s,t,t";
    let found = &design(table, "compare referents A with others; intervals jackknife")["comparisons"][0];
    assert_near(&found["AR"]["estimate"], 10.0 / 15.0 - 1.0 / 15.0, 1e-12);
    // Without P1 to P4 the difference is 0.5, without P5 0.6 and without P6 1; t is 2.5706 at 5 degrees of freedom.
    assert_near(&found["AR"]["low"], 0.6 - 2.5706 * (5.0_f64 / 6.0 * 0.2).sqrt(), 1e-4);
    assert!(run(table, "compare referents [A, B] with others").failed().contains("analysis::no_others"));
}

#[test]
fn groups_of_participants_are_compared_two_by_two() {
    let hands = ["left", "left", "left", "left", "right", "right", "right", "right", "both"];
    let rows =
        (1..).zip(hands).map(|(who, hand)| format!("P{who},A,{},{hand},same\n", if hand == "left" { 0 } else { who }));
    let project = Project::new();
    project.write("data.csv", "participant,referent,gesture,hand,site\n".to_owned() + &rows.collect::<String>());
    let data = "data \"data.csv\" { attribute hand = hand; attribute site = site }";
    let comparisons = "compare participants by hand; compare participants by site";
    for method in ["calibrated", "jackknife"] {
        project.write("a.study", format!("study A; dimension gesture; {data}; {comparisons}; intervals {method}"));
        let ran = project.elicitc(&["run", "a.study", "--format", "json"]);
        assert!(ran.errors.contains("analysis::no_groups"));
        let found = &ran.json()["designs"][0]["comparisons"];
        assert!(found[0]["AR"].is_null() && found[1]["AR"].is_null(), "a group of one has no agreement");
        // All four of one group agree, and none of the other. If somebody who is drawn twice agreed with themselves,
        // the bootstrap would vary. As it is, both methods join Wilson's intervals for 2 of 2 and for 0 of 6.
        assert_eq!([&found[2]["AR"]["estimate"], &found[2]["AR"]["high"]], [1.0, 1.0]);
        assert_near(&found[2]["AR"]["low"], 1.0 - 0.6576_f64.hypot(0.3903), 1e-4);
    }
}

//! Proposals that a program holds in memory.

use elicitc::results::Basis;
use elicitc::{PlanningOptions, Proposal, Study};
use serde_json::json;

use super::{codes, memory};

const SPEC: &str = "study A; dimension gesture; data \"a.csv\" { attribute hand = hand; attribute day = day }
                    order participants by day; compare participants by hand; analyze learning-curve";

/// The participant, the referent, the gesture, the hand and the day.
fn rows() -> Vec<[String; 5]> {
    let mut rows = Vec::new();
    for number in 1..=12_usize {
        for (referent, kinds) in [("On", 2), ("Off", 3), ("Dim", 5)] {
            let gesture = ["tap", "swipe", "clap", "wave", "knock"][number * number / 3 % kinds];
            let hand = if number % 3 == 0 { "left" } else { "right" };
            rows.push([format!("P{number}"), referent.into(), gesture.into(), hand.into(), (40 - number).to_string()]);
        }
    }
    rows
}

/// The same data in a file and in memory.
fn both() -> [Study; 2] {
    let table: String = rows().iter().map(|row| row.join(",") + "\n").collect();
    let files = memory(&[("a.csv", &format!("participant,referent,gesture,hand,day\n{table}"))]);
    let proposals = rows().into_iter().map(|[participant, referent, gesture, hand, day]| {
        let proposal = Proposal::new(participant, referent).with("gesture", gesture);
        proposal.with_attribute("Hand", hand).with_attribute("day", day)
    });
    [Study::parse_in(files, SPEC).unwrap(), Study::parse_in(memory(&[]), SPEC).unwrap().with_proposals(proposals)]
}

#[test]
fn attributes_in_memory_group_and_order_participants_like_those_in_a_file() {
    let [from_file, from_memory] = both().map(|study| study.run().unwrap().0);
    assert_eq!(from_memory.designs[0].comparisons.len(), 1);
    assert_eq!(json!(from_memory.designs), json!(from_file.designs));
}

#[test]
fn proposals_in_memory_are_a_pilot() {
    let options = PlanningOptions { studies: Some(2), ..PlanningOptions::default() };
    let [from_file, from_memory] = both().map(|study| study.sample_size(&options).unwrap().0);
    assert_eq!(from_memory.levels[0].basis, Basis::Pilot);
    assert_eq!(json!(from_memory), json!(from_file));
}

#[test]
fn proposals_in_memory_are_checked_like_those_in_files() {
    let study = Study::parse("study A; dimension gesture { values [tap] }; data a { attribute hand = hand }").unwrap();
    let faults = |proposals: &[Proposal]| study.clone().with_proposals(proposals.to_vec()).run().unwrap_err();
    let undo = || Proposal::new("P1", "Undo");
    assert_eq!(codes(&faults(&[undo().with("gesture", "top")])), ["elicitc::data::unknown_value"]);
    assert_eq!(codes(&faults(&[undo().with("gestur", "tap")])), ["elicitc::library::unknown_dimension"]);
    let tap = |referent| Proposal::new("P1", referent).with("gesture", "tap");
    assert_eq!(codes(&faults(&[tap("Undo").with_attribute("hands", "left")])), ["elicitc::library::unknown_attribute"]);
    let two_hands = [tap("Undo").with_attribute("hand", "left"), tap("Redo").with_attribute("hand", "right")];
    assert_eq!(codes(&faults(&two_hands)), ["elicitc::data::conflict"]);
}

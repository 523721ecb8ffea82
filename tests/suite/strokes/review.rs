//! The review server, as the page calls it.

use serde_json::json;

use super::served::{Served, request};
use super::{CROSS, DOWN, LEFT, RIGHT, clusters, spec, study_of};
use crate::support::Project;

pub const CORRECTED: &str = "cluster within referents; corrections \"c.yaml\"";

fn lines() -> Project {
    let project = study_of(&[
        ("P1", "line", RIGHT),
        ("P2", "line", RIGHT),
        ("P3", "line", LEFT),
        ("P4", "line", DOWN),
        ("P5", "cross", CROSS),
    ]);
    project.write("a.study", spec(CORRECTED, "points.csv", "referents [cross, line]"));
    project
}

fn merge_left_into_right(served: &Served) -> serde_json::Value {
    served.perform(
        json!({ "action": "merge", "clusters": [served.cluster("line: right"), served.cluster("line: left")] }),
    )
}

#[test]
fn only_the_pages_own_requests_are_answered() {
    let project = lines();
    let served = Served::start(&project);
    let (port, token) = (served.port, &served.token);
    let edit = json!({ "revision": 0, "command": { "action": "split", "samples": [1] } }).to_string();
    let wrong_token = format!("/{}/state", "0".repeat(token.len()));
    for path in ["/", "/state", "//state", "/main.js", &wrong_token] {
        assert_eq!(request(port, &format!("GET {path}"), &[], "").status, 403, "{path}");
        assert_eq!(request(port, &format!("POST {path}"), &[], &edit).status, 403, "{path}");
    }
    let post = format!("POST /{token}/state");
    let (other_host, other_port) = (format!("other.invalid:{port}"), format!("http://127.0.0.1:{}", port ^ 1));
    for header in
        [("Origin", "http://other.invalid"), ("Origin", "null"), ("Origin", &other_port), ("Host", &other_host)]
    {
        assert_eq!(request(port, &post, &[header], &edit).status, 403, "{header:?}");
    }
    assert_eq!(request(port, &post, &[("Content-Length", "2000000")], "").status, 413);
    assert_eq!(request(port, &post, &[], "{").status, 400);
    assert_eq!(served.post("drawings", &json!([99])).status, 400);
    assert_eq!(served.get("a.study").status, 404);
    assert!(!project.path("c.yaml").exists());

    assert!(served.get("").head.contains("Content-Security-Policy: default-src 'none'; script-src 'self'"));
    assert_eq!(request(port, &post, &[("Origin", &format!("http://127.0.0.1:{port}"))], &edit).status, 200);
    assert_eq!(request(Served::start(&project).port, &format!("GET /{token}/"), &[], "").status, 403);
}

#[test]
fn every_edit_is_saved_and_can_be_undone() {
    let project = lines();
    let served = Served::start(&project);
    let line = || clusters(&project.report("a.study"))[1..].to_vec();
    let state = merge_left_into_right(&served);
    assert_eq!((&state["referents"][1]["between"], &state["corrected"]), (&json!(0.625), &json!(1)));
    served.perform(json!({ "action": "name", "cluster": served.cluster("line: right"), "name": " no " }));
    served.perform(
        json!({ "action": "move", "samples": served.samples_of("P1"), "cluster": served.cluster("line: down") }),
    );
    insta::assert_snapshot!(project.read("c.yaml"));
    assert_eq!(line(), ["line: right × 2", "line: no × 2"]);

    served.perform(json!({ "action": "undo" }));
    assert_eq!(line(), ["line: no × 3", "line: down × 1"]);
    served.perform(json!({ "action": "undo" }));
    assert_eq!(served.perform(json!({ "action": "undo" }))["canUndo"], false);
    assert_eq!(line(), ["line: right × 2", "line: left × 1", "line: down × 1"]);
    served.perform(json!({ "action": "redo" }));
    assert_eq!(line(), ["line: right × 3", "line: down × 1"]);
}

#[test]
fn edits_that_make_no_sense_are_refused() {
    let project = lines();
    let served = Served::start(&project);
    served.perform(json!({ "action": "name", "cluster": served.cluster("line: right"), "name": "usual" }));
    let saved = project.read("c.yaml");
    let (down, cross) = (served.cluster("line: down"), served.cluster("cross: down-right+down-left"));
    for (command, reason) in [
        (json!({ "action": "merge", "clusters": [down, cross] }), "two referents"),
        (json!({ "action": "name", "cluster": down, "name": "USUAL" }), "Another cluster is called"),
        (json!({ "action": "name", "cluster": down, "name": "x".repeat(101) }), "at most 100"),
        (json!({ "action": "name", "cluster": down, "name": "n/a" }), "missing"),
        (json!({ "action": "split", "samples": [] }), "empty"),
        (json!({ "action": "move", "samples": [0], "cluster": 99 }), "no longer exists"),
        (json!({ "action": "redo" }), "nothing to redo"),
    ] {
        let state = served.perform(command);
        assert!(state["refusal"].as_str().unwrap().contains(reason), "{state}");
    }
    assert_eq!(project.read("c.yaml"), saved);
}

#[test]
fn a_tab_that_missed_a_change_cannot_act_on_old_clusters() {
    let project = lines();
    let served = Served::start(&project);
    merge_left_into_right(&served);
    let late =
        served.post("state", &json!({ "revision": 0, "command": { "action": "name", "cluster": 1, "name": "x" } }));
    assert_eq!((late.status, &late.json()["corrected"]), (409, &json!(1)));
    assert!(!project.read("c.yaml").contains("name:"));
}

#[test]
fn an_outside_edit_is_taken_over_and_never_overwritten() {
    let project = lines();
    let (first, second) = (Served::start(&project), Served::start(&project));
    merge_left_into_right(&first);
    second.perform(json!({ "action": "name", "cluster": second.cluster("line: down"), "name": "falling" }));
    assert_eq!(clusters(&project.report("a.study"))[1..], ["line: right × 3", "line: falling × 1"]);

    // While the file is broken, work goes on unsaved; once it is mended, the user chooses.
    let mended = project.read("c.yaml").replace("falling", "sinking");
    project.write("c.yaml", "format: [");
    let state = second.perform(json!({ "action": "name", "cluster": second.cluster("line: right"), "name": "mine" }));
    assert_eq!((&state["unsaved"]["conflict"], project.read("c.yaml").as_str()), (&json!(true), "format: ["));
    assert!(state["copy"].as_str().unwrap().contains("name: mine"));
    project.write("c.yaml", &mended);
    assert_eq!(second.perform(json!({ "action": "save" }))["unsaved"]["conflict"], true);
    assert_eq!(project.read("c.yaml"), mended);
    assert!(second.perform(json!({ "action": "load" }))["unsaved"].is_null());
    second.cluster("line: sinking");
    second.perform(json!({ "action": "undo" }));
    assert!(project.read("c.yaml").contains("name: mine"));
}

#[test]
fn a_spec_that_cannot_be_reviewed_says_why() {
    let project = lines();
    project.write("unsaved.study", spec("cluster within referents", "points.csv", ""));
    project.write("coded.study", "study \"A\"\ndimension gesture\n");
    let calls: [&[&str]; 3] = [&["unsaved.study"], &["coded.study"], &["a.study", "--dimension", "wax"]];
    insta::assert_snapshot!(calls.map(|it| project.elicitc(&[&["review"], it].concat()).failed()).concat());
}

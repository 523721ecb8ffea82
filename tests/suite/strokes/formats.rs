//! The four formats, whole and broken.

use serde_json::{Value, json};

use super::{clusters, spec};
use crate::support::Project;

const TABLE: &str = "participant,referent,sample,stroke,x,y,t
P1,null,1,1,10,10,0\nP1,null,1,1,20,25,10\nP1,null,1,1,40,30,20\nP1,null,1,2,40,10,50\nP1,null,1,2,9.5,30,80\n";

const LOG: &str = r#"<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<Gesture Name="null~01" Subject="P1" Hand="left">
  <Stroke index="1">
    <Point X="10" Y="10" T="1302126495000" Pressure="128" />
    <Point X="20" Y="25" T="1302126495010" Pressure="128" />
    <Point X="40" Y="30" T="1302126495020" Pressure="128" />
  </Stroke>
  <Stroke index="2"></Stroke>
  <Stroke index="3"><Point T="1302126495050" Y="10" X="40"/><Point X="9.5" Y="30" T="1302126495080"></Point></Stroke>
</Gesture>
"#;

const INK: &str = r#"<ink xmlns="http://www.w3.org/2003/InkML">
<traceFormat><channel name="T" units="s"/><channel name="X"/><channel name="Y"/><channel name="F"/></traceFormat>
<annotation type="writer">P1</annotation>
<annotation type="truth">null</annotation>
<trace>0 10 10 1, 0.01'10'15 1, 0.02"10"-10 1</trace>
<trace type="penUp">0.03 40 20 0, 0.04 40 15 0</trace>
<trace>0.05 40 10 1, 0.08'-30.5!30 ?</trace>
</ink>
"#;

const LINES: &str = r#"{"word":"null","key_id":"P1","drawing":[[[10,20,40],[10,25,30],[0,10,20]],[[40,9.5],[10,30],[50,80]]]}
"#;

fn with(name: &str, text: impl AsRef<[u8]>, options: &str) -> Project {
    let project = Project::new();
    let spec = spec("cluster within referents", name, "").replace("strokes way", &format!("strokes way; {options}"));
    project.write(name, text).write("a.study", spec);
    project
}

fn referents(name: &str, text: impl AsRef<[u8]>, options: &str) -> Value {
    with(name, text, options).report("a.study")["consistency"]["referents"].take()
}

#[test]
fn one_gesture_reads_alike_in_every_format() {
    let expected = referents("a.csv", TABLE, "");
    assert_eq!((&expected[0]["referent"], &expected[0]["features"]["production_time"]), (&json!("null"), &json!(80.0)));
    let from_windows = format!("\u{FEFF}{}", LOG.replace('\n', "\r\n").replace("9.5", "9,5"));
    let from_a_spreadsheet = format!("Pilot\n\n{}", TABLE.replace(',', ";").replace('.', ",").replace(";x;y", ";X;Y"));
    let texts = [
        ("a.xml", LOG),
        ("A.XML", &from_windows),
        ("a.inkml", INK),
        ("a.ndjson", LINES),
        ("a.csv", &from_a_spreadsheet),
        ("a.csv", &TABLE.replace("1,1,20", "1.0,01,20").replace("1,2,40", "１,2,40")),
    ];
    for (name, text) in texts {
        assert_eq!(referents(name, text, ""), expected, "{text}");
    }
    let renamed = TABLE.replace("participant,referent,sample,stroke,x,y,t", "who,what,trial,finger,px,py,ms");
    let columns = "column participant = who; column referent = what; column sample = trial; column stroke = finger
                   column x = px; column y = py; column t = ms";
    assert_eq!(referents("a.csv", renamed, columns), expected);
}

#[test]
fn a_logs_name_loses_its_repetition_number() {
    let names =
        ["Name='arrow01'", "Name='arrow_2'", "Name='7~03'", "Name='7'", "Name='f101' Number='1'", "Name='a&amp;b'"];
    let logs = names.map(|name| format!("<Gesture {name} Subject='1'><Point X='0' Y='0'/></Gesture>"));
    let project = with("a.xml", format!("<Gestures>{}</Gestures>", logs.concat()), "");
    assert_eq!(clusters(&project.report("a.study")), ["7: dot × 2", "a&b: dot × 1", "arrow: dot × 2", "f1: dot × 1"]);

    let project = with("a.xml", LOG.replace("null~01", "F1"), "");
    project.write("a.study", project.read("a.study") + "referents [F1]");
    assert_eq!(project.report("a.study")["consistency"]["referents"][0]["referent"], "F1");
}

#[test]
fn column_picks_other_fields() {
    for (field, expected) in [("hand", "left"), ("folder", "pilot"), ("file", "first")] {
        assert_eq!(referents("pilot/first.xml", LOG, &format!("column referent = {field}"))[0]["referent"], expected);
    }
}

#[test]
fn each_labelled_group_of_inkml_is_a_recording() {
    let ink = r##"<ink><annotation type="writer">A</annotation><annotation type="truth">-1&lt;</annotation>
        <annotationXML><math>&InvisibleTimes;</math></annotationXML>
        <trace xml:id="a">0 0, 9 0</trace><trace id="b">0 0, 0 9</trace><trace id="c">9 0, 0 5, 9 9</trace>
        <traceGroup><annotation type="truth">Segmentation</annotation></traceGroup>
        <traceGroup><annotation type="truth">Segmentation</annotation>
          <traceGroup><annotation type="truth">+</annotation><traceView traceDataRef="b"/><traceView traceDataRef="#a"/></traceGroup>
          <traceGroup><annotation type="truth">&lt;</annotation><traceView traceDataRef="c"/></traceGroup>
          <traceGroup><annotation type="truth">!</annotation><traceGroup><trace>0 0, 0 9</trace></traceGroup><trace>0 11</trace></traceGroup>
        </traceGroup></ink>"##;
    assert_eq!(
        clusters(&with("a.inkml", ink, "").report("a.study")),
        ["!: down+dot × 1", "+: right+down × 1", "<: down × 1"]
    );
}

#[test]
fn a_recording_with_no_strokes_is_a_missing_proposal_and_a_copy_is_pointed_out() {
    let project = with("a.xml", LOG, "");
    project
        .write("b.xml", "<Gesture Name=\"null~05\" Subject=\"P2\" NumPts=\"0\">\n</Gesture>")
        .write("a copy.xml", LOG);
    project.write("a.study", spec("cluster within referents", "*.xml", ""));
    let ran = project.elicitc(&["run", "a.study", "--format", "json"]);
    insta::assert_snapshot!(ran.errors);
    let report = ran.json();
    assert_eq!(
        (&report["clusterings"][0]["without_strokes"], &report["consistency"]["samples"]),
        (&json!(1), &json!(2))
    );
    assert_eq!(report["designs"][0]["guessability"], 1.0);
}

#[test]
fn one_stroke_out_of_order_stops_the_run_but_a_jump_of_the_clock_does_not() {
    let table = |times: [u32; 4]| {
        let rows: String = times.iter().map(|time| format!("P1,a,1,1,{time},0,{time}\n")).collect();
        format!("participant,referent,sample,stroke,x,y,t\n{rows}P2,a,1,1,0,0,0\nP2,a,1,1,5,5,9\n")
    };
    assert!(
        with("a.csv", table([10, 0, 30, 20]), "").elicitc(&["run", "a.study"]).failed().contains("unordered_points")
    );
    with("a.csv", table([0, 10, 5, 20]), "").elicitc(&["run", "a.study"]).succeeded();
}

#[test]
fn a_changing_depth_stops_the_run_until_the_spec_ignores_it() {
    let table = "participant,referent,sample,stroke,x,y,z\nP1,a,1,1,0,0,300\nP1,a,1,1,4,0,DEPTH\nP2,a,1,1,0,0,7\n";
    let log = "<Gesture Name='a' Subject='1'><Point X='0' Y='0' T='0' Z='300'/><Point X='4' Y='0' T='9' Z='DEPTH'/></Gesture>";
    let ink = "<ink><traceFormat><channel name='X'/><channel name='Y'/><channel name='Z'/></traceFormat>\
               <annotation type='writer'>A</annotation><annotation type='truth'>a</annotation>\
               <trace type='penUp'>0 0 9, 0 0 1</trace><trace>0 0 300, 4 0 DEPTH</trace></ink>";
    let renamed = table.replace("x,y,z", "posX,posY,posZ");
    let files = [
        ("a.csv", table, "", "z"),
        ("a.csv", &table.replace(",z", ",Depth"), "", "Depth"),
        ("a.csv", &table.replace(",z", ",z_pos"), "", "z_pos"),
        ("a.csv", &renamed, "column x = posX; column y = posY; ", "posZ"),
        ("a.xml", log, "", "Z"),
        ("a.inkml", ink, "", "Z"),
    ];
    for (name, text, columns, depth) in files {
        let (flat, deep) = (text.replace("DEPTH", "300"), text.replace("DEPTH", "500"));
        let errors = with(name, &deep, columns).elicitc(&["run", "a.study"]).failed();
        let errors = errors.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(errors.contains(&format!("`ignore columns [{depth}]`")), "{errors}");
        let ignored = format!("{columns}ignore columns [{}]", depth.to_lowercase());
        assert_eq!(referents(name, deep, &ignored), referents(name, flat, columns));
    }
}

#[test]
fn other_json_gets_one_message_for_all_its_lines_and_files() {
    let layouts = [
        "{\n  \"name\": \"vee\",\n  \"paths\": {\n    \"strokes\": [{\"x\": 1, \"y\": 1}]\n  }\n}",
        "{\"x\": 1, \"y\": 1}\n{\"x\": 2, \"y\": 1}\n",
        "{\"word\": \"a\", \"key_id\": 1, \"drawing\": [[{\"x\": 1, \"y\": 1}]]}",
        "{\"word\": \"a\", \"key_id\": 1, \"drawing\": [[[1], [1], [5], [0]]]}",
    ];
    for text in layouts {
        let project = Project::new();
        project.write("a.study", spec("cluster within referents", "*.json", ""));
        let errors = project.write("a.json", text).write("b.json", text).elicitc(&["run", "a.study"]).failed();
        assert!(errors.matches("Error:").count() == 1 && errors.contains("this layout of JSON"), "{errors}");
    }
}

#[test]
fn every_broken_file_is_named_with_its_line() {
    let backward: String = (0..40).map(|step| format!("P1,a,1,1,{step},0,{}\n", step * 5 % 10 * 100 + step)).collect();
    let files = [
        ("a.xml", LOG[..LOG.find("  </Stroke>").unwrap()].to_owned()),
        ("b.xml", LOG.replace("</Gesture>", "</Gestur>")),
        ("c.xml", LOG.replace("X=\"20\"", "X=\"NaN\"")),
        ("d.xml", LOG.replace(" Y=\"25\"", "")),
        ("e.xml", LOG.replace("Subject", "Subjct")),
        ("f.xml", "<settings/>".to_owned()),
        ("g.inkml", INK.replace("0.05 40 10 1", "0.05 40")),
        ("h.inkml", INK.replace("</ink>", "<traceView traceDataRef=\"7\"/></ink>")),
        ("i.inkml", INK.replace("</ink>", "<traceView traceDataRef=\"7\" from=\"2\"/></ink>")),
        ("j.inkml", format!("<ink>{}", "<traceGroup>".repeat(10_000))),
        ("k.ndjson", format!("{LINES}{}\n{}", &LINES[..50], LINES.replace("10,25,30", "10,25"))),
        ("l.csv", TABLE.replace("20,25", "2o,25").replace("40,10,50", ",10,50")),
        ("m.csv", TABLE.replace("stroke", "strokes")),
        ("n.csv", format!("{}\n{backward}", TABLE.lines().next().unwrap())),
        ("o.csv", TABLE.replace(",80", ",\"1,080\"").replace("9.5", "9")),
        ("p.csv", TABLE.replace(',', ";").replace(";80", ";1.080").replace("9.5", "9,5")),
        ("q.csv", TABLE.replace(',', ";").replace(";80", ";1.080")),
        ("r.csv", format!("{TABLE}P2,null,1,1,0,0,0\nP1,null,1,1,10,10,0\n")),
        ("s.json", format!("[\n{LINES}]")),
    ];
    let project = Project::new();
    project.write("a.study", spec("cluster within referents", "logs/*", ""));
    for (name, text) in files {
        project.write(&format!("logs/{name}"), text);
    }
    insta::assert_snapshot!(project.elicitc(&["run", "a.study"]).failed());
}

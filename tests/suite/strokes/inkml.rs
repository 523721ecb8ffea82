//! The many ways in which InkML can write one gesture.

use serde_json::Value;

use super::spec;
use crate::support::{Project, assert_near};

const TIMED: &str =
    r#"<traceFormat><channel name="X"/><channel name="Y"/><channel name="T" units="ms"/></traceFormat>"#;

fn project(ink: &str) -> Project {
    let project = Project::new();
    let names = r#"<annotation type="writer">P1</annotation><annotation type="truth">x</annotation>"#;
    project.write("a.inkml", format!("<ink xmlns=\"http://www.w3.org/2003/InkML\">{names}{ink}</ink>"));
    project.write("a.study", spec("cluster within referents; corrections \"c.yaml\"", "a.inkml", ""));
    project
}

#[track_caller]
fn feature(ink: &str, name: &str) -> Value {
    project(ink).report("a.study")["consistency"]["referents"][0]["features"][name].take()
}

/// An ink source whose X and Y have these units and resolutions.
fn source([x, y]: [(&str, f64); 2]) -> String {
    let channel = |name, (unit, _)| format!("<channel name='{name}' type='integer' units='{unit}'/>");
    let property = |name, (unit, steps)| {
        format!("<channelProperty channel='{name}' name='resolution' value='{steps}' units='1/{unit}'/>")
    };
    let (channels, properties) = (channel("X", x) + &channel("Y", y), property("X", x) + &property("Y", y));
    format!(
        "<inkSource xml:id='s'><traceFormat>{channels}</traceFormat>\
         <channelProperties>{properties}</channelProperties></inkSource>"
    )
}

#[test]
fn every_notation_of_a_line_has_its_length() {
    let traces = [
        r#"0 0, '10 '0, "10 "0, * *, * *"#,
        r#"0 0, '25 '0, * *, **, *!0"#,
        "0 0, * 60, 40 *",
        "#0 #0, #64 #0",
        "#1F-#E, -#45-#E, * *",
        "0 0, '#32'0, #32 0",
        "1e2-0, 0 0,",
    ];
    for trace in traces {
        assert_eq!(feature(&format!("<trace>{trace}</trace>"), "path_length"), 100.0, "{trace}");
    }
}

#[test]
fn a_view_may_show_a_group_or_another_view() {
    let group = "<definitions><traceGroup xml:id='g'><trace>0 0, 100 0</trace></traceGroup>\
                 <trace>0 0, 7 7</trace><traceView xml:id='v' traceDataRef='#g'/></definitions>";
    let views = [
        format!("{group}<traceView traceDataRef='#g'/>"),
        format!("<traceView traceDataRef='#v'/>{group}"),
        format!("{group}<traceView><annotation type='truth'>y</annotation><traceView traceDataRef='#g'/></traceView>"),
        format!(
            "{group}<traceGroup xml:id='me'><traceView traceDataRef='#me'/><traceView traceDataRef='v'/></traceGroup>"
        ),
    ];
    for ink in views {
        assert_eq!(feature(&ink, "path_length"), 100.0, "{ink}");
    }
}

#[test]
fn each_trace_is_read_in_its_own_context() {
    let definitions = "<definitions>
        <traceFormat xml:id='f'><channel name='F'/><channel name='X'/><channel name='Y'/></traceFormat>
        <context xml:id='pen' traceFormatRef='#f'/><context xml:id='red' contextRef='#pen'/>
        <context xml:id='touch'><traceFormat><channel name='X'/><channel name='Y'/></traceFormat></context>
        </definitions>";
    let (pen, touch) = ("9 0 0, 1 50 0</trace>", "0 0, 0 50</trace>");
    let bodies = [
        format!("<trace contextRef='#pen'>{pen}<trace contextRef='#touch'>{touch}"),
        format!("<trace contextRef='#red'>{pen}<trace>{touch}"),
        format!("<traceGroup contextRef='#pen'><trace>{pen}<trace contextRef='#DefaultContext'>{touch}</traceGroup>"),
        format!("<context contextRef='#pen'/><trace>{pen}<context contextRef='#touch'/><trace>{touch}"),
    ];
    for body in bodies {
        assert_eq!(feature(&format!("{definitions}{body}"), "path_length"), 100.0, "{body}");
    }
    let circle = "<context xml:id='a' contextRef='#a'/><trace>0 0</trace>";
    assert!(project(circle).elicitc(&["run", "a.study"]).failed().contains("leads through over 64"));
}

#[test]
fn units_and_resolutions_give_the_true_shape() {
    let cases = [
        ([("cm", 367.8161), ("cm", 440.36697)], "3678 4404"),
        ([("cm", 1.0), ("mm", 1.0)], "10 100"),
        ([("cm", 100.0), ("in", 254.0)], "1000 1000"),
    ];
    for (axes, end) in cases {
        let ink = format!(
            "<definitions><context xml:id='c'>{}</context></definitions><trace contextRef='#c'>0 0, {end}</trace>",
            source(axes)
        );
        assert_near(&feature(&ink, "orientation"), 45.0, 0.01);
        assert_near(&feature(&ink, "path_length"), 200.0_f64.sqrt(), 0.01);
    }
}

#[test]
fn corrections_know_a_sample_by_the_numbers_in_its_file() {
    let project = project(&format!("{}<trace>0 0, 3678 4404</trace>", source([("cm", 367.8), ("cm", 440.4)])));
    let sample = "{participant: P1, referent: x, sample: a 1, fingerprint: '549e61e5b171'}";
    project.write("c.yaml", format!("format: 1\nclusters:\n- name: mine\n  samples:\n  - {sample}\n"));
    assert_eq!(super::clusters(&project.report("a.study")), ["x: mine × 1"]);
}

#[test]
fn times_count_from_their_offsets() {
    let traces = |first: &str, second: &str, times: [u32; 2]| {
        format!(
            "<trace {first}>0 0 0, 100 0 200</trace><trace {second}>50 -50 {}, 50 50 {}</trace>",
            times[0], times[1]
        )
    };
    let stamps = "<definitions><timestamp xml:id='t' timeString='2024-01-02T07:00:00.5'/>
        <timestamp xml:id='u' timestampRef='#t' timeOffset='500'/>
        <context xml:id='a' timestampRef='#t'/><context xml:id='b' timestampRef='#u'/></definitions>";
    let from_a_stamp = TIMED.replace("units=\"ms\"", "respectTo='#t'");
    let inks = [
        format!("{TIMED}{}", traces("timeOffset='0'", "timeOffset='800'", [0, 200])),
        format!("{TIMED}{}", traces("timeOffset='0'", "timeOffset='800'", [800, 1000])),
        format!("{TIMED}{}", traces("", "", [800, 1000])),
        format!("{TIMED}{stamps}{}", traces("contextRef='#a'", "contextRef='#b' timeOffset='300'", [0, 200])),
        format!("{from_a_stamp}{stamps}{}", traces("", "timeOffset='790'", [800, 1000])),
    ];
    for ink in inks {
        assert_eq!(feature(&ink, "production_time"), 1000.0, "{ink}");
    }
    assert!(feature(&format!("{TIMED}{}", traces("", "", [0, 200])), "production_time").is_null());
}

#[test]
fn views_cannot_blow_a_file_up() {
    let view = "<traceView traceDataRef='#t'><annotation type='truth'>x</annotation></traceView>";
    let ink = format!("<trace xml:id='t'>{}</trace>{}", "1 1,".repeat(5000), view.repeat(500));
    assert!(project(&ink).elicitc(&["run", "a.study"]).failed().contains("so many views"));
}

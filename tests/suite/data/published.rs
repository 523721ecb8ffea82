//! Published data sets, as their authors saved them.

use serde_json::Value;

use crate::support::{assert_near, published_report};

fn assert_per_referent(report: &Value, path: &str, expected: &[f64], tolerance: f64) {
    let referents = report["designs"][0]["agreement"]["referents"].as_array().unwrap();
    assert!(referents.len() >= expected.len());
    referents
        .iter()
        .zip(expected)
        .for_each(|(it, &expected)| assert_near(it.pointer(path).unwrap(), expected, tolerance));
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn video_calls() {
    let spec = "study \"Video calls\"; dimension gesture; analyze agreement
        data \"elicit_cam.csv\" { rows participants; column gesture = \"c{referent}_command\" }";
    let report = published_report(spec, "video-calls");
    assert_eq!((&report["participants"], &report["designs"][0]["signs"]), (&103.into(), &133.into()));
    assert_near(&report["designs"][0]["baselines"]["mode"], 228.0 / 824.0, 1e-9);
    assert_near(&report["designs"][0]["guessability"], 214.0 / 824.0, 1e-9);
    assert_per_referent(
        &report,
        "/AR/estimate",
        &[0.1755, 0.1599, 0.0879, 0.0712, 0.0518, 0.0487, 0.3113, 0.0731],
        5e-5,
    );
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn robot_signals() {
    let spec = "study \"Robot signals\"; dimension gesture; proposals all; analyze agreement
        data \"FBA_gestures.csv\" { columns [referent, participant, gesture] }";
    let report = published_report(spec, "robot-signals");
    assert_per_referent(&report, "/AR/estimate", &[0.2536, 0.1534, 0.0912, 0.2108, 0.2663, 0.1381], 5e-5);
    assert_per_referent(&report, "/max_consensus", &[0.9167, 0.6667, 0.4167, 0.8333, 0.75, 0.6667], 5e-5);
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn take_a_seat() {
    let spec = "study \"Take a seat\"; dimension gesture; analyze agreement
        data \"contingency_table.csv\" { rows signs; columns [gesture, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }";
    let report = published_report(spec, "take-a-seat");
    assert_eq!(report["designs"][0]["signs"], 388);
    assert_per_referent(&report, "/AR/estimate", &[0.03005, 0.00699, 0.02446, 0.00489], 5e-6);
}

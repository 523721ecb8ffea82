//! The figures of Tsandilas (2018) and of Tsandilas and Dragicevic (2022).

use serde_json::Value;

use crate::support::{assert_near, case_study};

fn referent<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array()
        .unwrap()
        .iter()
        .find(|entry| entry["referent"].as_str().unwrap().eq_ignore_ascii_case(name))
        .unwrap()
}

#[track_caller]
fn assert_interval(found: &Value, expected: [f64; 3]) {
    for (key, value) in ["estimate", "low", "high"].into_iter().zip(expected) {
        assert_near(&found[key], value, 0.00051);
    }
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn cross_validation() {
    for (study, dropped, [lowest, highest, proposals, mean]) in [
        ("metamorphe", &[][..], [174.0, 216.0, 840.0, 0.228]),
        ("on-skin", &[], [57.0, 87.0, 726.0, 0.092]),
        ("on-skin", &["merge", "group", "capacity"], [37.0, 62.0, 726.0, 0.064]),
    ] {
        let is_kept = |line: &&str| !dropped.iter().any(|keyword| line.trim().starts_with(keyword));
        let change = |spec: String| {
            spec.lines().filter(is_kept).chain(["analyze cross-validation"]).collect::<Vec<_>>().join("\n")
        };
        let found = &case_study(study, change)["cross_validation"];
        assert_near(&found["lowest"], lowest / proposals, 1e-12);
        assert_near(&found["highest"], highest / proposals, 1e-12);
        assert_near(&found["guessability"], mean, 0.003);
    }
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn bootstrap_of_metamorphe() {
    let found = case_study("metamorphe", |spec| spec + "analyze bootstrap { samples 3000 }")["bootstrap"].take();
    for (name, key, gesture, confidence) in [
        ("Align top", "A", "away", 0.99),
        ("Save", "S", "top", 1.0),
        ("Copy", "C", "top", 0.91),
        ("Cut", "X", "top", 0.76),
        ("Zoom in", "Z", "CW", 0.74),
        ("Help", "H", "top", 0.52),
        ("Close", "esc", "top", 0.25),
    ] {
        let best = &referent(&found, name)["signs"][0];
        assert_eq!([&best["sign"]["key"], &best["sign"]["gesture"]], [key, gesture]);
        assert_near(&best["confidence"], confidence, 0.03);
    }
    assert_near(&referent(&found, "Pan")["signs"][0]["confidence"], 0.05, 0.05);
}

#[test]
#[ignore = "needs ELICITC_DATA"]
fn agreement_of_metamorphe() {
    let by = |sign: &str, more: &str| {
        case_study("metamorphe", |spec| {
            spec.replace("[key, gesture]", sign) + "analyze agreement\nintervals jackknife\n" + more
        })
    };
    let directional = "referents directional [\"Align top\", \"Align bottom\", \"Align left\", \"Align right\", Previous, Next, \"Find previous\", \"Find next\"]";
    let (keys, gestures) =
        (by("key", ""), by("gesture", &format!("{directional}\ncompare referents directional with others")));
    for (index, of_keys, of_gestures) in [
        ("A", [0.320, 0.213, 0.427], [0.370, 0.323, 0.417]),
        ("AR", [0.284, 0.172, 0.397], [0.336, 0.287, 0.386]),
        ("fleiss_kappa", [0.260, 0.148, 0.371], [0.240, 0.192, 0.289]),
        ("krippendorff_alpha", [0.261, 0.149, 0.372], [0.241, 0.193, 0.289]),
        ("brennan_prediger", [0.274, 0.160, 0.388], [0.311, 0.259, 0.363]),
    ] {
        assert_interval(&keys["agreement"]["overall"][index], of_keys);
        assert_interval(&gestures["agreement"]["overall"][index], of_gestures);
    }
    assert_near(&keys["agreement"]["overall"]["chance"], 0.03316, 5e-6);
    assert_near(&gestures["agreement"]["overall"]["chance"], 0.12646, 5e-6);
    for (name, kappa) in [
        ("Accept", [0.283, -0.004, 0.570]),
        ("Align left", [0.886, 0.646, 1.0]),
        ("Duplicate", [-0.066, -0.128, -0.005]),
    ] {
        assert_interval(&referent(&gestures["agreement"]["referents"], name)["fleiss_kappa"], kappa);
    }
    assert_interval(&gestures["comparisons"][0]["AR"], [0.356, 0.207, 0.506]);
}

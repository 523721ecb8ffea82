//! Intervals hold what they say.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::design;
use crate::solving::random::stream;
use crate::support::{Project, assert_near};

const REFERENTS: usize = 5;
const SIGNS: usize = 12;

/// Simulated people. Each proposes a referent's own sign with some probability, and otherwise any sign.
struct Population {
    own: [f64; REFERENTS],
}

impl Population {
    fn share(&self, referent: usize, sign: usize) -> f64 {
        let own = self.own[referent];
        (1.0 - own) / SIGNS as f64 + if sign == referent { own } else { 0.0 }
    }

    fn rate(&self, referent: usize) -> f64 {
        (0..SIGNS).map(|sign| self.share(referent, sign).powi(2)).sum()
    }

    fn kappa(&self, rate: f64) -> f64 {
        let chance: f64 = (0..SIGNS).map(|sign| mean(|referent| self.share(referent, sign)).powi(2)).sum();
        (rate - chance) / (1.0 - chance)
    }

    /// The results of a study of 14 of them, in two groups. One answer in ten is missing.
    fn study(&self, statements: &str, random: &mut ChaCha8Rng) -> Value {
        let mut rows = "participant,referent,gesture,half\n".to_owned();
        for person in 0..14 {
            for (referent, &own) in self.own.iter().enumerate() {
                let sign = if random.random_bool(own) { referent } else { random.random_range(0..SIGNS) };
                if random.random_bool(0.9) {
                    rows += &format!("P{person},r{referent},s{sign},h{}\n", person % 2);
                }
            }
        }
        let project = Project::new();
        project.write("data.csv", rows);
        let head = "study A; dimension gesture; data \"data.csv\" { attribute half = half }";
        project.write("a.study", format!("{head}; {statements}"));
        let (results, _) = elicitc::Study::open(project.path("a.study")).unwrap().run().unwrap();
        serde_json::to_value(&results.designs[0]).unwrap()
    }
}

fn mean(of_referent: impl Fn(usize) -> f64) -> f64 {
    (0..REFERENTS).map(of_referent).sum::<f64>() / REFERENTS as f64
}

fn holds(interval: &Value, truth: f64) -> bool {
    (interval["low"].as_f64().unwrap()..=interval["high"].as_f64().unwrap()).contains(&truth)
}

fn share_of_true(hits: &[bool]) -> f64 {
    hits.iter().filter(|&&hit| hit).count() as f64 / hits.len() as f64
}

/// How often each kind of interval holds the population's value.
fn coverage(population: &Population, method: &str) -> BTreeMap<&'static str, f64> {
    let statements =
        format!("analyze agreement; compare referents r0 with r4; compare participants by half; intervals {method}");
    let mut random = stream(1);
    let mut hits: BTreeMap<&str, Vec<bool>> = BTreeMap::new();
    let mut check = |kind, interval: &Value, truth| hits.entry(kind).or_default().push(holds(interval, truth));
    for _ in 0..200 {
        let found = population.study(&statements, &mut random);
        let (agreement, overall) = (&found["agreement"], mean(|referent| population.rate(referent)));
        check("AR", &agreement["overall"]["AR"], overall);
        check("κ", &agreement["overall"]["fleiss_kappa"], population.kappa(overall));
        check("α", &agreement["overall"]["krippendorff_alpha"], population.kappa(overall));
        for referent in 0..REFERENTS {
            let (own, rate) = (&agreement["referents"][referent], population.rate(referent));
            check("a referent's A", &own["A"], rate);
            check("a referent's AR", &own["AR"], rate);
            check("a referent's κ", &own["fleiss_kappa"], population.kappa(rate));
        }
        for entry in agreement["signs"].as_array().unwrap().iter().filter(|it| it["specific"]["low"].is_number()) {
            let sign = number(&entry["sign"]["gesture"]);
            let share = |referent| population.share(referent, sign);
            if sign < REFERENTS {
                check("a sign", &entry["specific"], mean(|referent| share(referent).powi(2)) / mean(share));
            }
        }
        check("two referents", &found["comparisons"][0]["AR"], population.rate(0) - population.rate(4));
        check("two groups", &found["comparisons"][1]["AR"], 0.0);
    }
    hits.into_iter().map(|(kind, hits)| (kind, share_of_true(&hits))).collect()
}

/// 3 for `s3`.
fn number(name: &Value) -> usize {
    name.as_str().unwrap()[1..].parse().unwrap()
}

#[test]
fn intervals_of_agreement_hold_the_truth_about_19_times_in_20() {
    for own in [[0.2, 0.3, 0.35, 0.4, 0.5], [0.6, 0.7, 0.8, 0.85, 0.9]] {
        let coverage = coverage(&Population { own }, "calibrated");
        // In 200 studies, a share of 95% has a standard error of 1.5 points.
        assert!(coverage.values().all(|share| (0.92..1.0).contains(share)), "{own:?}: {coverage:?}");
    }
}

#[test]
fn the_interval_for_new_users_holds_the_vocabularys_guessability() {
    // The favourites are weak, so that the vocabulary changes from study to study.
    let population = Population { own: [0.1, 0.2, 0.3, 0.4, 0.5] };
    let mut random = stream(2);
    let (mut hits, mut widths) = (Vec::new(), 0.0);
    for _ in 0..40 {
        let found = population.study("analyze cross-validation", &mut random);
        let truth = mean(|referent| {
            let signs = found["vocabulary"][referent]["signs"].as_array().unwrap();
            signs.iter().map(|sign| population.share(referent, number(&sign["sign"]["gesture"]))).sum()
        });
        let interval = &found["cross_validation"]["interval"];
        hits.push(holds(interval, truth));
        widths += interval["high"].as_f64().unwrap() - interval["low"].as_f64().unwrap();
    }
    assert!(share_of_true(&hits) >= 0.9 && widths / 40.0 < 0.35, "{hits:?} {widths}");
}

#[test]
fn a_share_of_independent_trials_gets_wilsons_interval() {
    // Wilson's interval for 0 of n ends at z² / (n + z²), and that for n of n starts at n / (n + z²).
    let squared = 1.959_964_f64.powi(2);
    let found = design("A,a,b,c,d,e,f\nB,x,x,x,x,x,x", "analyze agreement");
    let referents = &found["agreement"]["referents"];
    // Six people make 15 pairs, of which 3 share nobody.
    assert_eq!([&referents[0]["AR"]["low"], &referents[1]["AR"]["high"]], [0.0, 1.0]);
    assert_near(&referents[0]["AR"]["high"], squared / (15.0 + squared), 1e-6);
    assert_near(&referents[1]["AR"]["low"], 3.0 / (3.0 + squared), 1e-6);
    let interval = &design("A,x,x,x,x,x,x", "analyze cross-validation")["cross_validation"]["interval"];
    assert_near(&interval["low"], 6.0 / (6.0 + squared), 1e-6);
    assert_eq!(design("A,x,x", "analyze cross-validation")["cross_validation"]["interval"], json!(null));
}

#[test]
fn correcting_a_rare_sign_for_chance_does_not_raise_its_low_end() {
    let found = design("A,a,a,a,a,a,a,z,z\nB,b,b,b,b,b,b,b,b\nC,c,c,c,c,c,c,c,c", "analyze agreement");
    let rare = &found["agreement"]["signs"][3];
    assert_eq!(rare["sign"]["gesture"], "z");
    assert_near(&rare["corrected"]["low"], rare["specific"]["low"].as_f64().unwrap(), 1e-12);
}

/// Checks every interval in some part of a report, and counts them.
fn assert_open(part: &Value, context: &str) -> usize {
    if let (Some(low), Some(high)) = (part["low"].as_f64(), part["high"].as_f64()) {
        let estimate = part["estimate"].as_f64().unwrap_or(low);
        assert!(high - low > 1e-4, "{part} in\n{context}");
        assert!(context.contains("jackknife") || (low..=high).contains(&estimate), "{part} in\n{context}");
        return 1;
    }
    match part {
        Value::Array(items) => items.iter().map(|item| assert_open(item, context)).sum(),
        Value::Object(fields) => fields.values().map(|field| assert_open(field, context)).sum(),
        _ => 0,
    }
}

#[test]
fn no_interval_is_without_width() {
    // Nobody agrees, all do, two camps are level, and two referents move as one.
    let mut tables: Vec<String> =
        ["A,a,b,c,d\nB,e,f,g,h", "A,a,a,a,a\nB,b,b,b,b", "A,a,a,b,b\nB,b,b,a,a", "A,a,a,a,b\nB,c,c,c,d"]
            .map(str::to_owned)
            .into();
    let mut random = stream(3);
    for participants in (3..7).cycle().take(16) {
        let mut row = || -> String { (0..participants).map(|_| format!(",s{}", random.random_range(0..3))).collect() };
        tables.push(format!("A{}\nB{}", row(), row()));
    }
    for table in tables {
        for method in ["calibrated", "jackknife"] {
            let statements = format!("analyze agreement; compare referents A with B; intervals {method}");
            assert!(assert_open(&design(&table, &statements), &format!("{table}\n{method}")) >= 10);
        }
    }
}

#[test]
fn a_published_interval_of_no_width_gives_way_to_the_calibrated_one() {
    let agreement = |method: &str| {
        design("A,a,b,c,d,e\nB,x,x,x,x,y", &format!("analyze agreement; intervals {method}"))["agreement"].take()
    };
    let (published, calibrated) = (agreement("jackknife"), agreement("calibrated"));
    assert_eq!(published["referents"][0]["AR"], calibrated["referents"][0]["AR"]);
    assert_ne!(published["referents"][1]["AR"], calibrated["referents"][1]["AR"]);
    assert!(published["caveats"][0].as_str().unwrap().contains("stands in its place"));
    assert_eq!(calibrated["caveats"], json!([]));
}

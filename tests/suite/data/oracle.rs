//! Seeded random studies against a direct count, and damaged files against panics.

use std::collections::BTreeMap;

use elicitc::Study;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{CLEAN, MATRIX};
use crate::support::Project;

const SPEC: &str = "study Random
    dimension gesture { merge stroke into swipe; missing lost; unguessed none }
    dimension posture; sign gesture; capacity unlimited
    referents [R1, R2, R3]; ignore referents R0; exclude participants P0; keep where posture != lying
    data \"a.csv\"; proposals all";

#[test]
fn guessability_and_the_account_agree_with_a_direct_count() {
    let project = Project::new();
    let study = Study::parse(SPEC).unwrap().with_data_dir(project.path(""));
    for seed in 0..60 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut rows: Vec<_> = (0..4).map(|referent| (1, referent, "tap", "sitting")).collect();
        for _ in 0..random.random_range(0..80) {
            let gesture = *["tap", " TAP", "swipe", "stroke", "wave", "lost", "", "none"].choose(&mut random).unwrap();
            let posture = *["sitting", "lying", ""].choose(&mut random).unwrap();
            rows.push((random.random_range(0..6), random.random_range(0..4), gesture, posture));
        }
        let mut results = [0; 2].map(|_| {
            rows.shuffle(&mut random);
            let lines =
                rows.iter().map(|(who, what, gesture, posture)| format!("P{who},R{what},{gesture},{posture}\n"));
            project.write("a.csv", format!("participant,referent,gesture,posture\n{}", lines.collect::<String>()));
            study.run().unwrap().0
        });
        results.iter_mut().for_each(|results| results.data.files.clear());
        assert_eq!(serde_json::to_value(&results[0]).unwrap(), serde_json::to_value(&results[1]).unwrap());

        let mut proposed: BTreeMap<_, BTreeMap<_, Vec<String>>> = BTreeMap::new();
        let counted =
            rows.iter().filter(|it| it.0 != 0 && it.1 != 0 && it.3 != "lying" && !["", "lost"].contains(&it.2));
        for &(who, what, gesture, _) in counted.clone() {
            let gesture = gesture.trim().to_lowercase().replace("stroke", "swipe");
            proposed.entry(what).or_default().entry(who).or_default().push(gesture);
        }
        let best = proposed.values().map(|people| {
            let share = |all: &Vec<String>, sign| all.iter().filter(|it| *it == sign).count() as f64 / all.len() as f64;
            let votes = ["tap", "swipe", "wave"].map(|sign| people.values().map(|all| share(all, sign)).sum::<f64>());
            votes.into_iter().fold(0.0, f64::max) / people.len() as f64
        });
        assert!((results[0].designs[0].guessability - best.sum::<f64>() / 3.0).abs() < 1e-6, "seed {seed}");

        let (data, design) = (&results[0].data, &results[0].data.designs[0]);
        let left_out = data.ignored[0].proposals + data.excluded[0].proposals + design.not_kept + design.missing;
        assert_eq!([data.read, left_out + design.analysed, design.analysed], [rows.len(), rows.len(), counted.count()]);
    }
}

#[test]
fn a_damaged_file_gives_a_result_or_a_fault() {
    let (project, mut random) = (Project::new(), ChaCha8Rng::seed_from_u64(1));
    let tables = [
        (CLEAN, ""),
        (CLEAN, "{ columns [participant, referent, gesture] }"),
        (MATRIX, "{ rows referents; cells gesture }"),
        (MATRIX, "{ rows referents; column gesture = \"P{participant}\" }"),
        ("gesture,A,B\ntap,1,0\nrub,2,3\n", "{ rows signs }"),
    ];
    for (text, layout) in tables {
        let spec = format!("study Damaged; dimension gesture; data \"a.csv\" {layout}");
        let study = Study::parse(&spec).unwrap().with_data_dir(project.path(""));
        for _ in 0..200 {
            let mut characters: Vec<char> = text.chars().collect();
            for _ in 0..random.random_range(1..5) {
                let at = random.random_range(0..characters.len());
                let new =
                    ['"', ',', '\n', '\r', ' ', 'ß', '\u{FEFF}', '1'].choose(&mut random).filter(|_| random.random());
                characters.splice(at..at + random.random_range(0..2), new.copied());
            }
            project.write("a.csv", String::from_iter(characters));
            match study.run() {
                Ok((results, _)) => assert!(results.data.designs[0].analysed > 0),
                Err(faults) => assert!(faults.to_string().contains("elicitc::data::"), "{faults}"),
            }
        }
    }
}

//! Recorded strokes: formats, clusters, consistency and the review page.

mod browser;
mod clusters;
mod consistency;
mod corrections;
mod features;
mod formats;
mod inkml;
mod published;
mod review;
mod served;

use std::collections::HashMap;
use std::fmt::Write;

use serde_json::Value;

use crate::support::{Project, repository};

type Strokes<'a> = &'a [&'a [(f64, f64)]];

const RIGHT: Strokes = &[&[(0.0, 0.0), (100.0, 0.0)]];
const LEFT: Strokes = &[&[(100.0, 0.0), (0.0, 0.0)]];
const DOWN: Strokes = &[&[(0.0, 0.0), (0.0, 100.0)]];
const CROSS: Strokes = &[&[(0.0, 0.0), (100.0, 100.0)], &[(100.0, 0.0), (0.0, 100.0)]];

/// A table of points from participants, referents and strokes. Each repetition lies one unit further right.
fn points(samples: &[(&str, &str, Strokes)]) -> String {
    let (mut table, mut repetitions) = ("participant,referent,sample,stroke,x,y\n".to_owned(), HashMap::new());
    for (participant, referent, strokes) in samples {
        let sample = *repetitions.entry((participant, referent)).and_modify(|count| *count += 1).or_insert(1);
        for (stroke, points) in strokes.iter().enumerate() {
            for (x, y) in *points {
                writeln!(table, "{participant},{referent},{sample},{},{},{y}", stroke + 1, x + f64::from(sample))
                    .unwrap();
            }
        }
    }
    table
}

fn spec(dimension: &str, path: &str, rest: &str) -> String {
    format!(
        "study \"Strokes\"\ndimension way {{ {dimension} }}\ndata \"{path}\" {{ strokes way }}\n\
         proposals all\nanalyze consistency\n{rest}\n"
    )
}

/// `a.study`, which clusters these samples within referents.
fn study_of(samples: &[(&str, &str, Strokes)]) -> Project {
    let project = Project::new();
    project.write("a.study", spec("cluster within referents", "points.csv", "")).write("points.csv", points(samples));
    project
}

/// The simulated example, as `a.study`.
fn example() -> Project {
    let (project, read) = (Project::new(), |name| std::fs::read(repository("specs/strokes").join(name)).unwrap());
    project.write("a.study", read("shapes.study")).write("points.csv", read("points.csv"));
    project.write("clusters.yaml", read("clusters.yaml"));
    project
}

/// Each articulation as `cluster × samples`.
fn clusters(report: &Value) -> Vec<String> {
    let articulations = report["clusterings"][0]["articulations"].as_array().unwrap();
    articulations.iter().map(|it| format!("{} × {}", it["cluster"].as_str().unwrap(), it["samples"])).collect()
}

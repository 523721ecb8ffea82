//! The vocabulary, its ties and a random tie-break are the same whichever method ran, on designs that are far too
//! large for brute force.

use rand::RngExt;

use super::sample::{Sample, Sign};
use crate::context::Context;
use crate::ids::ReferentId;
use crate::model::Candidate;
use crate::random::{self, Purpose};
use crate::solve::strategy::Strategy;
use crate::solve::{Proof, Vocabulary, noise};

const DESIGNS: [&str; 9] = [
    "capacity 2 where motion = m0",
    "require all; weight 3 for r1",
    "group same motion",
    "group same motion; group same place; support 2",
    "group all; limit 2 signs per referent; differ [r0, r1, r2] on motion",
    "group same motion; limit 3 values of motion",
    "limit 2 values of place; capacity 3; require [r0, r1]",
    "group same place; match [r0, r1] on motion; pair [r2, r3] on place in [[p0, p1], [p2, p3]]; require r2",
    "group where motion in [m0, m1]; group where place in [p0, p1]; forbid r4 where motion = m0; require all",
];

/// Few participants make many ties. Popular signs are contested, and with an odd seed some answers are missing.
fn sample(design: &str, referents: usize, seed: u64) -> Sample {
    let mut random = random::stream(seed, Purpose::Simulation, 0);
    let mut answers: Vec<Vec<Sign>> = Vec::new();
    for referent in 0..referents {
        let mut sign = || {
            let rank = (random.random::<f64>().powi(2) * (3 * referents) as f64) as usize;
            [rank / 4, rank % 4]
        };
        answers.push((0..6 - referent % 3 * (seed as usize % 2)).map(|_| sign()).collect());
    }
    Sample::new(design, &answers)
}

#[derive(Debug, PartialEq)]
struct Answers {
    reported: Vocabulary,
    /// What other optimal vocabularies gain and lose. Any sign that nobody proposed stands for them all.
    ties: [Vec<(ReferentId, Option<usize>, bool)>; 2],
    drawn: Vocabulary,
}

fn answers(sample: &Sample, strategy: Strategy) -> Option<Answers> {
    let mut mapper = sample.mapper();
    mapper.strategy = strategy;
    let mut solver = mapper.solver(&sample.table, Context::default());
    let reported = solver.reported(&sample.counts).unwrap()?;
    let Proof::Optimal(variation) = reported.proof else { panic!("there is no time limit") };
    let listed = |candidates: Vec<Candidate>| {
        let mut list: Vec<_> = candidates.iter().map(|it| (it.referent, it.cell, it.is_unproposed())).collect();
        list.sort_unstable();
        list.dedup();
        list
    };
    let drawn = solver.random(&sample.counts, 1).unwrap()?;
    Some(Answers { reported: reported.vocabulary, ties: [listed(variation.gained), listed(variation.lost)], drawn })
}

fn agrees_with_the_default(strategy: Strategy, referents: usize, seeds: u64) {
    let mut tied = 0;
    for design in DESIGNS {
        for seed in 0..seeds {
            let sample = sample(design, referents, seed);
            let expected = answers(&sample, Strategy::default());
            assert_eq!(answers(&sample, strategy), expected, "seed {seed} of {design}");
            tied += u64::from(expected.is_some_and(|answers| !answers.ties[0].is_empty()));
        }
    }
    assert!(tied > seeds * 6, "only {tied} of the samples have ties");
}

#[test]
fn the_search_in_place_of_the_assignment_and_depth_first() {
    agrees_with_the_default(Strategy { tries_assignment: false, waiting_bytes: 0, ..Strategy::default() }, 24, 4);
}

#[test]
fn surrogates_in_place_of_families() {
    agrees_with_the_default(Strategy { most_families: 0, ..Strategy::default() }, 12, 4);
}

#[test]
fn the_integer_program_in_place_of_all_others() {
    agrees_with_the_default(Strategy { tries_assignment: false, pivots_per_row: 0, ..Strategy::default() }, 9, 2);
}

#[test]
fn a_draw_among_the_narrowed_optima_is_the_draw_among_all() {
    for (design, seed) in DESIGNS.into_iter().flat_map(|design| [(design, 0), (design, 1)]) {
        let sample = sample(design, 16, seed);
        let mapper = sample.mapper();
        let mut solver = mapper.solver(&sample.table, Context::default());
        let Some(optima) = solver.optima(&sample.counts).unwrap() else { continue };
        let mut narrowed = solver.narrowed(&optima).unwrap();
        for draw in 0..40 {
            let drawn = solver.among(&mut narrowed, &sample.counts, |it| noise(&sample.table, it, draw)).unwrap();
            assert_eq!(Some(drawn), solver.random(&sample.counts, draw).unwrap(), "draw {draw}, seed {seed}: {design}");
        }
    }
}

//! Studies that are too large for brute force.

use std::time::Duration;

use elicitc::results::Status;
use elicitc::{Format, Proposal, Study};
use rand::RngExt;

use super::aggregation::{Pairs, random_pairs, spec};
use super::random::stream;

/// Each referent's count of each sign. Low numbers are the popular signs.
fn counts(seed: u64, referents: usize, participants: usize, signs: usize) -> Vec<Vec<usize>> {
    let mut random = stream(seed);
    let mut counts = vec![vec![0; signs]; referents];
    for row in &mut counts {
        (0..participants).for_each(|_| row[(random.random::<f64>().powf(1.5) * signs as f64) as usize] += 1);
    }
    counts
}

fn study(counts: &[Vec<usize>], legitimate: &Pairs) -> Study {
    let proposals = counts.iter().enumerate().flat_map(|(referent, row)| {
        let signs = row.iter().enumerate().flat_map(|(sign, &count)| std::iter::repeat_n(sign, count));
        signs.enumerate().map(move |(who, sign)| {
            Proposal::new(format!("P{who}"), format!("r{referent}")).with("gesture", sign.to_string())
        })
    });
    Study::parse(&spec(legitimate)).unwrap().with_proposals(proposals)
}

/// The most proposals that can be covered, by dynamic programming over the sets of signs that are taken.
fn most_covered(counts: &[Vec<usize>], legitimate: &Pairs) -> usize {
    let signs = counts[0].len();
    let members = |set: usize| (0..signs).filter(move |sign| set >> sign & 1 == 1);
    let bundles: Vec<usize> = (0..1 << signs)
        .filter(|&set| members(set).all(|b| members(set).all(|a| a >= b || legitimate.contains(&(a, b)))))
        .collect();
    let best = counts.iter().fold(vec![0; 1 << signs], |before, row| {
        let gains: Vec<usize> = bundles.iter().map(|&set| members(set).map(|sign| row[sign]).sum()).collect();
        let within = |all: usize| {
            bundles
                .iter()
                .zip(&gains)
                .filter(|(set, _)| *set & !all == 0)
                .map(|(set, gain)| before[all ^ set] + gain)
                .max()
        };
        (0..1 << signs).map(|all| within(all).unwrap()).collect()
    });
    best[(1 << signs) - 1]
}

#[test]
fn dense_groups_agree_with_dynamic_programming() {
    for (seed, density) in (0..12).zip([0.3, 0.5, 0.7, 0.85, 0.93, 1.0].into_iter().cycle()) {
        let (counts, legitimate) = (counts(seed, 4, 40, 11), random_pairs(seed, 11, density));
        let design = study(&counts, &legitimate).run().unwrap().0.designs.remove(0);
        assert_eq!((design.guessability * 160.0).round() as usize, most_covered(&counts, &legitimate), "seed {seed}");
    }
}

#[test]
fn long_tails_of_rare_signs_agree_with_dynamic_programming() {
    for seed in 0..10 {
        // Each referent has its own favourites, and a few votes for every other sign.
        let mut counts = counts(seed, 3, 26, 13);
        for (referent, row) in counts.iter_mut().enumerate() {
            row.iter_mut().for_each(|count| *count += 1);
            row[(referent * seed as usize) % 13] += 12;
            row[(referent + 5) % 13] += 9;
        }
        let legitimate = random_pairs(seed, 13, 0.1);
        let design = study(&counts, &legitimate).run().unwrap().0.designs.remove(0);
        assert_eq!((design.guessability * 180.0).round() as usize, most_covered(&counts, &legitimate), "seed {seed}");
    }
}

#[test]
fn at_the_time_limit_the_best_vocabulary_so_far_comes_with_a_bound() {
    let study = study(&counts(1, 20, 30, 60), &random_pairs(1, 60, 0.4));
    let optimum = study.run().unwrap().0.designs[0].objective;
    let (results, _) = study.with_time_limit(Duration::ZERO).run().unwrap();
    let design = &results.designs[0];
    assert_eq!(design.status, Status::TimeLimit);
    assert!(0.0 < design.objective && design.objective <= optimum && optimum <= design.bound.unwrap());
    assert!(design.vocabulary.iter().all(|entry| entry.tied.is_none()));
    assert!(!results.render(Format::Text).contains("optimal vocabulary has"));
}

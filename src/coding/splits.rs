//! One referent or one participant under two names: each name has the answers that the other lacks.

use fixedbitset::FixedBitSet;

use super::likeness::{are_alike, are_one};
use crate::data::split_number;

/// The search compares, in pairs, up to this many names that lack some answers.
const MOST_COMPARED: usize = 200;

/// A full set of fewer answers falls into two parts by chance.
const FEWEST_ANSWERS: usize = 4;

/// Two unlike names are taken for one if no two would fit together by chance as often as this.
const MOST_CHANCE: f64 = 0.1;

/// The same for two of one series, such as P1 and P3, whose numbers say that they are two.
const MOST_CHANCE_IN_SERIES: f64 = 0.001;

/// Two names that seem to be one, by their indices.
pub struct Split {
    pub rare: usize,
    pub usual: usize,
}

/// A name that lacks some answers, with those that it has.
struct Partial {
    name: usize,
    answers: FixedBitSet,
}

/// Each of `answers` is the index of a name, with that of a participant or referent that it meets. Repeats are adjacent.
/// Unlike names count only if at least `fewest_whole` others have a full set of answers.
pub fn find(names: &[&str], mut answers: Vec<(usize, usize)>, fewest_whole: usize) -> Vec<Split> {
    answers.dedup();
    let full = FixedBitSet::from_iter(answers.iter().map(|&(_, other)| other)).count_ones(..);
    if full < FEWEST_ANSWERS {
        return Vec::new();
    }
    let mut counts = vec![0; names.len()];
    for &(name, _) in &answers {
        counts[name] += 1;
    }
    let incomplete = (0..names.len()).filter(|&name| (1..full).contains(&counts[name])).take(MOST_COMPARED);
    let mut partial: Vec<Partial> = incomplete.map(|name| Partial { name, answers: FixedBitSet::new() }).collect();
    for &(name, other) in &answers {
        if let Ok(position) = partial.binary_search_by_key(&name, |one| one.name) {
            partial[position].answers.grow_and_insert(other);
        }
    }
    partial.sort_by_key(|one| one.answers.count_ones(..));

    // Names that lack answers at random fit together now and then, the more often the fewer answers there are.
    let pairs = partial.len() * partial.len().saturating_sub(1) / 2;
    let is_no_accident = |rare: &Partial, usual: &Partial| {
        let chance = pairs as f64 / ways_to_choose(rare.answers.count_ones(..), full);
        if are_in_series(names[rare.name], names[usual.name]) {
            return chance < MOST_CHANCE_IN_SERIES;
        }
        pairs == 1 || chance < MOST_CHANCE
    };
    let (mut alike, mut unlike) = (Vec::new(), Vec::new());
    for (index, rare) in partial.iter().enumerate() {
        for usual in &partial[index + 1..] {
            let shared = rare.answers.intersection_count(&usual.answers);
            if rare.answers.union_count(&usual.answers) * 10 < full * 9 || shared * 10 > full {
                continue;
            }
            let split = Split { rare: rare.name, usual: usual.name };
            let (first, second) = (names[rare.name], names[usual.name]);
            if are_alike(first, second) || are_one(first, second) {
                alike.push(split);
            } else if shared == 0 && is_no_accident(rare, usual) {
                unlike.push(split);
            }
        }
    }
    // Where groups of people get different referents, there are many such pairs, and no name has all the answers.
    let whole = counts.iter().filter(|&&count| count * 10 >= full * 9).count();
    if alike.is_empty() && whole >= fewest_whole { unlike } else { alike }
}

/// Whether two names differ only in their numbers.
fn are_in_series(first: &str, second: &str) -> bool {
    split_number(first).zip(split_number(second)).is_some_and(|((around, _), (other, _))| around == other)
}

fn ways_to_choose(some: usize, all: usize) -> f64 {
    (0..some).map(|chosen| (all - chosen) as f64 / (chosen + 1) as f64).product()
}

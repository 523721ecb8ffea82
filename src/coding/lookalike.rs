//! Names that are nearly the same. They are pointed out, and never merged.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use super::CodingFault;
use super::gather::Gathered;
use super::lexicon::{Lexicon, WordId};
use super::likeness::{is_slip, skeleton};
use crate::diagnostic::Diagnostics;
use crate::name::natural_order;
use crate::spec::DimensionKind;
use crate::syntax::written;

/// Shorter words that are one letter apart, such as "push" and "pull", are usually two words.
const SHORTEST_MISTYPED: usize = 6;
/// The search for slips compares words in pairs. A codebook has far fewer than this.
const MOST_COMPARED: usize = 1000;

/// Two words that may be one.
#[derive(Clone, Copy)]
struct Lookalike {
    /// The spec does not name it.
    rare: WordId,
    usual: WordId,
}

pub fn warn(data: &Gathered, diagnostics: &mut Diagnostics) {
    let mut report = |lexicon: &Lexicon, pair: Lookalike, what: &str, remedy: &str| {
        let Some(mention) = lexicon.word(pair.rare).first else { return };
        let [rare, usual] = [pair.rare, pair.usual].map(|id| lexicon.spelling(id).to_owned());
        let fault = CodingFault::SimilarSpellings { rare, usual, what: what.to_owned(), remedy: remedy.to_owned() };
        diagnostics.push(data.sources.fault(fault, mention, ""));
    };
    for pair in same_skeleton(&data.participants) {
        report(&data.participants, pair, "participants", "if they are one, correct the data");
    }
    for pair in [same_skeleton(&data.coders), slips(&data.coders)].concat() {
        report(&data.coders, pair, "coders", "if they are one, correct the data");
    }
    for pair in [same_skeleton(&data.referents), slips(&data.referents)].concat() {
        let remedy = "if they are one, correct the data. If not, list the referents in `referents […]`";
        report(&data.referents, pair, "referents", remedy);
    }
    for (id, dimension) in data.plan.dimensions.iter_enumerated() {
        let is_measure = matches!(dimension.kind, DimensionKind::Measure(_));
        if is_measure || dimension.codebook.is_some() || dimension.clustering.is_some() {
            continue;
        }
        let lexicon = &data.values[id];
        let mut pairs = same_skeleton(lexicon);
        if data.plan.designs.iter().any(|design| design.sign.contains(&id)) {
            pairs.extend(slips(lexicon));
        }
        for pair in pairs {
            let [rare, usual] = [pair.rare, pair.usual].map(|id| written(lexicon.spelling(id)));
            let remedy =
                format!("if they are one, add `merge {rare} into {usual}` to the dimension. If not, list its `values`");
            report(lexicon, pair, &format!("values of {}", dimension.name.spelling()), &remedy);
        }
    }
}

/// Those that the spec names, and then the most frequent first.
fn ranked(lexicon: &Lexicon, words: impl Iterator<Item = WordId>) -> Vec<WordId> {
    let rank = |id| (lexicon.word(id).stated.is_none(), Reverse(lexicon.word(id).count()));
    let mut words: Vec<WordId> = words.collect();
    words.sort_unstable_by(|&a, &b| rank(a).cmp(&rank(b)).then_with(|| natural_order(lexicon.key(a), lexicon.key(b))));
    words
}

/// The words that differ from a more usual one only in what people vary freely.
fn same_skeleton(lexicon: &Lexicon) -> Vec<Lookalike> {
    // Nearly every word is alone with its skeleton, and need not be ranked.
    let mut first_with: HashMap<String, WordId> = HashMap::default();
    // Each of the others, with the first word that has its skeleton.
    let mut alike = BTreeMap::new();
    for word in lexicon.observed() {
        let first = *first_with.entry(skeleton(lexicon.key(word))).or_insert(word);
        if first != word {
            alike.extend([(first, first), (word, first)]);
        }
    }
    let mut most_usual: HashMap<WordId, WordId> = HashMap::default();
    let mut pairs = Vec::new();
    for rare in ranked(lexicon, alike.keys().copied()) {
        let usual = *most_usual.entry(alike[&rare]).or_insert(rare);
        if rare != usual && lexicon.word(rare).stated.is_none() {
            pairs.push(Lookalike { rare, usual });
        }
    }
    pairs
}

/// The words that are one mistyped letter away from a much more usual one.
fn slips(lexicon: &Lexicon) -> Vec<Lookalike> {
    if lexicon.len() > MOST_COMPARED {
        return Vec::new();
    }
    let words = ranked(lexicon, lexicon.observed().filter(|&id| lexicon.key(id).len() >= SHORTEST_MISTYPED));
    let mut pairs = Vec::new();
    for &rare in words.iter().filter(|&&id| lexicon.word(id).stated.is_none()) {
        let (key, count) = (lexicon.key(rare), lexicon.word(rare).count());
        let is_meant = |&id: &WordId| lexicon.word(id).count() >= 3 * count && is_slip(key, lexicon.key(id));
        if let Some(usual) = words.iter().copied().find(is_meant)
            && skeleton(key) != skeleton(lexicon.key(usual))
        {
            pairs.push(Lookalike { rare, usual });
        }
    }
    pairs
}

//! Names that are nearly the same. They are pointed out, and never merged.

use std::cmp::Reverse;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::CodingFault;
use super::gather::Gathered;
use super::lexicon::{Lexicon, WordId};
use crate::diagnostic::Diagnostics;
use crate::name::natural_order;
use crate::syntax::written;

/// Shorter words that are one letter apart, such as "push" and "pull", are usually two words.
const SHORTEST_MISTYPED: usize = 6;
/// The search for slips compares words in pairs. A codebook has far fewer than this.
const MOST_COMPARED: usize = 1000;

pub fn warn(data: &Gathered, diagnostics: &mut Diagnostics) {
    let mut check = |lexicon: &Lexicon, pairs: Vec<[WordId; 2]>, what: &str, remedy: &dyn Fn(&str, &str) -> String| {
        for pair in pairs {
            let [rare, usual] = pair.map(|id| lexicon.spelling(id).to_owned());
            let fault = CodingFault::SimilarSpellings { remedy: remedy(&rare, &usual), rare, usual, what: what.into() };
            let mention = lexicon.word(pair[0]).first;
            if let Some(mention) = mention {
                diagnostics.push(data.sources.fault(fault, mention, ""));
            }
        }
    };
    let (referents, participants) = (&data.referents, &data.participants);
    check(participants, same_skeleton(participants), "participants", &|_, _| {
        "if they are one, correct the data".into()
    });
    check(referents, [same_skeleton(referents), slips(referents)].concat(), "referents", &|_, _| {
        "if they are one, correct the data. If not, list the referents in `referents […]`".into()
    });
    for (id, (lexicon, dimension)) in data.values.iter().zip(&data.plan.dimensions).enumerate() {
        let is_in_sign = data.plan.designs.iter().any(|design| design.sign.contains(&id));
        if dimension.codebook.is_none() && dimension.clustering.is_none() {
            let pairs = [same_skeleton(lexicon), if is_in_sign { slips(lexicon) } else { Vec::new() }].concat();
            check(lexicon, pairs, &format!("values of {}", dimension.name.spelling()), &|rare, usual| {
                let (rare, usual) = (written(rare), written(usual));
                format!("if they are one, add `merge {rare} into {usual}` to the dimension. If not, list its `values`")
            });
        }
    }
}

/// A key without what people vary freely: spaces, hyphens, accents, invisible marks and zeros that pad a number.
pub fn skeleton(key: &str) -> String {
    let key = key.strip_suffix(".0").or(key.strip_suffix('.')).unwrap_or(key);
    let mut skeleton = String::with_capacity(key.len());
    let mut characters = key.nfkd().peekable();
    while let Some(character) = characters.next() {
        let follows_digit = skeleton.ends_with(|it: char| it.is_ascii_digit() || it == '.');
        let precedes_digit = characters.peek().is_some_and(char::is_ascii_digit);
        let is_inside = !skeleton.is_empty() && characters.peek().is_some();
        let is_free = match character {
            ' ' | '-' | '_' | '\u{2010}'..='\u{2015}' => is_inside && !(follows_digit && precedes_digit),
            '0' => !follows_digit && precedes_digit,
            _ if is_invisible(character) => true,
            _ => is_combining_mark(character) && skeleton.ends_with(|it: char| it.is_ascii_alphabetic()),
        };
        if !is_free {
            skeleton.push(character);
        }
    }
    skeleton
}

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether two keys differ only in what people vary freely or in one letter, or one has the other's words and more.
pub fn are_alike(first: &str, second: &str) -> bool {
    let extends = |long: &str, short: &str| short.split(' ').all(|word| long.split(' ').any(|other| other == word));
    skeleton(first) == skeleton(second)
        || is_slip(first.as_bytes(), second.as_bytes())
        || extends(first, second)
        || extends(second, first)
}

/// The observed words: those that the spec names, and then the most frequent first.
fn ranked(lexicon: &Lexicon) -> Vec<WordId> {
    let rank = |id| (lexicon.word(id).stated.is_none(), Reverse(lexicon.word(id).count()));
    let mut words: Vec<WordId> = lexicon.observed().collect();
    words.sort_unstable_by(|&a, &b| rank(a).cmp(&rank(b)).then_with(|| natural_order(lexicon.key(a), lexicon.key(b))));
    words
}

/// Pairs of a word that the spec does not name, and a more usual one.
fn same_skeleton(lexicon: &Lexicon) -> Vec<[WordId; 2]> {
    let mut usual: HashMap<String, WordId> = HashMap::default();
    let pairs = ranked(lexicon).into_iter().map(|id| [id, *usual.entry(skeleton(lexicon.key(id))).or_insert(id)]);
    pairs.filter(|&[rare, usual]| rare != usual && lexicon.word(rare).stated.is_none()).collect()
}

/// Likewise, for a rare word that is one mistyped letter away from a much more usual one.
fn slips(lexicon: &Lexicon) -> Vec<[WordId; 2]> {
    if lexicon.len() > MOST_COMPARED {
        return Vec::new();
    }
    let words = ranked(lexicon).into_iter().filter(|&id| lexicon.key(id).len() >= SHORTEST_MISTYPED);
    let words: Vec<(WordId, &str, usize)> = words.map(|id| (id, lexicon.key(id), lexicon.word(id).count())).collect();
    let unnamed = words.iter().filter(|(id, ..)| lexicon.word(*id).stated.is_none());
    let pairs = unnamed.filter_map(|&(rare, key, count)| {
        let mut usual = words.iter().filter(|&&(_, _, other)| other >= 3 * count);
        let &(usual, other, _) = usual.find(|(_, other, _)| is_slip(key.as_bytes(), other.as_bytes()))?;
        (skeleton(key) != skeleton(other)).then_some([rare, usual])
    });
    pairs.collect()
}

/// Whether one letter is added, dropped, changed or swapped, within a word of some length: "key a" is not "key b".
pub fn is_slip(first: &[u8], second: &[u8]) -> bool {
    let before = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    let after = first[before..].iter().rev().zip(second[before..].iter().rev()).take_while(|(a, b)| a == b).count();
    let [a, b] = [first, second].map(|text| &text[before..text.len() - after]);
    let is_one_edit = a.len().max(b.len()) == 1 || matches!((a, b), ([a, b], [c, d]) if a == d && b == c);
    let word_before = first[..before].iter().rev().take_while(|it| it.is_ascii_alphabetic()).count();
    let word_after = first[first.len() - after..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
    is_one_edit && a.iter().chain(b).all(u8::is_ascii_alphabetic) && word_before + word_after >= 3
}

//! How alike two names are.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A key without what people vary freely: spaces, hyphens, accents, invisible marks and zeros that pad a number.
pub fn skeleton(key: &str) -> String {
    // The parts of a referent from several columns are typed apart, and each may end in its own way.
    let key = if key.contains('/') { key.replace(".0/", "/").replace("./", "/").into() } else { Cow::from(key) };
    let key = key.strip_suffix(".0").or(key.strip_suffix('.')).unwrap_or(&key);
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
    skeleton(first) == skeleton(second) || is_slip(first, second) || extends(first, second) || extends(second, first)
}

/// Whether one letter is added, dropped, changed or swapped, within a word of some length: "key a" is not "key b".
pub fn is_slip(first: &str, second: &str) -> bool {
    let (first, second) = (first.as_bytes(), second.as_bytes());
    let before = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    let after = first[before..].iter().rev().zip(second[before..].iter().rev()).take_while(|(a, b)| a == b).count();
    let [a, b] = [first, second].map(|text| &text[before..text.len() - after]);
    let is_one_edit = a.len().max(b.len()) == 1 || matches!((a, b), ([a, b], [c, d]) if a == d && b == c);
    let word_before = first[..before].iter().rev().take_while(|it| it.is_ascii_alphabetic()).count();
    let word_after = first[first.len() - after..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
    is_one_edit && a.iter().chain(b).all(u8::is_ascii_alphabetic) && word_before + word_after >= 3
}

/// Whether two skeletons surely name one person, as those of P7, P07 and 7 do.
pub fn are_one(first: &str, second: &str) -> bool {
    first == second || number_of(first) == second || first == number_of(second)
}

/// `7` of `p7`. A name with no number stays as it is.
pub fn number_of(key: &str) -> &str {
    key.find(|it: char| it.is_ascii_digit()).map_or(key, |start| &key[start..])
}

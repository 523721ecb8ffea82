//! Cells that hold several proposals: `tap, palm`, where tap and palm are signs of their own.

use super::values::Values;
use crate::coding::lexicon::WordId;
use crate::data::cell::{self, LINE_BREAK};

/// These list things. A plus is not among them: throughout the field it names one gesture of several parts.
const LISTING: [&str; 19] = [
    ",", ";", "|", " / ", "/ ", " /", "\\", "，", "、", "；", " or ", " and/or ", " oder ", " ou ", " o ", " eller ",
    " или ", "或", " vs ",
];

/// These list things too, unless the coders use them within the names of signs, as in "cross hands/arms".
const JOINING: [&str; 8] = ["/", "&", " - ", "(", " and ", " und ", " et ", " y "];

/// "Tap and hold" is one gesture.
const ENDINGS: [&str; 4] = ["hold", "drag", "drop", "release"];

pub fn find(values: &Values) -> Vec<WordId> {
    let is_own =
        |separator: &&str| values.dimension.unordered.as_deref().is_some_and(|own| own.trim() == separator.trim());
    let joining = JOINING.into_iter().filter(|separator| !is_in_names(values, separator));
    let separators: Vec<&str> = LISTING.into_iter().chain(joining).filter(|separator| !is_own(separator)).collect();
    let holds_several = |&word: &WordId| {
        let text = values.lexicon.word(word).with_line_breaks.as_deref().unwrap_or(values.lexicon.key(word));
        let mut lines = without_numbering(text);
        for separator in &separators {
            if lines.contains(separator) && !ends_one_gesture(&lines, separator) {
                lines = lines.replace(separator, "\n");
            }
        }
        let parts: Vec<&str> = lines.split(['\n', '\r', LINE_BREAK]).collect();
        parts.len() > 1 && parts.into_iter().filter(|part| is_sign(values, part)).count() > 1
    };
    values.unnamed().filter(holds_several).collect()
}

/// The items of "1. tap 2. palm", each on a line.
fn without_numbering(text: &str) -> String {
    let is_number = |word: &str| word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok());
    text.split(' ').map(|word| if is_number(word) { "\n" } else { word }).collect::<Vec<_>>().join(" ")
}

/// Whether the spec names a value with this separator, or the data has one in which no part is a sign.
fn is_in_names(values: &Values, separator: &str) -> bool {
    values.used.iter().any(|&word| {
        let key = values.lexicon.key(word);
        let is_name = || key.split(separator).all(|part| part.len() > 1 && !is_sign(values, part));
        key.contains(separator) && (values.lexicon.word(word).stated.is_some() || is_name())
    })
}

fn ends_one_gesture(text: &str, separator: &str) -> bool {
    let is_and = separator == " and " || separator == "&";
    is_and && text.rsplit(separator).next().is_some_and(|last| ENDINGS.contains(&last.trim()))
}

/// Whether a part of a cell is also the whole of another. A program may have written it as an item of a list.
fn is_sign(values: &Values, part: &str) -> bool {
    let part = part.trim_matches([' ', '[', ']', ')', '\'', '"']);
    let is_word = part.contains(char::is_alphanumeric) && !cell::is_blank(part);
    is_word && values.lexicon.find(&values.dimension.key(part)).is_some()
}

//! Values that are another one, written in an unusual way: `tap.` for tap, `07` for 7.

use unicode_normalization::UnicodeNormalization;

use super::values::{MOST_LISTED, Values};
use crate::coding::gather::EMPTY;
use crate::coding::lexicon::WordId;
use crate::coding::likeness::is_invisible;

/// Each such value, with the one that it stands for.
pub fn find(values: &Values) -> Vec<(WordId, WordId)> {
    let mut pairs = Vec::new();
    for word in values.unnamed() {
        let Some(plain) = values.lexicon.find(&plain_form(values.lexicon.key(word))) else { continue };
        if plain != word && plain != EMPTY {
            pairs.push((word, plain));
        }
    }
    pairs.truncate(MOST_LISTED);
    pairs
}

/// A key without a final full stop, full-width letters, invisible marks, or zeros that pad a number.
fn plain_form(key: &str) -> String {
    let key: String = key.nfkc().filter(|&character| !is_invisible(character)).collect();
    let key = key.strip_suffix(['.', '。']).unwrap_or(&key);
    match key.strip_suffix(",0").unwrap_or(key).parse::<i64>() {
        Ok(number) => number.to_string(),
        Err(_) => key.to_owned(),
    }
}

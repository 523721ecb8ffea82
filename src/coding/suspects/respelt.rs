//! Values that are another value in an unusual form: `01`, `tap?`, `tap (unsure)`.

use unicode_normalization::UnicodeNormalization;

use super::values::Values;
use crate::coding::gather::EMPTY;
use crate::coding::lexicon::WordId;
use crate::coding::likeness::is_invisible;
use crate::syntax::MOST_OFFERED;

/// What starts a remark after a value.
const REMARKS: [&str; 6] = ["(", "[", ",", ";", " - ", " – "];

/// A value that occurs so often is established, and a lone longer form of it is not.
const FEWEST_OF_USUAL: usize = 3;

/// Each such value, with the usual one.
pub fn find(values: &Values) -> Vec<(WordId, WordId)> {
    let lexicon = values.lexicon;
    let count = |word: WordId| lexicon.word(word).count();
    // Coders who write "swipe (left)" as a sign do so again and again.
    let with_remarks = values.used.iter().filter(|&&word| before_remark(lexicon.key(word)).is_some());
    let with_remarks: Vec<WordId> = with_remarks.copied().collect();
    let are_remarks_rare =
        with_remarks.len() <= (values.used.len() / 10).max(2) && with_remarks.iter().all(|&word| count(word) == 1);

    let mut pairs = Vec::new();
    for word in values.unnamed() {
        let key = lexicon.key(word);
        let find_other = |key: &str| lexicon.find(key).filter(|&other| other != word && other != EMPTY);
        if let Some(plain) = find_other(&plain_form(key)) {
            pairs.push((word, plain));
        } else if are_remarks_rare
            && let Some(usual) = before_remark(key).and_then(find_other)
            && count(usual) >= FEWEST_OF_USUAL
        {
            pairs.push((word, usual));
        }
    }
    pairs.truncate(MOST_OFFERED);
    pairs
}

fn before_remark(key: &str) -> Option<&str> {
    let start = REMARKS.iter().filter_map(|mark| key.find(mark)).min()?;
    Some(key[..start].trim_end()).filter(|before| is_word(before))
}

/// A key without punctuation after a word, full-width letters, invisible marks, or zeros that pad a number.
fn plain_form(key: &str) -> String {
    let key: String = key.nfkc().filter(|&character| !is_invisible(character)).collect();
    let bare = key.trim_end_matches(['.', '。', ',', ';', ':', '?', '!', '*']);
    // In "shift ?" and "ctrl+," the mark is a key.
    let key = if is_word(bare) { bare } else { key.strip_suffix(['.', '。']).unwrap_or(&key) };
    match key.strip_suffix(",0").unwrap_or(key).parse::<i64>() {
        Ok(number) => number.to_string(),
        Err(_) => key.to_owned(),
    }
}

fn is_word(text: &str) -> bool {
    text.ends_with(char::is_alphanumeric)
}

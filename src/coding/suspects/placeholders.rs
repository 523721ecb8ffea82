//! Values that stand for no answer: `-`, `n.a.`, `skipped`, `999`.

use super::values::Values;
use crate::coding::lexicon::WordId;
use crate::data::cell;

/// These may be one part of a sign, as a tap has no direction, but they are no whole sign.
const NO_GESTURE: [&str; 6] = ["none", "nothing", "no gesture", "no idea", "keine", "aucun"];

/// A dimension with so many other punctuation marks is one of keys or characters.
const FEWEST_SYMBOLS: usize = 2;

pub fn find(values: &Values) -> Vec<WordId> {
    let keys = || values.used.iter().map(|&word| values.lexicon.key(word));
    let is_symbol = |key: &str| key.len() == 1 && key.starts_with(|it: char| it.is_ascii_punctuation());
    let has_symbols = keys().filter(|key| is_symbol(key) && !cell::is_placeholder(key)).count() >= FEWEST_SYMBOLS;
    let has_plus = keys().any(|key| key == "+");
    let is_whole_sign = values.data.plan.designs.iter().any(|design| design.sign == [values.id]);
    let codes = Codes::new(keys());

    let is_placeholder = |&word: &WordId| {
        let key = values.lexicon.key(word).to_lowercase();
        if is_symbol(&key) && (has_symbols || (has_plus && key == "-")) {
            return false;
        }
        cell::is_placeholder(&key) || (is_whole_sign && NO_GESTURE.contains(&key.as_str())) || codes.sets_apart(&key)
    };
    values.unnamed().filter(is_placeholder).collect()
}

/// The whole numbers among a dimension's values.
struct Codes {
    /// Sorted, and without those that look like 999.
    plain: Vec<i64>,
    words: usize,
}

impl Codes {
    fn new<'a>(keys: impl Iterator<Item = &'a str>) -> Self {
        let (mut plain, mut words) = (Vec::new(), 0);
        for key in keys {
            match whole(key) {
                Some(number) if is_repeated_digit(number) => {}
                Some(number) => plain.push(number),
                None => words += 1,
            }
        }
        plain.sort_unstable();
        Self { plain, words }
    }

    /// Whether a value is a number that statistics programs use for a missing one, and is unlike the other codes.
    fn sets_apart(&self, key: &str) -> bool {
        let Some(number) = whole(key) else { return false };
        let below = |limit: i64| self.plain.partition_point(|&code| code < limit);
        if is_repeated_digit(number) {
            // 99 is a code like any other where the codes run up to it.
            let reach = number.abs() / 4;
            return below(number - reach) == below(number + reach);
        }
        let (negative, positive) = (below(0), self.plain.len() - below(1));
        let is_among_words = positive == 0 && self.words > self.plain.len();
        match number {
            // A formula that copies an empty cell gives 0.
            0 => is_among_words,
            ..0 => is_among_words || negative < positive,
            _ => false,
        }
    }
}

fn whole(key: &str) -> Option<i64> {
    cell::without_zero_decimals(key).unwrap_or(key).parse::<i32>().ok().map(i64::from)
}

/// 99, 999, 998, 888, -77 and the like.
fn is_repeated_digit(number: i64) -> bool {
    let digits = number.abs().to_string();
    let repeats = |digit: char| digits.trim_start_matches(digit).is_empty();
    match digits.len() {
        1 => false,
        2 => repeats('9') || (number < 0 && "678".chars().any(repeats)),
        _ => "6789".chars().any(repeats) || matches!(digits.trim_start_matches('9'), "7" | "8"),
    }
}

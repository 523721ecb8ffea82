//! Values that stand for no answer: `-`, `n.a.`, `skipped`, `999`.

use super::values::Values;
use crate::coding::lexicon::WordId;
use crate::data::cell;

// Commas part the words of these lists.

/// Counted as one sign, all that is "other" would agree, and a ditto mark would agree with the wrong answers.
const STAND_INS: &str = "other,others,oth,misc,miscellaneous,andere,sonstige,sonstiges,autre,otro,altro,其他,その他,\
                         ditto,idem,same as above,same as before,see above,\",\"\",〃";

/// A phrase with one of these words tells of a missing answer.
const ABSENCES: &str = "missing,skipped,unanswered,inaudible,fehlt,manquant,manquante";

/// So does a phrase with one of each of these, such as "did not answer" or "pas de réponse".
const NEGATIONS: &str = "no,not,didn't,kein,keine,nicht,pas,sans,aucune,sin,sem,nessuna,geen,нет";
const ANSWERS: &str = "answer,answered,respond,response,reply,proposal,data,video,recording,recorded,visible,antwort,\
                       angabe,réponse,respuesta,resposta,risposta,antwoord,ответа";

/// A dimension with so many values is not one of yes and no.
const FEWEST_BESIDE_TRUTH: usize = 5;

/// A code is so many times the one before it only if it is something else, such as the serial number of a date.
const WIDEST_STEP: i64 = 20;

/// Fewer codes do not show their range.
const FEWEST_CODES: usize = 5;

/// A dimension with so many other punctuation marks is one of keys or characters.
const FEWEST_SYMBOLS: usize = 2;

pub fn find(values: &Values) -> Vec<WordId> {
    let keys = || values.used.iter().map(|&word| values.lexicon.key(word));
    let is_symbol = |key: &str| key.len() == 1 && key.starts_with(|it: char| it.is_ascii_punctuation());
    let has_symbols = keys().filter(|key| is_symbol(key) && !cell::is_placeholder(key)).count() >= FEWEST_SYMBOLS;
    let has_plus = keys().any(|key| key == "+");
    let has_true = keys().any(|key| key.eq_ignore_ascii_case("true"));
    let is_whole_sign = values.data.plan.designs.iter().any(|design| design.sign == [values.id]);
    let codes = Codes::new(keys());

    let is_placeholder = |&word: &WordId| {
        let key = values.lexicon.key(word).to_lowercase();
        if is_symbol(&key) && (has_symbols || (has_plus && key == "-")) {
            return false;
        }
        // A spreadsheet's formula gives FALSE where it has no answer.
        let is_stray_truth = key == "false" && !has_true && values.used.len() >= FEWEST_BESIDE_TRUTH;
        let bare = key.trim_matches(['-', '(', ')', '.']);
        let is_no_sign = is_whole_sign && (cell::NO_GESTURE.contains(&bare) || has(STAND_INS, bare));
        cell::is_placeholder(&key) || tells_of_absence(&key) || is_stray_truth || is_no_sign || codes.sets_apart(&key)
    };
    values.unnamed().filter(is_placeholder).collect()
}

fn has(list: &str, text: &str) -> bool {
    list.split(',').any(|listed| listed == text)
}

/// Only a short phrase is judged, since the description of a gesture may have any word.
fn tells_of_absence(key: &str) -> bool {
    let words: Vec<&str> = key.split([' ', '_', '-']).collect();
    let has_one_of = |list: &str| words.iter().any(|word| has(list, word));
    words.len() <= 4 && (has_one_of(ABSENCES) || (has_one_of(NEGATIONS) && has_one_of(ANSWERS)))
}

/// The numbers among a dimension's values.
struct Codes {
    /// Sorted, and without those that look like 999.
    plain: Vec<i64>,
    /// The least of the few codes that lie far above the others.
    first_outlier: Option<i64>,
    fractions: usize,
    words: usize,
}

impl Codes {
    fn new<'a>(keys: impl Iterator<Item = &'a str>) -> Self {
        let (mut plain, mut fractions, mut words) = (Vec::new(), 0, 0);
        for key in keys {
            match whole(key) {
                Some(number) if is_repeated_digit(number) => {}
                Some(number) => plain.push(number),
                None if cell::number(key).is_some() => fractions += 1,
                None => words += 1,
            }
        }
        plain.sort_unstable();
        let upper = plain.len().saturating_sub(plain.len() / 3).max(FEWEST_CODES)..plain.len();
        let step = upper.into_iter().find(|&at| plain[at] > plain[at - 1].max(1) * WIDEST_STEP);
        Self { first_outlier: step.map(|at| plain[at]), plain, fractions, words }
    }

    /// Whether a value is a number that is unlike the other values, as those that stand for a missing one are.
    fn sets_apart(&self, key: &str) -> bool {
        let Some(number) = whole(key) else {
            // A workbook holds a duration as a fraction of a day.
            let is_among_words = self.plain.is_empty() && self.words >= FEWEST_CODES.max(self.fractions * 4);
            return is_among_words && cell::number(key).is_some();
        };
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
            _ => self.first_outlier.is_some_and(|first| number >= first),
        }
    }
}

fn whole(key: &str) -> Option<i64> {
    cell::without_zero_decimals(key).unwrap_or(key).parse::<i32>().ok().map(i64::from)
}

/// 77, 99, 999, 998, 888, -77 and the like.
fn is_repeated_digit(number: i64) -> bool {
    let digits = number.abs().to_string();
    let repeats = |digit: char| digits.trim_start_matches(digit).is_empty();
    match digits.len() {
        1 => false,
        2 => "789".chars().any(repeats) || number == -66,
        _ => "6789".chars().any(repeats) || matches!(digits.trim_start_matches('9'), "7" | "8"),
    }
}

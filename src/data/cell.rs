//! What the text of one cell looks like. Every function here takes trimmed text.

/// Stands for a formula that was saved without its result.
pub const UNCALCULATED: &str = "#UNCALCULATED!";

/// Stands for a line break within a workbook's cell. It is white space, and does not end a line of a message.
pub const LINE_BREAK: char = '\u{B}';

/// How programs write a missing value. Those with `#` are `#N/A` in the languages of Excel and LibreOffice.
const BLANKS: [&str; 17] = [
    "",
    "NA",
    "N/A",
    "NaN",
    "<NA>",
    "#N/A",
    "#NV",
    "#N/D",
    "#N/B",
    "#N/DISP",
    "#I/T",
    "#SAKNAS!",
    "#PUUTTUU!",
    "#HIÁNYZIK",
    "#YOK",
    "#Н/Д",
    "#Δ/Υ",
];

/// What people and databases write for no answer.
const NO_ANSWER: [&str; 36] = [
    "absent",
    "blank",
    "declined",
    "don't know",
    "empty",
    "fehlt",
    "keine angabe",
    "manquant",
    "missed",
    "missing",
    "nat",
    "nil",
    "no answer",
    "no data",
    "no response",
    "not answered",
    "not applicable",
    "not asked",
    "not available",
    "not coded",
    "not recorded",
    "null",
    "omitted",
    "refused",
    "sin respuesta",
    "skipped",
    "tbd",
    "todo",
    "unanswered",
    "unclear",
    "uncoded",
    "undefined",
    "unknown",
    "xxx",
    "なし",
    "缺失",
];

/// The same, when written with full stops or a slash: `n.a.`, `k. A.`, `s/o`.
const NO_ANSWER_INITIALS: [&str; 11] = ["dk", "ka", "na", "nc", "nd", "nr", "ns", "nv", "nvt", "so", "нд"];

/// What people write when they had no gesture. As one part of a sign these are usual, since a tap has no direction.
pub const NO_GESTURE: [&str; 16] = [
    "none",
    "no gesture",
    "nothing",
    "no idea",
    "keine",
    "nichts",
    "aucun",
    "rien",
    "ninguno",
    "nada",
    "nessuno",
    "geen",
    "нет",
    "无",
    "無",
    "없음",
];

const NO_ANSWER_MARKS: &str = "-‐‑‒–—―−－_?？.…·/*∅";

/// How the names of months start, as spreadsheets in the main European languages shorten them.
const MONTHS: [&str; 28] = [
    "jan", "ene", "feb", "fév", "mar", "mär", "mrz", "apr", "avr", "abr", "may", "mai", "jun", "jul", "juin", "juil",
    "aug", "août", "ago", "sep", "sept", "oct", "okt", "nov", "dec", "dez", "déc", "dic",
];

/// Whether a cell is empty, or holds what a program writes for an empty one.
pub fn is_blank(text: &str) -> bool {
    let is_same =
        |blank: &str| blank.eq_ignore_ascii_case(text) || (text.starts_with('#') && blank == text.to_uppercase());
    BLANKS.into_iter().any(is_same)
}

/// Whether a cell holds what a spreadsheet shows in place of a result, in any language: `#REF!`, `#NOM?`, `Err:502`.
pub fn is_error_value(text: &str) -> bool {
    if let Some((word, number)) = text.split_once(':') {
        return ["Err", "Error", "Fehler"].contains(&word) && number.trim().parse::<u16>().is_ok();
    }
    let Some(name) = text.strip_prefix('#') else { return false };
    let is_too_narrow = name.len() > 2 && name.chars().all(|character| character == '#');
    let is_named = name.ends_with(['!', '?']) && name.contains(char::is_alphabetic);
    (is_too_narrow || is_named || name == "GETTING_DATA") && !is_blank(text)
}

/// The text for a cell whose type says that it is an error, in a form that `is_error_value` or `is_blank` knows.
pub fn error_text(shown: &str) -> String {
    if is_error_value(shown) || (is_blank(shown) && !shown.is_empty()) {
        return shown.to_owned();
    }
    format!("#ERROR {}!", shown.trim_start_matches('#').replace(':', " "))
}

/// Whether a cell holds a mark or a word that usually stands for no answer.
pub fn is_placeholder(text: &str) -> bool {
    // Many codes have a digit, and no placeholder has.
    if text.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let inside = text.trim_matches(['(', ')', '[', ']', '<', '>', ' ']).to_lowercase();
    if inside.is_empty() {
        return false;
    }
    if text.chars().all(|character| NO_ANSWER_MARKS.contains(character) || "() ".contains(character)) {
        return true;
    }
    let initials = inside.replace(['.', '/', '\\', ' '], "");
    let is_shortened = initials.len() < text.len() && NO_ANSWER_INITIALS.contains(&initials.as_str());
    let words = inside.replace(['_', '-'], " ");
    is_shortened || inside == "\\n" || NO_ANSWER.contains(&words.trim_end_matches(['.', '?', '!']).trim())
}

/// The number in a cell, which may have a decimal comma or a percent sign.
pub fn number(text: &str) -> Option<f64> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-.,".contains(first)) {
        return None;
    }
    let (digits, divisor) = match text.strip_suffix('%') {
        Some(digits) => (digits.trim_end(), 100.0),
        None => (text, 1.0),
    };
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number / divisor)
}

/// `7` of `7.0`, which is how pandas writes the whole numbers of a column with an empty cell.
pub fn without_zero_decimals(text: &str) -> Option<&str> {
    let whole = text.strip_suffix(".0").or_else(|| text.strip_suffix(".00"))?;
    whole.parse::<i64>().is_ok().then_some(whole)
}

/// Whether a cell holds a date or a time. A workbook's date cells are read as ISO 8601, so they are among these.
pub fn is_date(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let first_word = text.split([' ', 'T']).next().unwrap_or(text);
    let numbers: Vec<&str> = first_word.split(['-', '/', '.', ':']).collect();
    if numbers.len() == 3 && numbers.iter().all(|part| is_digits(part)) {
        let has_year = numbers[0].len() == 4 || numbers[2].len() == 4;
        return has_year || (first_word.contains([':', '/']) && numbers[2].len() == 2);
    }
    // A spreadsheet saves `1-2` to CSV as `2-Jan` or `01. Feb`.
    let is_month = |part: &str| MONTHS.contains(&part.to_lowercase().as_str());
    let parts: Vec<&str> = text.split(['-', '.', ' ']).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [first, second] => (is_digits(first) && is_month(second)) || (is_month(first) && is_digits(second)),
        [day, month, year] => is_digits(day) && is_month(month) && is_digits(year),
        _ => false,
    }
}

//! Names as they are written in a spec.

use compact_str::CompactString;

use super::token::is_word_character;

/// Words that are keywords in a place where a name may also stand.
const AMBIGUOUS: [&str; 4] = ["all", "not", "others", "where"];

/// The names in a statement that a message offers. Once it is added, the next run lists the rest.
pub const MOST_OFFERED: usize = 100;

/// `text` in double quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// `text` as a name: bare where it can be, else in quotes.
pub fn written(text: &str) -> String {
    let bare = !text.is_empty() && text.chars().all(is_word_character) && !AMBIGUOUS.contains(&text);
    if bare { text.to_owned() } else { quoted(text) }
}

/// What stands between the brackets of a statement that a message offers.
pub fn offered(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().take(MOST_OFFERED).map(|name| written(name.as_ref())).collect::<Vec<_>>().join(", ")
}

/// The text that a written name stands for. A backslash that escapes nothing is itself.
pub fn unquoted(name: &str) -> CompactString {
    let Some(inside) = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return name.into();
    };
    let mut text = CompactString::default();
    let mut characters = inside.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.push(characters.next_if(|next| matches!(next, '"' | '\\')).unwrap_or('\\')),
            other => text.push(other),
        }
    }
    text
}

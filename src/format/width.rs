//! How wide text is in an editor.

use unicode_width::UnicodeWidthChar;

const TAB: usize = 4;

/// The columns that text takes. They are summed by character, so that the widths of its pieces add up to its own.
pub fn width(text: &str) -> usize {
    text.chars().map(|character| if character == '\t' { TAB } else { character.width().unwrap_or(0) }).sum()
}

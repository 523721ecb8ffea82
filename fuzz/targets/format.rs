//! Formatting keeps the words and the plan, and a second pass changes nothing.

#![no_main]

use elicitc::{Study, format_spec};

/// The text without its blanks and separators.
fn substance(text: &str) -> String {
    text.replace(|character: char| character.is_whitespace() || ";,".contains(character), "")
}

fn canonical_plan(text: &str) -> Option<String> {
    Some(Study::parse(text).ok()?.canonical_plan())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(once) = format_spec(text) else { return };
    assert_eq!(substance(&once), substance(text));
    assert_eq!(canonical_plan(&once), canonical_plan(text));
    assert_eq!(format_spec(&once).ok(), Some(once));
});

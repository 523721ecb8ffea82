//! Freezing a plan, checking it, rehearsing it and sizing its sample.

mod amendments;
mod defaults;
mod hash;
mod lock;
mod plan;
mod predictor;
mod simulate;
mod status;

const EVERYTHING: &str = include_str!("fixtures/everything.study");

/// `text` with its first `old` replaced, which it must have.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?}");
    text.replacen(old, new, 1)
}

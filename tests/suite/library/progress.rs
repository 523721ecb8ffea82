//! Long calls can be followed, cancelled and bounded.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use elicitc::{Diagnostics, Progress, Study};

use super::codes;
use crate::support::repository;

/// Cancels once it has been asked so many times.
#[derive(Clone)]
struct Impatient {
    asked: Arc<AtomicUsize>,
    patience: usize,
}

impl Progress for Impatient {
    fn is_cancelled(&self) -> bool {
        self.asked.fetch_add(1, Ordering::Relaxed) >= self.patience
    }
}

/// Cancels a call at its start, at points along the way, and at the last point at which it asks.
#[track_caller]
fn assert_cancellable<T>(study: &Study, call: impl Fn(&Study) -> Result<T, Diagnostics>) {
    let attempt = |patience| {
        let progress = Impatient { asked: Arc::default(), patience };
        let outcome = call(&study.clone().with_progress(progress.clone()));
        (outcome, progress.asked.load(Ordering::Relaxed))
    };
    let (outcome, times_asked) = attempt(usize::MAX);
    assert!(outcome.is_ok() && times_asked > 0);
    for patience in [0, times_asked / 100, times_asked / 10, times_asked / 2, times_asked - 1] {
        let Err(faults) = attempt(patience).0 else { panic!("it went on after {patience} of {times_asked}") };
        assert!(faults.is_cancelled());
        assert_eq!(codes(&faults), ["elicitc::cancelled"], "after {patience} of {times_asked}");
    }
}

#[test]
fn a_run_on_strokes_and_a_review_can_be_cancelled() {
    let study = Study::open(repository("specs/strokes/shapes.study")).unwrap();
    assert_cancellable(&study, Study::run);
    assert_cancellable(&study, |study| study.review(None));
}

//! Long calls can be followed, cancelled and bounded.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use elicitc::{Diagnostics, Memory, PlanningOptions, Progress, Study};

use super::{codes, memory};
use crate::support::repository;

const LAMP: &str = "study Lamp; referents [On, Off, Dim]; dimension gesture
data \"lamp.csv\" { rows referents; cells gesture }
design free { require all }
design strict { support 2 }
analyze cross-validation; analyze learning-curve; analyze bootstrap { samples 100 }";

fn lamp() -> Memory {
    let table = "referent,P1,P2,P3,P4,P5,P6\nOn,tap,tap,tap,clap,wave,tap\nOff,wave,clap,tap,clap,clap,tap\n\
                 Dim,wave,turn,turn,clap,tap,wave\n";
    memory(&[("lamp.csv", table), ("lamp.study", LAMP)])
}

/// The study after it was frozen and then changed, so that a run runs the frozen plan too.
fn deviating(files: Memory) -> Study {
    let (frozen, _) = Study::open_in(files.clone(), "lamp.study").unwrap().freeze().unwrap();
    files.insert(&frozen.file.path, frozen.file.bytes);
    files.insert("lamp.study", format!("{LAMP}; exclude participants [P6]"));
    Study::open_in(files, "lamp.study").unwrap()
}

fn few_studies() -> PlanningOptions {
    PlanningOptions { studies: Some(4), ..PlanningOptions::default() }
}

/// Each task, with the steps that it announced and those that it took.
#[derive(Clone, Default)]
struct Tasks(Arc<Mutex<Vec<(String, usize, usize)>>>);

impl Progress for Tasks {
    fn begin(&self, task: &str, steps: usize) {
        self.0.lock().unwrap().push((task.to_owned(), steps, 0));
    }

    fn advance(&self, steps: usize) {
        self.0.lock().unwrap().last_mut().unwrap().2 += steps;
    }
}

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

#[test]
fn a_run_an_explanation_a_plan_and_a_check_can_be_cancelled() {
    let study = Study::parse_in(lamp(), LAMP).unwrap();
    assert_cancellable(&study, Study::run);
    assert_cancellable(&study, |study| study.explain("On", None));
    assert_cancellable(&study, |study| study.sample_size(&few_studies()));
    assert_cancellable(&study, |study| {
        let faults = study.check();
        if faults.has_errors() { Err(faults) } else { Ok(()) }
    });
}

#[test]
fn a_cancelled_rerun_of_a_frozen_plan_is_no_fault_of_that_plan() {
    assert_cancellable(&deviating(lamp()), Study::run);
}

#[test]
fn every_task_that_counts_its_steps_takes_them_all() {
    let tasks = Tasks::default();
    let study = Study::parse_in(lamp(), LAMP).unwrap().with_progress(tasks.clone());
    study.run().unwrap();
    study.explain("On", None).unwrap();
    study.sample_size(&few_studies()).unwrap();
    Study::open(repository("specs/strokes/shapes.study")).unwrap().with_progress(tasks.clone()).review(None).unwrap();
    let mut counted = tasks.0.lock().unwrap().clone();
    counted.retain(|&(_, steps, _)| steps > 0);
    assert!(counted.len() >= 6 && counted.iter().all(|(_, steps, taken)| steps == taken), "{counted:?}");
}

/// The clock stands still until it has been read so often, and then jumps by an hour. If any part of a call took a
/// deadline of its own, that part would have time again.
#[test]
fn one_deadline_holds_for_all_designs_and_for_the_frozen_plan() {
    static READINGS_LEFT: AtomicUsize = AtomicUsize::new(0);
    fn clock() -> Duration {
        let left = READINGS_LEFT.update(Ordering::Relaxed, Ordering::Relaxed, |left| left.saturating_sub(1));
        Duration::from_secs(if left == 0 { 3600 } else { 0 })
    }
    let study = deviating(lamp().with_clock(clock)).with_time_limit(Duration::from_secs(60));
    let resampled = |readings| {
        READINGS_LEFT.store(readings, Ordering::Relaxed);
        let (results, _) = study.run().unwrap();
        let frozen = results.preregistration.frozen_results.unwrap().designs;
        results.designs.iter().chain(&frozen).map(|design| design.bootstrap.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(resampled(usize::MAX), [true; 4]);
    assert_eq!(resampled(1), [false; 4]);

    READINGS_LEFT.store(1, Ordering::Relaxed);
    assert_eq!(codes(&study.explain("On", None).unwrap_err()), ["elicitc::solve::out_of_time"]);
    READINGS_LEFT.store(1, Ordering::Relaxed);
    assert_eq!(codes(&study.sample_size(&few_studies()).unwrap_err()), ["elicitc::solve::out_of_time"]);
}

//! The progress bar.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use elicitc::{Progress, printable};
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(200);

/// A progress bar on standard error, if that is a terminal and the work turns out to be long. It goes when dropped.
///
/// It never cancels. Ctrl+C ends the process at once, which is safe since files are only ever written whole.
pub struct Bar {
    bar: ProgressBar,
    /// The thread that draws the bar, also while one step takes long. It ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Bar {
    pub fn new(time_limit: Option<Duration>) -> Self {
        let bar = ProgressBar::hidden();
        show_task(&bar, "Working", 0);
        if !io::stderr().is_terminal() {
            return Self { bar, painter: None };
        }
        let (sender, receiver) = mpsc::channel();
        let (shown, start) = (bar.clone(), Instant::now());
        let painter = thread::spawn(move || {
            let is_running_after = |pause| receiver.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
            let mut pause = PATIENCE;
            while is_running_after(pause) {
                if shown.is_hidden() {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.set_prefix(time_left(&shown, time_limit.map(|limit| limit.saturating_sub(start.elapsed()))));
                shown.tick();
                pause = BETWEEN_DRAWINGS;
            }
        });
        Self { bar, painter: Some((sender, painter)) }
    }
}

fn show_task(bar: &ProgressBar, task: &str, steps: usize) {
    let template = if steps == 0 { "{msg} {spinner} {elapsed}{prefix}" } else { "{msg} {wide_bar} {percent}%{prefix}" };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.reset();
    bar.set_length(steps as u64);
    bar.set_message(printable(task));
}

/// What is left of the task by its pace so far, or of the time limit if that ends first. Before the first step there
/// is no pace.
fn time_left(bar: &ProgressBar, of_limit: Option<Duration>) -> String {
    let estimate = (bar.position() > 0 && bar.length() != Some(0)).then(|| bar.eta());
    match (estimate, of_limit) {
        (_, Some(limit)) if estimate.is_none_or(|estimate| limit < estimate) => {
            format!(", at most {:#} left", HumanDuration(limit))
        }
        (Some(estimate), _) => format!(", {:#} left", HumanDuration(estimate)),
        (None, _) => String::new(),
    }
}

impl Progress for Bar {
    fn begin(&self, task: &str, steps: usize) {
        show_task(&self.bar, task, steps);
    }

    fn advance(&self, steps: usize) {
        self.bar.inc(steps as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            // A painter that failed has left nothing to wait for.
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}

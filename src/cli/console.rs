//! Standard output and standard error.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Outcome;
use crate::context::Progress;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::files::FileFault;
use crate::prose::printable;

/// Text that goes to a file or a pipe is the same wherever it is made.
const PIPED_WIDTH: usize = 100;
const NARROWEST: usize = 30;

/// Work that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// What a stream can show.
#[derive(Debug, Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub colour: bool,
}

impl Screen {
    pub fn of_output() -> Self {
        Self::new(io::stdout().is_terminal())
    }

    pub fn of_file() -> Self {
        Self::new(false)
    }

    fn new(is_terminal: bool) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let measured = is_terminal.then(terminal_size::terminal_size).flatten().map(|(width, _)| usize::from(width.0));
        Self {
            width: measured.unwrap_or(PIPED_WIDTH).max(NARROWEST),
            colour: is_terminal && variable("NO_COLOR").is_none() && variable("TERM").is_none_or(|term| term != "dumb"),
        }
    }
}

/// Writes a command's result to standard output.
pub fn print(text: &str) -> Outcome {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        // A reader such as `head` has simply seen enough.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::new(FileFault::Unwritable { name: "standard output".to_owned(), cause }).into())
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Writes a line for the user to standard error.
pub fn tell(line: &str) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Writes faults and warnings to standard error.
pub fn report(diagnostics: &Diagnostics) {
    let screen = Screen::new(io::stderr().is_terminal());
    let _ = io::stderr().write_all(diagnostics.render(screen.width, screen.colour).as_bytes());
}

/// A progress bar on standard error, if that is a terminal and the work turns out to be long.
pub struct Bar {
    bar: ProgressBar,
    /// Until the bar shows: when it will.
    shows_at: Mutex<Option<Instant>>,
}

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self { bar, shows_at: Mutex::new(io::stderr().is_terminal().then(|| Instant::now() + PATIENCE)) }
    }
}

impl Progress for Bar {
    fn begin(&self, task: &str, steps: usize) {
        self.bar.reset();
        self.bar.set_length(steps as u64);
        self.bar.set_message(printable(task));
    }

    fn advance(&self, steps: usize) {
        if self.shows_at.try_lock().is_ok_and(|mut time| time.take_if(|time| *time <= Instant::now()).is_some()) {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(steps as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

//! Standard output and standard error.

use std::io::{self, IsTerminal, Write};

use elicitc::{Diagnostic, Diagnostics, printable};

use super::{Outcome, Status};

/// Text that goes to a file or a pipe is the same wherever it is made.
const PIPED_WIDTH: usize = 100;
const NARROWEST: usize = 30;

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

    fn new(is_terminal: bool) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let size = if is_terminal { terminal_size::terminal_size() } else { None };
        Self {
            width: size.map_or(PIPED_WIDTH, |(width, _)| usize::from(width.0)).max(NARROWEST),
            colour: is_terminal && variable("NO_COLOR").is_none() && variable("TERM").is_none_or(|term| term != "dumb"),
        }
    }
}

/// Writes a command's result to standard output.
pub fn print(text: &str) -> Outcome {
    print_with(|output| output.write_all(text.as_bytes()))
}

/// The same for a result that is written bit by bit.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut output = io::stdout().lock();
    match write(&mut output).and_then(|()| output.flush()) {
        // A reader such as `head` has simply seen enough.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            let message = format!("cannot write \"standard output\": {cause}");
            let remedy = "check that its folder exists and that you may write there";
            Err(Diagnostic::error("elicitc::file::unwritable", message, remedy).into())
        }
        _ => Ok(Status::Done),
    }
}

/// Writes lines that say what a command did to standard output.
pub fn say(lines: &str) -> Outcome {
    print(&format!("{}\n", printable(lines)))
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

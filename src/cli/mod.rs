//! The `elicitc` command. Each command is a file with its `Arguments` and a `run` that calls the library.
//!
//! It is part of the library so that the Python package can hold the command without a second copy of the compiler.
//! It still uses nothing but the public API: the tests compile this folder as part of another crate.

mod bar;
mod check;
mod console;
mod emit;
mod explain;
mod fmt;
mod freeze;
mod init;
mod lsp;
mod output;
mod plan;
mod prepare;
mod review;
mod run;
mod schema;
mod simulate;
mod study;
mod verify;

use std::ffi::OsString;
use std::num::NonZeroU16;

use clap::{CommandFactory, Parser, Subcommand};
use elicitc::Diagnostics;

pub use self::review::ReviewServer;

/// How a command ended, as an exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Status {
    /// It did its job, perhaps with warnings.
    Done = 0,
    /// It found a fault.
    Failed = 1,
    /// `verify` found deviations.
    Deviates = 3,
}

/// The status of a command that has said all it has to say, or else the faults that are still to be reported.
type Outcome = Result<Status, Diagnostics>;

/// A compiler for gesture elicitation studies: a spec and its data in, the optimal vocabulary out.
#[derive(Parser)]
#[command(name = "elicitc", version, max_term_width = 100)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use; results are the same with any number [default: all cores]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    threads: Option<NonZeroU16>,
}

// Only the arguments of the command that was named are built. The doc comment of a struct of them would then replace
// the command's own, so those structs have none.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find the optimal vocabulary, run the analyses and write the report
    Run(run::Arguments),
    /// List every fault in a spec, and in its data where that exists
    Check(check::Arguments),
    /// Say why a referent got its signs, and what each rival sign would cost
    Explain(explain::Arguments),
    /// Draft a spec from a data file, or print a template
    Init(init::Arguments),
    /// Estimate how many participants the study needs
    Plan(plan::Arguments),
    /// Write simulated data, to rehearse the whole plan
    Simulate(simulate::Arguments),
    /// Preregister the plan in a lock file
    Freeze(freeze::Arguments),
    /// Write the blank workbook to run the study with
    Prepare(prepare::Arguments),
    /// Compare a spec with its lock file
    Verify(verify::Arguments),
    /// Correct the clusters of recorded strokes in a browser
    Review(review::Arguments),
    /// Print the integer program as CPLEX LP text, for another solver
    Emit(emit::Arguments),
    /// Lay a spec out in the standard way
    Fmt(fmt::Arguments),
    /// Run the language server, for an editor
    Lsp(lsp::Arguments),
    /// Print the JSON Schema of the JSON report
    Schema(schema::Arguments),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command. The first of the `arguments` is the program's name.
///
/// This is for a process that does nothing else: it sets up rayon's global thread pool, and it ends the process after
/// `--help`, `--version` or wrong usage.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> Status {
    let CommandLine { command, threads } = CommandLine::parse_from(arguments);
    if let Some(threads) = threads {
        // If the pool cannot be built, the default one gives the same results.
        let _ = thread_pool(threads).use_current_thread().build_global();
    }
    dispatch(command).unwrap_or_else(|faults| {
        console::report(&faults);
        Status::Failed
    })
}

/// The pool for `--threads`. It has at most eight threads a core, since more would only get in each other's way.
pub fn thread_pool(threads: NonZeroU16) -> rayon::ThreadPoolBuilder {
    const MOST_PER_CORE: usize = 8;
    let mut threads = usize::from(threads.get());
    // Counting the cores reads several files.
    if threads > MOST_PER_CORE {
        threads = threads.min(MOST_PER_CORE * std::thread::available_parallelism().map_or(1, usize::from));
    }
    rayon::ThreadPoolBuilder::new().num_threads(threads)
}

fn dispatch(command: Command) -> Outcome {
    match command {
        Command::Run(arguments) => run::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::Plan(arguments) => plan::run(&arguments),
        Command::Simulate(arguments) => simulate::run(&arguments),
        Command::Freeze(arguments) => freeze::run(&arguments),
        Command::Prepare(arguments) => prepare::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Emit(arguments) => emit::run(&arguments),
        Command::Fmt(arguments) => fmt::run(&arguments),
        Command::Lsp(arguments) => lsp::run(&arguments),
        Command::Schema(arguments) => schema::run(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "elicitc", &mut script);
            console::print(&String::from_utf8_lossy(&script))
        }
    }
}

/// Ends the process as clap does on wrong usage, with status 2.
fn wrong_usage(message: &str) -> ! {
    CommandLine::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit()
}

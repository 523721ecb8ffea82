//! `elicitc review`.

mod server;

use elicitc::Diagnostic;

use self::server::Server;
use crate::bar::Bar;
use crate::study::StudyArguments;
use crate::{Outcome, console};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    study: StudyArguments,

    /// The dimension to review, if the spec clusters several [default: the first by name]
    #[arg(long, value_name = "NAME")]
    dimension: Option<String>,

    /// The port on this computer at which the page is served [default: a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (review, warnings) =
        arguments.study.open()?.with_progress(Bar::new(None)).review(arguments.dimension.as_deref())?;
    console::report(&warnings);
    let server = Server::listen(review, arguments.port.unwrap_or(0)).map_err(|cause| {
        let remedy = "choose another `--port`, or leave it out to get a free one";
        Diagnostic::error("elicitc::review::cannot_serve", format!("cannot serve the page: {cause}"), remedy)
    })?;
    console::tell("Open this address in a browser. Each change is saved at once; press Ctrl+C here when you are done.");
    let status = console::print(&format!("{}\n", server.address()))?;
    server.serve();
    Ok(status)
}

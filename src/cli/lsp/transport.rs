//! The frames in which messages travel.
//!
//! lsp-server's own reader allocates whatever length a header claims, and does not tell a bad message, which
//! can be skipped, from a bad frame, after which nothing can be read.

use std::io::{self, BufRead, Read, Write};

use serde_json::Value;

const LONGEST_HEADER: u64 = 1 << 10;

/// Room for the largest spec, with every character escaped.
const LONGEST_BODY: u64 = 256 << 20;

/// The body of the next message on standard input. `None` at its end.
pub fn receive() -> io::Result<Option<Vec<u8>>> {
    let mut input = io::stdin().lock();
    let mut length = None;
    loop {
        let mut header = String::new();
        if input.by_ref().take(LONGEST_HEADER).read_line(&mut header)? == 0 {
            return Ok(None);
        }
        match header.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => length = value.trim().parse().ok(),
            Some((name, _)) if name.eq_ignore_ascii_case("Content-Type") => {}
            _ if header.trim().is_empty() => break,
            _ => return Err(io::Error::other("this is not the Language Server Protocol")),
        }
    }
    let length = length.filter(|&length| length <= LONGEST_BODY);
    let length = length.ok_or_else(|| io::Error::other("a message is too long, or does not say how long it is"))?;
    let mut body = Vec::new();
    let arrived = input.take(length).read_to_end(&mut body)?;
    Ok((arrived as u64 == length).then_some(body))
}

/// Writes a message, which is a JSON object, to standard output.
pub fn send(mut message: Value) -> io::Result<()> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}

//! The `wikirel` command: a thin layer over the library.

mod cli;
#[cfg(feature = "server")]
mod server;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;
use wikirel::Error;

// Scanning and scoring make many small allocations on many threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io { cause, .. }) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            cli::note(format_args!("error: {}", error.worded(cli::flag)));
            ExitCode::FAILURE
        }
    }
}

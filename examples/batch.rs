//! Answers job lines and sudoku files on the host. `batch --help` lists the jobs.

mod runner;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use runner::{Options, Runner};

fn main() -> ExitCode {
    let options = Options::parse();
    let mut runner = Runner::new(&options);
    match runner.run() {
        // A closed pipe means that its reader has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            runner::warn(format_args!("cannot write the answers: {error}"));
            ExitCode::from(runner::Status::Trouble as u8)
        }
        _ => ExitCode::from(runner.status() as u8),
    }
}

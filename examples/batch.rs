//! Answers job lines and sudoku files on the host. `batch --help` lists the jobs.

mod runner;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use runner::{Options, Runner, Status};

fn main() -> ExitCode {
    let (written, status) = match Options::read() {
        Ok(options) => {
            let mut runner = Runner::new(&options);
            (runner.run(), runner.status())
        }
        Err(usage) if usage.use_stderr() => usage.exit(),
        // `exit` would not tell if the help or the version could not be written.
        Err(help) => (help.print(), Status::Answered),
    };
    match written.and_then(|()| io::stdout().flush()) {
        // A closed pipe means that its reader has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            runner::warn(format_args!("cannot write the answers: {error}"));
            ExitCode::from(Status::Trouble as u8)
        }
        _ => ExitCode::from(status as u8),
    }
}

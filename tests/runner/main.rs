//! The `batch` example, run as a user runs it.

mod program;

mod command_line;
mod drawings;
mod input;
mod puzzle_files;
mod steps;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "sudoku 534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";

/// The program runs here, far from the sources.
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn start(arguments: &[&str]) -> Child {
    let mut batch = program::batch();
    batch.args(arguments).current_dir(FOLDER);
    batch
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    batch.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// A run that writes nothing to standard error.
fn quietly(status: i32, output: &str) -> (i32, String, String) {
    (status, output.to_owned(), String::new())
}

fn file(name: &'static str, contents: &str) -> &'static str {
    fs::write(Path::new(FOLDER).join(name), contents).unwrap();
    name
}

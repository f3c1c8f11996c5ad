//! Encodings, long lines and pipes.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{PUZZLE, SOLVED, file, quietly, run, start};

fn nine_rows() -> String {
    (0..9)
        .map(|row| format!("{}\n", &PUZZLE[row * 9..][..9]))
        .collect()
}

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', "\r").into(),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn every_encoding_gives_the_same_answers() {
    for bytes in encodings("pizza A 1 # café\n\npizza A 11\n") {
        let answers = "pizza 1\nerror line 3: 11 pieces: the limit is 10\n";
        assert_eq!(run(&["-"], bytes), quietly(1, answers));
    }
    for bytes in encodings(&format!("{0}Très facile\n{0}", nine_rows())) {
        assert_eq!(
            run(&["--sudoku", "-"], bytes),
            quietly(0, &SOLVED.repeat(2))
        );
    }
}

#[test]
fn a_long_line_is_refused_and_the_next_is_read() {
    let too_long = "error line 2: the line is too long: the limit is 16384 bytes\n";
    for len in [16_385, 1_000_000] {
        let padded = |len: usize| format!("pizza A 1{}\r\n", " ".repeat(len - 9));
        let jobs = padded(16_384) + &padded(len) + "pizza A 11";
        let answers = format!("pizza 1\n{too_long}error line 3: 11 pieces: the limit is 10\n");
        assert_eq!(run(&["-"], jobs), quietly(1, &answers));

        let puzzles = format!("{PUZZLE}\n{}\n{PUZZLE}", "1".repeat(len));
        let answers = format!("{SOLVED}{too_long}{SOLVED}");
        assert_eq!(run(&["--sudoku", "-"], puzzles), quietly(1, &answers));
    }
}

#[test]
fn rows_are_never_joined_across_a_long_line() {
    let rows = nine_rows();
    let input = format!("{}{}\n{}", &rows[..40], "1".repeat(20_000), &rows[40..]);
    let (status, output, _) = run(&["--sudoku", "-"], input);
    assert!(status == 1 && output.lines().all(|line| line.starts_with("error line ")));
}

#[test]
fn each_line_is_answered_before_the_next_is_typed() {
    for (arguments, line, answer) in [
        (&["-"][..], "pizza A 1", "pizza 1"),
        (&["--sudoku", "-"], PUZZLE, SOLVED.trim_end()),
    ] {
        let mut child = start(arguments);
        let (sender, answers) = mpsc::channel();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        for _ in 0..2 {
            writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).unwrap(),
                answer
            );
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&[file("many.txt", &"pizza A 1\n".repeat(100_000))]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2() {
    for arguments in [
        &["-e", "pizza A 1"][..],
        &["--help"],
        &["-h"],
        &["--version"],
    ] {
        let mut batch = crate::program::batch();
        let disk = std::fs::File::create("/dev/full").unwrap();
        let output = batch.args(arguments).stdout(disk).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stderr.starts_with(b"batch: cannot write "));
    }
}

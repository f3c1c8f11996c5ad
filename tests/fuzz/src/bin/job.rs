//! Any text as a job line.
#![no_main]

use pocketgrid::batch::{
    Answer, Arguments, Batch, Error, Job, Kind, LineBuffer, MAX_ANSWER_LEN, Reply, Worker,
};
use pocketgrid::sudoku::Cell;
use pocketgrid_fuzz::message;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_serial_lines(bytes);
    let line = String::from_utf8_lossy(bytes);
    let job = match line.parse::<Job>() {
        Ok(job) => job,
        Err(error) => {
            check_length(Err(error));
            assert_eq!(Batch::new().answer(&line).is_none(), error == Error::NoJob);
            return;
        }
    };

    // Spacing and a comment change nothing.
    let padded: Job = format!(" \t{line} # 7").parse().unwrap();
    assert_eq!(format!("{padded:?}"), format!("{job:?}"));

    if is_cheap(&job) {
        let result = job.run();
        let mut worker = Worker::new();
        worker.load(&job);
        assert_eq!((0..).find_map(|_| worker.step(1)).as_ref(), Some(&result));
        if let Ok(answer) = &result {
            check_answer(&job, &line.to_ascii_lowercase(), answer);
        }
        check_length(result);
    }
});

/// Long walks, long counts and new puzzles would slow the fuzzer, and they parse nothing more.
fn is_cheap(job: &Job) -> bool {
    match *job.arguments() {
        Arguments::Knight { moves, .. } | Arguments::KnightAt { moves, .. } => moves <= 100,
        Arguments::SudokuCount { limit, .. } => limit <= 100,
        _ => job.kind() != Kind::SudokuNew,
    }
}

/// Whatever came before, a whole line after it is read.
fn check_serial_lines(bytes: &[u8]) {
    let mut buffer = LineBuffer::<64>::new();
    for &byte in bytes.iter().chain(b"\npizza A 1") {
        if let Some(Err(error)) = buffer.push(byte) {
            check_length(Err(error));
        }
    }
    assert_eq!(buffer.push(b'\r'), Some(Ok("pizza A 1")));
}

fn check_length(result: Result<Answer, Error>) {
    assert!(message(Reply::new(u32::MAX, result)).len() <= MAX_ANSWER_LEN);
}

fn check_answer(job: &Job, line: &str, answer: &Answer) {
    let text = answer.to_string();
    let (name, value) = text.split_once(' ').unwrap();
    assert_eq!((name, answer.kind()), (job.kind().name(), job.kind()));
    assert!(line.contains(name) || line.contains('='), "{text}");
    match name {
        "pizza" => assert!(value.parse::<u32>().unwrap() < 1_000_000_007),
        "knight" | "knight-at" => assert!((0.0..=1.0).contains(&value.parse::<f64>().unwrap())),
        "knight-ln" => assert!(value.parse::<f64>().unwrap() <= 0.0),
        "sudoku" if value != "none" => {
            let (givens, solution) = (job.position().unwrap().grid(), answer.grid().unwrap());
            let is_kept =
                |cell| givens.get(cell).is_none() || givens.get(cell) == solution.get(cell);
            assert!(Cell::all().all(is_kept));
            assert!(solution.filled().len() == 81 && solution.check().is_ok());
        }
        _ => {}
    }
}

//! Any text as a job line.
#![no_main]

use pocketgrid::batch::{Answer, Batch, Error, Job, MAX_ANSWER_LEN, Reply};
use pocketgrid::sudoku::Cell;
use pocketgrid_fuzz::message;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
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

    let line = line.to_ascii_lowercase();
    if is_cheap(&job, &line) {
        let result = job.run();
        if let Ok(answer) = &result {
            check_answer(&job, &line, answer);
        }
        check_length(result);
    }
});

/// Long walks, long counts and new puzzles would slow the fuzzer, and they parse nothing more.
fn is_cheap(job: &Job, line: &str) -> bool {
    let mut numbers = line.split(|symbol: char| !symbol.is_ascii_digit());
    let has_large_number = numbers.any(|digits| digits.parse().is_ok_and(|n: u32| n > 100));
    job.knight().is_none_or(|(_, moves)| moves <= 100)
        && !(line.contains("count") && has_large_number)
        && (job.pizza().is_some() || job.knight().is_some() || job.grid().is_some())
}

fn check_length(result: Result<Answer, Error>) {
    assert!(message(Reply::new(u32::MAX, result)).len() <= MAX_ANSWER_LEN);
}

fn check_answer(job: &Job, line: &str, answer: &Answer) {
    let text = answer.to_string();
    let (name, value) = text.split_once(' ').unwrap();
    assert!(line.replace('_', "-").contains(name), "{text}");
    match name {
        "pizza" => assert!(value.parse::<u32>().unwrap() < 1_000_000_007),
        "knight" | "knight-at" => assert!((0.0..=1.0).contains(&value.parse::<f64>().unwrap())),
        "knight-ln" => assert!(value.parse::<f64>().unwrap() <= 0.0),
        "sudoku" if value != "none" => {
            let (givens, solution) = (job.grid().unwrap(), answer.grid().unwrap());
            let is_kept =
                |cell| givens.get(cell).is_none() || givens.get(cell) == solution.get(cell);
            assert!(Cell::all().all(is_kept));
            assert!(solution.filled().len() == 81 && solution.check().is_ok());
        }
        _ => {}
    }
}

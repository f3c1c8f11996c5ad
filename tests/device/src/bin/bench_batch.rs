//! Job lines from text to text. The inputs are small, so the row shows what parsing and printing
//! cost, and the stack and flash of the whole library.
#![no_std]
#![no_main]

use core::fmt::Write;

use heapless::String;
use pocketgrid::batch::{Batch, MAX_ANSWER_LEN, Usage};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

/// How the answer to each job's example starts, in the order of `Usage::ALL`.
const ANSWERS: [&str; 13] = [
    "pizza 3",
    "pizza-exact 3",
    "pizza-cut ",
    "knight 0.0625",
    "knight-ln -2.77258872",
    "knight-at 0.015625",
    "sudoku 534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    "sudoku-count 2",
    "sudoku-candidates 5 3 124 26 7 2468 1489 1249 248 6 ",
    "sudoku-propagate 5 3 4 6 7 8 9 1 2 6 ",
    "sudoku-hint hidden-single",
    "sudoku-grade easy",
    "sudoku-new ",
];

fn run() {
    assert_eq!(Usage::ALL.len(), ANSWERS.len());
    let mut row = Row::new("job lines: parse, run and print a small job", "batch", 0);
    let mut batch = Batch::new();
    for (usage, expected) in Usage::ALL.iter().zip(ANSWERS) {
        let mut line = String::<128>::new();
        write!(line, "{} {}", usage.name(), usage.example()).unwrap();
        let mut answer = String::<MAX_ANSWER_LEN>::new();
        let printed = row.measure(|| batch.answer(&line).map(|reply| write!(answer, "{reply}")));
        assert!(
            printed == Some(Ok(())) && answer.starts_with(expected),
            "{answer}"
        );
    }
    row.report();
}

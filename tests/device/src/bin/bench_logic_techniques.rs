//! Single techniques. The public API has no way to try just one, so this image compiles the
//! library's sudoku sources as a module of its own, and steps their grader.
#![no_std]
#![no_main]

#[path = "../../../../src/sudoku/mod.rs"]
#[allow(
    unused,
    clippy::wrong_self_convention,
    reason = "here, nothing is public"
)]
mod sudoku;
#[path = "../../../../src/text.rs"]
mod text;

use pocketgrid::sudoku::Puzzle;
use pocketgrid_device::{Row, benchmark, puzzles};
use sudoku::{Grade, Grader, Grid};

benchmark!(run);

fn run() {
    let mut row = Row::new("logic: one technique tried", "logic", 0);
    let mut grader = Grader::new();
    for givens in puzzles::hard().chain([puzzles::slow_to_grade()]) {
        grader.load(&Grid::from_rows(&givens.to_rows()).unwrap());
        let grade = loop {
            if let Some(grade) = row.measure(|| grader.step(Grade::Diabolical)) {
                break grade;
            }
        };
        assert_eq!(grade as u8, Puzzle::new(&givens).unwrap().grade() as u8);
    }
    row.report();
}

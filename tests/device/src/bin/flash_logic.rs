//! Hints, their sentences and grades, with the parsing and the search that make a puzzle.
#![no_std]
#![no_main]

use pocketgrid::sudoku::Puzzle;
use pocketgrid_device::{any, keep, panic_free, show};

panic_free!(run);

fn run() {
    if let Ok(puzzle) = any::<&str>().parse().and_then(|grid| Puzzle::new(&grid)) {
        puzzle.hints().for_each(show);
        keep(puzzle.grade());
    }
}

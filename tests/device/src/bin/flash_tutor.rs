//! The tutor and its words, on top of all that `flash_logic` has.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Puzzle, Step, Tutor};
use pocketgrid_device::{any, keep, panic_free, show};

panic_free!(run);

fn run() {
    if let Ok(puzzle) = any::<&str>().parse().and_then(|grid| Puzzle::new(&grid)) {
        puzzle.hints().for_each(show);
        keep(puzzle.grade());

        let mut tutor = Tutor::new();
        tutor.load(&puzzle);
        while let Step::Solution(lesson) = tutor.step(any()) {
            show(lesson);
        }
        keep(tutor.rating());
    }
}

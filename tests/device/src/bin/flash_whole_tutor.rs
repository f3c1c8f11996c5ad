//! The tutor without words, on a restored game.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Game, Marks, Step, Tutor};
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(game) = Game::restore(any()) {
        let mut tutor = Tutor::new();
        keep(tutor.load_game(&game, any::<Marks>()));
        while let Step::Solution(lesson) = tutor.step(any()) {
            keep(lesson);
        }
    }
}

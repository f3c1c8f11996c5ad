//! Playing a restored game, with hints and their text.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Cell, Game};
use pocketgrid_device::{any, keep, panic_free, show};

panic_free!(run);

fn run() {
    if let (Ok(mut game), Some(cell)) = (Game::restore(any()), Cell::new(any(), any())) {
        keep((game.set_digit(cell, any()), game.set_marks(cell, any())));
        keep((game.clashing(), game.wrong(), game.is_won()));
        game.take_hint().into_iter().for_each(show);
        keep((game.visible_marks(cell), game.save()));
    }
}

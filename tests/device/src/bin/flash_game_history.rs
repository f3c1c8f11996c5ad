//! Playing a restored game, with undo and without hints.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Cell, Game, History};
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let (Ok(mut game), Some(cell)) = (Game::restore_padded(any()), Cell::new(any(), any())) {
        let (game, mut history) = (&mut game, any::<History<256>>());
        keep(history.restore(game, any()));
        keep(history.play(game, |game| game.set_digit(cell, any())));
        keep((history.undo(game), history.redo(game)));
        keep((history.undo_mistakes(game), game.visible_marks(cell)));
        keep((game.save(), history.save(game, any())));
    }
}

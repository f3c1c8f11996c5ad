//! Play and saves.

use core::hint::black_box;

use pocketgrid::sudoku::{Cell, Game, Puzzle};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    if let Ok(puzzle) = Puzzle::new(&any()) {
        keep(Game::new(black_box(&puzzle)));
    }
    match (Game::restore(any()), Cell::new(any(), any())) {
        (Ok(game), Some(cell)) => play(black_box(game), black_box(cell)),
        (Err(error), _) => show(error),
        _ => {}
    }
}

fn play(mut game: Game, cell: Cell) {
    keep((game.set_digit(cell, any()), game.set_marks(cell, any())));
    game.fill_marks();
    game.reveal(cell);
    keep((game.puzzle(), game.grid(), game.marks(cell)));
    keep((game.clashing(), game.wrong(), game.is_won()));
    game.hint()
        .into_iter()
        .chain(game.take_hint())
        .for_each(show);
    keep(game.save());
}

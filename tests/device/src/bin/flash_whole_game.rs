//! A game without words: new puzzles, moves, marks, plain hints, undo and saves.
#![no_std]
#![no_main]

use core::hint::black_box;

use pocketgrid::sudoku::{Cell, Game, Grade, History, Puzzle};
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    let mut game = Game::restore(any()).unwrap_or_else(|_| {
        let grade = black_box(Grade::Easy);
        Game::new(&Puzzle::generate(any(), grade, any()))
    });
    let (game, history) = (&mut game, &mut History::<128>::new());
    while let Some(cell) = Cell::new(any(), any()) {
        history.play(game, |game| match any::<u8>() {
            0 => keep(game.set_digit(cell, any())),
            1 => keep(game.set_marks(cell, any())),
            2 => game.fill_marks(),
            _ => keep(game.take_hint()),
        });
        keep((history.undo(game), history.redo(game)));
        keep((game.visible_marks(cell), game.clashing(), game.is_won()));
        keep(game.save());
    }
}

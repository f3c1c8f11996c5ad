//! A game that teaches: new puzzles, moves, marks, undo, saves, and the tutor with its sentences.
#![no_std]
#![no_main]

use core::hint::black_box;

use pocketgrid::sudoku::{Cell, Game, Grade, History, Puzzle, Step, Tutor};
use pocketgrid_device::{any, keep, panic_free, show};

panic_free!(run);

fn run() {
    let mut game = Game::restore(any()).unwrap_or_else(|_| {
        let grade = black_box(Grade::Easy);
        Game::new(&Puzzle::generate(any(), grade, any()))
    });
    let (game, history) = (&mut game, &mut History::<128>::new());
    let tutor = &mut Tutor::new();
    keep(history.restore(game, any()));
    while let Some(cell) = Cell::new(any(), any()) {
        tutor
            .load_game(game, any())
            .err()
            .into_iter()
            .for_each(show);
        if let Step::Solution(lesson) = tutor.step(any()) {
            show(lesson);
        }
        history.play(game, |game| match (any::<u8>(), tutor.lesson()) {
            (0, _) => keep(game.set_digit(cell, any())),
            (1, _) => keep(game.set_marks(cell, any())),
            (2, Some(lesson)) => keep(game.follow(lesson.hint())),
            _ => game.fill_marks(),
        });
        keep((history.undo(game), history.redo(game)));
        keep((game.visible_marks(cell), game.clashing(), game.is_won()));
        keep((game.save(), history.save(game, any())));
    }
}

//! Play, undo and saves.

use core::hint::black_box;

use pocketgrid::sudoku::{Advice, Cell, Game, History, Marks, Puzzle, Tutor};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    if let Ok(puzzle) = Puzzle::new(&any()) {
        keep(Game::new(black_box(&puzzle)));
    }
    keep(Game::restore_padded(any()));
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
    let marks = black_box(Marks::Partial);
    keep((game.hint_candidates(marks), game.take_hint_with(marks)));
    if let Some(Advice::Deduction(hint)) = game.hint_with(marks) {
        keep(game.follow(black_box(&hint)));
    }
    keep(black_box(&mut Tutor::new()).load_game(&game, marks));
    keep((game.position(marks), game.mistake(marks), game.mend(marks)));
    keep((game.is_given(cell), game.visible_marks(cell)));
    keep(game.save());
    undo::<0>(&mut game);
    undo::<1>(&mut game);
    undo::<100>(&mut game);
    undo::<256>(&mut game);
}

fn undo<const N: usize>(game: &mut Game) {
    let mut history = History::<N>::new();
    let history = black_box(&mut history);
    keep(history.restore(game, any()));
    history.play(game, |game| keep(black_box(game)));
    keep((history.can_undo(game), history.can_redo(game)));
    keep((history.undo(game), history.redo(game)));
    keep((history.undo_mistakes(game), history.save(game, any())));
    history.clear();
}

//! Candidates, hints and grades.

use core::hint::black_box;

use pocketgrid::sudoku::{Candidates, Cell, Digit, Grade, Hint, Puzzle};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    let mut candidates = black_box(Candidates::new(&any()));
    if let (Some(cell), Some(digit)) = (Cell::new(any(), any()), Digit::new(any())) {
        candidates.remove(black_box(cell), black_box(digit));
        keep(candidates.get(black_box(cell)));
    }
    keep(candidates.propagate());
    show(candidates);

    match any::<&str>().parse::<Grade>() {
        Ok(grade) => show(grade),
        Err(error) => show(error),
    }

    if let Ok(puzzle) = black_box(Puzzle::new(&any())) {
        keep(puzzle.grade());
        let mut hints = black_box(puzzle.hints());
        hints.by_ref().map(black_box).for_each(explain);
        keep((hints.is_solved(), hints.candidates()));
    }
}

fn explain(hint: Hint) {
    keep((hint.cells(), hint.digits(), hint.placement()));
    hint.removals().for_each(keep);
    let technique = hint.technique();
    keep((technique.grade(), technique < black_box(technique)));
    show(technique);
    show(hint.clone());
}

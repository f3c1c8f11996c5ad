//! Positions and chains as text, and the steps that a digit depends on.

use core::hint::black_box;

use pocketgrid::sudoku::{Explainer, Lesson, Position, Puzzle, Step};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    match any::<&str>().parse::<Position>() {
        Ok(position) => explain(black_box(&position)),
        Err(error) => show(error),
    }
}

fn explain(position: &Position) {
    show(position);
    show(position.pencil_marks());
    let Ok(puzzle) = Puzzle::new(&any()) else {
        return;
    };
    let mut explainer = Explainer::new();
    keep(black_box(&mut explainer).load_position(&puzzle, position));
    if let Step::Solution(lesson) = black_box(&mut explainer).step_lesson(any()) {
        write(black_box(lesson));
    }
}

fn write(lesson: Lesson<'_>) {
    show(lesson.hint().conclusion());
    lesson.eureka().into_iter().for_each(show);
}

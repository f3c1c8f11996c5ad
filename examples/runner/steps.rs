//! The lines of `--steps`.

use std::io;

use pocketgrid::batch::{Job, Kind};
use pocketgrid::sudoku::{Lesson, Puzzle, Step, Tutor};

/// Shows each step of a `sudoku-rate` job. An answer has no room for them, so a tutor goes over the
/// puzzle again. Other jobs have none.
pub(crate) fn for_each(
    job: &Job,
    mut show: impl FnMut(&Lesson<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let givens = job.grid().filter(|_| job.kind() == Kind::SudokuRate);
    let Some(Ok(puzzle)) = givens.as_ref().map(Puzzle::new) else {
        return Ok(());
    };
    let mut tutor = Tutor::new();
    tutor.load(&puzzle);
    loop {
        match tutor.step(u32::MAX) {
            Step::Pending => {}
            Step::Solution(lesson) => show(&lesson)?,
            Step::Done => return Ok(()),
        }
    }
}

/// `  4.2 xy-wing r7c9<>7 r3c3<>7: why`, or `  1.2 hidden-single r5c4=3: why`.
pub(crate) fn line(lesson: &Lesson<'_>) -> String {
    let hint = lesson.hint();
    let placed = (hint.placement()).map(|(cell, digit)| format!(" {cell}={digit}"));
    let removed = (hint.removals()).map(|(cell, digit)| format!(" {cell}<>{digit}"));
    let effects: String = placed.into_iter().chain(removed).collect();
    let (rating, technique) = (hint.rating(), hint.technique());
    format!("  {rating} {technique}{effects}: {lesson}\n")
}

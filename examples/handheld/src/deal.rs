//! Where puzzles come from. The solvers are on the stack only while they work, hence `inline(never)`.

use pocketgrid::sudoku::{Error, Generator, Grade, Grader, Grid, Puzzle, Search, Step, Symmetry};

use crate::{Board, Session};

/// A new puzzle, unless the player gives up on it.
#[inline(never)]
pub fn deal(board: &mut impl Board, seed: u64, grade: Grade) -> Option<Puzzle> {
    let mut generator = Generator::new();
    generator.load(seed, grade, Symmetry::HalfTurn);
    while !board.cancels() {
        board.feed_watchdog();
        if let Step::Solution(puzzle) = generator.step(1) {
            return Some(puzzle);
        }
    }
    None
}

/// A session for a puzzle from elsewhere. Save it, and [`run`](crate::run) resumes it.
///
/// # Errors
/// Why `givens` do not have exactly one solution.
#[inline(never)]
pub fn adopt(board: &mut impl Board, givens: &Grid) -> Result<Session, Error> {
    let (mut search, mut grader) = (Search::new(), Grader::new());
    search.load(givens);
    let puzzle = in_slices(board, || {
        _ = search.step(1);
        search.puzzle()
    })?;
    grader.load(&puzzle);
    let grade = in_slices(board, || grader.step(1));
    Ok(Session::new(&puzzle, grade, false))
}

fn in_slices<T>(board: &mut impl Board, mut slice: impl FnMut() -> Option<T>) -> T {
    loop {
        board.feed_watchdog();
        if let Some(outcome) = slice() {
            return outcome;
        }
    }
}

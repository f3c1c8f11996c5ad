//! The plain hints of a game, in slices.

use crate::sudoku::logic::{Hint, Mistake, Position, Solve};
use crate::sudoku::values::{Puzzle, Step};

/// Finds what [`Game::hint`](super::Game::hint) deduces, in memory that the caller owns.
#[derive(Clone)]
pub(crate) struct Hinter {
    solve: Solve,
    hint: Hint,
}

impl Hinter {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            solve: Solve::new(),
            hint: Hint::new(),
        }
    }

    pub(crate) fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        self.solve.load(puzzle, position)
    }

    /// Does at most `budget` units of work. `Done` means won, or that no plain technique applies.
    pub(crate) fn step(&mut self, budget: u32) -> Step<&Hint> {
        match self.solve.step_plainly(&mut self.hint, budget) {
            Step::Pending => Step::Pending,
            Step::Solution(()) => Step::Solution(&self.hint),
            Step::Done => Step::Done,
        }
    }

    /// The hint that the latest step ended at.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.solve.is_showing().then_some(&self.hint)
    }
}

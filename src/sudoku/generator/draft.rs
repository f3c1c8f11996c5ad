//! The first two steps of the recipe: fill a grid, and dig out every clue that can go.

use super::Symmetry;
use super::digger::Digger;
use super::filler::Filler;
use super::random::Random;
use super::solution::Solution;
use crate::sudoku::values::{CellSet, Puzzle};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) symmetry: Symmetry,
    pub(super) random: Random,
    pub(super) solution: Solution,
    /// None while the grid is being filled. From then on they allow only `solution`, and have the
    /// symmetry.
    pub(super) given: CellSet,
    filler: Filler,
    pub(super) digger: Digger,
}

impl Draft {
    pub(super) const fn new() -> Self {
        Self {
            symmetry: Symmetry::None,
            random: Random::new(0),
            solution: Solution::EMPTY,
            given: CellSet::EMPTY,
            filler: Filler::new(),
            digger: Digger::new(),
        }
    }

    /// Starts on an empty grid. The random numbers run on.
    pub(super) fn start(&mut self) {
        self.given = CellSet::EMPTY;
        self.solution = Solution::EMPTY;
        self.filler.clear();
        self.digger.clear();
    }

    /// Does a unit of work. Tells whether the puzzle is done: no clue of it can go.
    // Inlined, its locals would lie under the grader's stack.
    #[inline(never)]
    pub(super) fn step(&mut self) -> bool {
        if self.given.is_empty() {
            if self.filler.step(&mut self.solution, &mut self.random) {
                self.given = CellSet::ALL;
            }
        } else if self.digger.is_removing() {
            self.digger.step(&self.solution, &mut self.given);
        } else if let Some(cell) = self.random.cell(self.digger.untried()) {
            self.digger.start_removal(self.symmetry.orbit(cell));
        } else {
            return true;
        }
        false
    }

    pub(super) const fn puzzle(&self) -> Puzzle {
        Puzzle::from_parts(self.solution.grid, self.given)
    }
}

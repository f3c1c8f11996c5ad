//! A random solved grid, by the plainest backtracking. The search would be no quicker at this, and
//! the grid would depend on how it guesses.

use heapless::Vec;

use super::random::Random;
use super::solution::Solution;
use crate::sudoku::values::{Cell, CellSet, DigitSet};

#[derive(Clone)]
pub(super) struct Filler {
    /// For each cell that is filled, from the first: the digits that fit and have not been tried.
    untried: Vec<DigitSet, { Cell::COUNT }>,
}

impl Filler {
    pub(super) const fn new() -> Self {
        Self {
            untried: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.untried.clear();
    }

    /// Fills one more cell, going back first if it must. Tells whether all were filled.
    pub(super) fn step(&mut self, solution: &mut Solution, random: &mut Random) -> bool {
        let Some(mut cell) = Cell::from_index(self.untried.len()) else {
            return true;
        };
        let mut choices = solution.fitting(cell, CellSet::ALL);
        while choices.is_empty()
            && let Some(earlier) = self.untried.pop()
        {
            (cell, choices) = (Cell::at(self.untried.len()), earlier);
            solution.unset(cell);
        }
        if let Some(digit) = random.digit(choices) {
            solution.set(cell, digit);
            // There is a place for every cell.
            let _ = self.untried.push(choices - digit.into());
        }
        false
    }
}

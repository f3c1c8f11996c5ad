//! A random solved grid, by the plainest backtracking. The search would be no quicker at this, and
//! the grid would depend on how it guesses.

use heapless::Vec;

use super::random::Random;
use crate::sudoku::values::{Cell, Digit, DigitSet, Grid};

#[derive(Clone)]
pub(super) struct Filler {
    /// For each cell that is filled, from the first: the digits that fit and have not been tried.
    untried: Vec<DigitSet, { Cell::COUNT }>,
    /// The digits in each box, row and column.
    used: [[DigitSet; 9]; 3],
}

impl Filler {
    pub(super) const fn new() -> Self {
        Self {
            untried: Vec::new(),
            used: [[DigitSet::EMPTY; 9]; 3],
        }
    }

    pub(super) fn clear(&mut self) {
        self.untried.clear();
        self.used = [[DigitSet::EMPTY; 9]; 3];
    }

    /// Fills one more cell of `grid`, going back first if it must. Tells whether all were filled.
    pub(super) fn step(&mut self, grid: &mut Grid, random: &mut Random) -> bool {
        let Some(mut cell) = Cell::from_index(self.untried.len()) else {
            return true;
        };
        let mut choices = self
            .used_by(cell)
            .fold(DigitSet::ALL, |left, used| left - *used);
        while choices.is_empty()
            && let Some(earlier) = self.untried.pop()
        {
            (cell, choices) = (Cell::at(self.untried.len()), earlier);
            let digit = grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::from);
            self.used_by(cell).for_each(|used| *used = *used - digit);
        }
        if let Some(digit) = random.digit(choices) {
            self.put(cell, digit, choices);
            grid.set(cell, Some(digit));
        }
        false
    }

    fn put(&mut self, cell: Cell, digit: Digit, choices: DigitSet) {
        self.used_by(cell).for_each(|used| used.insert(digit));
        // There is a place for every cell.
        let _ = self.untried.push(choices - digit.into());
    }

    fn used_by(&mut self, cell: Cell) -> impl Iterator<Item = &mut DigitSet> {
        let kinds = self.used.iter_mut().zip(cell.units());
        kinds.map(|(used, unit)| &mut used[unit.index()])
    }
}

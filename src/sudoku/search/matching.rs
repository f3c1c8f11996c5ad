//! A stronger check than the board's own: can each unit still give every cell a digit of its own?
//!
//! Three digits that share two cells are a contradiction which singles and locked candidates find
//! only after filling in the rest of the grid in every possible way.

use super::board::Board;
use crate::sudoku::values::{Digit, DigitSet, Unit};

/// Whether each unit of a settled board can be completed, taken alone.
#[inline(never)]
pub(super) fn every_unit_fits(board: &Board) -> bool {
    let blank = board.blank();
    Unit::ALL.iter().all(|unit| {
        let mut matching = Matching::default();
        (unit.cells() & blank)
            .iter()
            .all(|cell| matching.add(board.candidates(cell)))
    })
}

/// Cells that each hold a different one of their candidates.
#[derive(Default)]
struct Matching {
    held: DigitSet,
    /// For each held digit, the candidates of the cell that holds it.
    holder: [DigitSet; 9],
}

impl Matching {
    /// Finds a digit for one more cell, moving others aside if it must. Tells whether it could.
    fn add(&mut self, candidates: DigitSet) -> bool {
        // For each digit reached, the digit whose holder could move to it.
        let mut reached_from: [Option<Digit>; 9] = [None; 9];
        let (mut reached, mut explored) = (candidates, DigitSet::EMPTY);
        let mut free = loop {
            let Some(digit) = (reached - explored).iter().next() else {
                return false;
            };
            if !self.held.contains(digit) {
                break digit;
            }
            explored.insert(digit);
            for next in self.holder[digit.index()] - reached {
                reached.insert(next);
                reached_from[next.index()] = Some(digit);
            }
        };

        self.held.insert(free);
        while let Some(vacated) = reached_from[free.index()] {
            self.holder[free.index()] = self.holder[vacated.index()];
            free = vacated;
        }
        self.holder[free.index()] = candidates;
        true
    }
}

//! A stronger check than the board's own: can each unit still give every digit a cell of its own?
//!
//! Three digits that share two cells are a contradiction that singles and locked candidates only
//! find after filling in the rest of the grid, in every possible way.

use super::board::Board;
use crate::sudoku::{Digit, DigitSet, Unit};

/// Whether every unit of a settled board can be completed.
#[inline(never)]
pub(super) fn every_unit_fits(board: &Board) -> bool {
    let blank = board.blank();
    Unit::ALL.iter().all(|unit| {
        let mut cells = [DigitSet::EMPTY; 9];
        let mut n = 0;
        for (slot, cell) in cells.iter_mut().zip(unit.cells() & blank) {
            *slot = board.candidates(cell);
            n += 1;
        }
        has_matching(&cells[..n.min(9)])
    })
}

fn has_matching(cells: &[DigitSet]) -> bool {
    // For each digit, the candidates of the cell that holds it.
    let mut holder = [DigitSet::EMPTY; 9];
    let mut held = DigitSet::EMPTY;
    for &cell in cells {
        let mut via: [Option<Digit>; 9] = [None; 9];
        let (mut reached, mut frontier) = (cell, cell);
        let mut free = loop {
            if let Some(free) = (frontier - held).iter().next() {
                break free;
            }
            let Some(digit) = frontier.iter().next() else {
                return false;
            };
            let new = holder[digit.index()] - reached;
            for next in new {
                via[next.index()] = Some(digit);
            }
            reached = reached | new;
            frontier = (frontier | new) - digit.into();
        };
        held.insert(free);
        while let Some(previous) = via[free.index()] {
            holder[free.index()] = holder[previous.index()];
            free = previous;
        }
        holder[free.index()] = cell;
    }
    true
}

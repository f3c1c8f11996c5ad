//! A draft's solved grid, and what it shows about some clues far more quickly than a search would.

use crate::sudoku::logic::Candidates;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Grid};

#[derive(Clone)]
pub(super) struct Solution {
    pub(super) grid: Grid,
    /// The same, as each digit's cells.
    places: [CellSet; 9],
}

impl Solution {
    pub(super) const EMPTY: Self = Self {
        grid: Grid::EMPTY,
        places: [CellSet::EMPTY; 9],
    };

    /// Writes `digit` into `cell`, which is blank.
    pub(super) fn set(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()].insert(cell);
        self.grid.set(cell, Some(digit));
    }

    /// Takes the digit in `cell` back. `grid` shows it until the cell is set again.
    pub(super) fn unset(&mut self, cell: Cell) {
        self.places
            .iter_mut()
            .for_each(|places| places.remove(cell));
    }

    /// The digits that none of `clues` keeps out of `cell`.
    // Inlined, it is copied for both callers.
    #[inline(never)]
    pub(super) fn fitting(&self, cell: Cell, clues: CellSet) -> DigitSet {
        let nearby = clues & cell.peers();
        let append = |bits, &places| bits << 1 | u16::from((nearby & places).is_empty());
        DigitSet::from_low_bits(self.places.iter().rev().fold(0, append))
    }

    /// Whether `clues` leave `cell` only its own `digit`, if that is plain to see. Mostly it is.
    pub(super) fn is_forced(&self, cell: Cell, digit: Digit, clues: CellSet) -> Option<bool> {
        let others = self.fitting(cell, clues) - digit.into();
        let own = self.places[digit.index()];
        let unseen = |open: CellSet, clue: Cell| open - clue.peers();
        if others.is_empty()
            || is_alone(
                cell,
                (own & clues).iter().fold(CellSet::ALL - clues, unseen),
            )
        {
            return Some(true);
        }
        let can_swap = |other: Digit| can_swap(cell, own | self.places[other.index()], clues);
        others.iter().any(can_swap).then_some(false)
    }

    /// Goes once over the blank cells, and fills the singles. Tells whether there was any.
    pub(super) fn fill_singles(&self, board: &mut Candidates) -> bool {
        let (naked, mut has_filled) = (board.with_exactly(1), false);
        for &digit in &Digit::ALL {
            for cell in self.places[digit.index()] & board.blank() {
                if naked.contains(cell) || is_alone(cell, board.open(digit)) {
                    board.place(cell, digit);
                    has_filled = true;
                }
            }
        }
        has_filled
    }
}

/// Whether `cell` is the only one of `places` in its box, its row or its column.
// Inlined, it is copied for both callers.
#[inline(never)]
fn is_alone(cell: Cell, mut places: CellSet) -> bool {
    places.remove(cell);
    let units = cell.units();
    units.iter().any(|unit| (places & unit.cells()).is_empty())
}

/// Whether two digits, which stand in `places`, can trade places in `cell` and wherever that makes
/// them clash, without touching a clue.
fn can_swap(cell: Cell, mut places: CellSet, clues: CellSet) -> bool {
    let mut waiting = CellSet::from(cell);
    while let Some(cell) = waiting.iter().next() {
        places.remove(cell);
        waiting = (waiting | cell.peers()) & places;
        if !(waiting & clues).is_empty() {
            return false;
        }
    }
    true
}

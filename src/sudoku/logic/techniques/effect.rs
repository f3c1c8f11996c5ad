use crate::sudoku::logic::board::Candidates;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet};

/// What follows from a pattern.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    /// None of the cells can be any of the digits.
    Remove(CellSet, DigitSet),
    Place(Cell, Digit),
    /// The cells hold each of the digits, so it goes from wherever sees all its places among them.
    Claim(CellSet, DigitSet),
}

impl Effect {
    /// The digits that it may remove.
    pub(super) const fn digits(&self) -> DigitSet {
        match *self {
            Self::Remove(_, digits) | Self::Claim(_, digits) => digits,
            Self::Place(..) => DigitSet::EMPTY,
        }
    }

    /// The cells that lose `digit`, which is one of those.
    pub(super) fn losers(&self, digit: Digit, board: &Candidates) -> CellSet {
        let open = board.open(digit);
        open & match *self {
            Self::Remove(cells, _) => cells,
            Self::Claim(cells, _) => (open & cells).common_peers(),
            Self::Place(..) => CellSet::EMPTY,
        }
    }
}

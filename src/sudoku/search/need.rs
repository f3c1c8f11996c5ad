//! The 324 rules of sudoku, in the one form that guessing, weighting and matching all use.

use super::third::Third;
use crate::sudoku::values::{Cell, Digit, DigitSet};

/// A rule that exactly one of its nine *options* must meet.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// A cell needs a digit. The options are the digits, rising.
    Digit(Cell),
    /// A digit needs a place in a unit. The options are the unit's cells, row by row.
    Place(Digit, UnitNumber),
}

/// Some of a need's options, which are numbered from 1 to 9 like the digits.
pub(super) type Options = DigitSet;

/// A unit in one byte, so that a [`Need`] takes two: the boxes, the rows, then the columns.
pub(super) type UnitNumber = u8;

pub(super) const FIRST_BOX: UnitNumber = 0;
pub(super) const FIRST_ROW: UnitNumber = 9;
pub(super) const FIRST_COLUMN: UnitNumber = 18;
pub(super) const UNITS: UnitNumber = 27;

impl Need {
    pub(super) const fn pack(self) -> PackedNeed {
        PackedNeed(u16::from_le_bytes(match self {
            Self::Digit(cell) => [0, cell.index() as u8],
            Self::Place(digit, unit) => [digit.get(), unit],
        }))
    }

    /// The cell and digit that `option` stands for.
    pub(super) fn candidate(self, option: Digit) -> (Cell, Digit) {
        match self {
            Self::Digit(cell) => (cell, option),
            Self::Place(digit, unit) => {
                let option = option.index() as u8;
                let index = match unit {
                    ..FIRST_ROW => 3 * offset_in_box(unit) + offset_in_box(option),
                    FIRST_ROW..FIRST_COLUMN => 9 * (unit - FIRST_ROW) + option,
                    _ => 9 * option + (unit - FIRST_COLUMN),
                };
                (Cell::at(index.into()), digit)
            }
        }
    }
}

/// A [`Need`] as one number, which is far quicker to compare and to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedNeed(u16);

impl PackedNeed {
    pub(super) const fn unpack(self) -> Need {
        let [digit, site] = self.0.to_le_bytes();
        match Digit::new(digit) {
            None => Need::Digit(Cell::at(site as usize)),
            Some(digit) => Need::Place(digit, site),
        }
    }
}

/// From a box's first cell to its `nth`. The boxes' own first cells lie three times as far apart.
const fn offset_in_box(nth: u8) -> u8 {
    let (row, column) = Third::split(nth);
    9 * row as u8 + column
}

use core::fmt;

use super::{Cell, Digit, Unit};

/// Why a [`Grid`](super::Grid) could not be built, solved or made a puzzle, or a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The text does not hold exactly 81 cells.
    #[non_exhaustive]
    CellCount {
        /// How many it holds.
        found: usize,
    },
    /// A character is neither a digit nor a blank.
    #[non_exhaustive]
    Character {
        /// Where it stands.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A number in plain data is above 9.
    #[non_exhaustive]
    Value {
        /// Where it stands.
        cell: Cell,
        /// The number.
        found: u8,
    },
    /// A digit stands twice in one unit.
    #[non_exhaustive]
    Clash {
        /// The digit.
        digit: Digit,
        /// The row, column or box that both cells are in.
        unit: Unit,
        /// The two cells, in row-by-row order.
        cells: [Cell; 2],
    },
    /// No digits clash, yet the grid cannot be completed.
    NoSolution,
    /// The grid can be completed in more than one way, so it is no puzzle.
    ManySolutions,
    /// A move in a [`Game`](crate::sudoku::Game) would change a given.
    #[non_exhaustive]
    Given {
        /// The given.
        cell: Cell,
    },
    /// A hint does not fit the [`Game`](crate::sudoku::Game) that should follow it.
    #[non_exhaustive]
    ForeignHint {
        /// Where it goes against the game's solution.
        cell: Cell,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CellCount { found: 1 } => f.write_str("1 cell, but a sudoku has 81"),
            Self::CellCount { found } => write!(f, "{found} cells, but a sudoku has 81"),
            Self::Character { cell, found } => write!(
                f,
                "{cell} is {}, but a cell is a digit from 1 to 9, or '.' or '0' for a blank",
                crate::text::Quoted(found)
            ),
            Self::Value { cell, found } => write!(f, "{cell} is {found}: the limit is 9"),
            Self::Clash {
                digit,
                unit,
                cells: [first, second],
            } => write!(f, "{digit} is twice in {unit} ({first} and {second})"),
            Self::NoSolution => f.write_str("the grid has no solution"),
            Self::ManySolutions => f.write_str("the grid has more than one solution"),
            Self::Given { cell } => write!(f, "{cell} is a given, and cannot be changed"),
            Self::ForeignHint { cell } => write!(f, "the hint is not true of {cell} in this game"),
        }
    }
}

impl core::error::Error for Error {}

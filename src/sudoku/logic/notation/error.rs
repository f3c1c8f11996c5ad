use core::fmt;

use crate::sudoku::values::{Cell, Digit, Error};
use crate::text::Quoted;

/// Why a text is no [`Position`](crate::sudoku::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The cells of a library line, or plain ones, are not 81 digits and blanks.
    #[non_exhaustive]
    Cells {
        /// What is wrong with them.
        cause: Error,
    },
    /// A library line has a wrong number of colons.
    #[non_exhaustive]
    Colons {
        /// How many it has.
        found: usize,
    },
    /// A `+` stands before no digit from 1 to 9.
    #[non_exhaustive]
    Entry {
        /// Where.
        cell: Cell,
    },
    /// A deleted candidate is not a digit, a row and a column.
    #[non_exhaustive]
    Deleted {
        /// Which one, from 1.
        place: usize,
    },
    /// There are not 81 groups of candidates.
    #[non_exhaustive]
    GroupCount {
        /// How many there are.
        found: usize,
    },
    /// A row of a pencil-mark grid does not have nine groups.
    #[non_exhaustive]
    RowLength {
        /// Which one, from 1.
        row: usize,
        /// How many it has.
        found: usize,
    },
    /// A group holds a character that is no candidate, or a candidate twice.
    #[non_exhaustive]
    Mark {
        /// Whose group it is.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A Sukaku string does not have 729 characters.
    #[non_exhaustive]
    SukakuLength {
        /// How many it has.
        found: usize,
    },
    /// A character of a Sukaku string is neither the digit of its place nor a filler.
    #[non_exhaustive]
    SukakuMark {
        /// The cell that it belongs to.
        cell: Cell,
        /// The digit of its place.
        digit: Digit,
        /// The character.
        found: char,
    },
    /// It is one of SudokuWiki's packed links, which are not read.
    Packed,
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cells { cause } => cause.fmt(f),
            Self::Colons { found } => write!(
                f,
                "{found} colons, but a library line starts with one and has 6 or 7, and its short \
                 form has 1"
            ),
            Self::Entry { cell } => write!(f, "the '+' of {cell} is before no digit from 1 to 9"),
            Self::Deleted { place } => write!(
                f,
                "deleted candidate {place} in the list is not digit, row, column, like 436"
            ),
            Self::GroupCount { found } => {
                write!(f, "{found} groups of candidates, but a sudoku has 81 cells")
            }
            Self::RowLength { row, found } => {
                write!(f, "a row has 9 groups of candidates, but row {row} has {found}")
            }
            Self::Mark {
                cell,
                found: found @ '1'..='9',
            } => write!(f, "{} is twice among the candidates of {cell}", Quoted(found)),
            Self::Mark { cell, found } => write!(
                f,
                "{cell} has {}, but a candidate is a digit from 1 to 9",
                Quoted(found)
            ),
            Self::SukakuLength { found } => write!(
                f,
                "{found} characters, but a sudoku has 81, and a Sukaku string 729"
            ),
            Self::SukakuMark { cell, digit, found } => write!(
                f,
                "{cell} has {} where a Sukaku string has {digit} or a filler such as '.'",
                Quoted(found)
            ),
            Self::Packed => f.write_str(
                "SudokuWiki's packed form (S9B...) is not read: give 81 cells or a pencil-mark grid",
            ),
        }
    }
}

impl core::error::Error for ParsePositionError {}

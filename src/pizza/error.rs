use core::fmt;

use super::{MAX_PIECES, MAX_SIZE};
use crate::text::Quoted;

/// Why a [`Pizza`](super::Pizza) could not be built or cut.
///
/// Fields count rows and columns from 0. Messages count them from 1, as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// There are no rows, or the first has no cells.
    Empty,
    /// There are more than [`MAX_SIZE`] rows.
    TooManyRows,
    /// A row has more than [`MAX_SIZE`] cells.
    #[non_exhaustive]
    TooManyColumns {
        /// The row.
        row: u8,
    },
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// The row.
        row: u8,
        /// How many cells it has.
        found: u8,
        /// How many the first row has.
        expected: u8,
    },
    /// A character is neither an apple nor an empty cell.
    #[non_exhaustive]
    Character {
        /// Its row.
        row: u8,
        /// Its column.
        column: u8,
        /// The character.
        found: char,
    },
    /// A row mask has a bit set past the last column.
    #[non_exhaustive]
    AppleOutside {
        /// The row.
        row: u8,
        /// How many columns the pizza has.
        columns: u8,
    },
    /// The number of pieces is 0 or above [`MAX_PIECES`].
    #[non_exhaustive]
    Pieces {
        /// The number.
        found: u8,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ordinal = |index: u8| u32::from(index) + 1;
        match *self {
            Self::Empty => f.write_str("row 1 has no cells, but a pizza needs at least 1"),
            Self::TooManyRows => write!(f, "too many rows: the limit is {MAX_SIZE}"),
            Self::TooManyColumns { row } => write!(
                f,
                "row {} has too many cells: the limit is {MAX_SIZE}",
                ordinal(row)
            ),
            Self::Ragged {
                row,
                found,
                expected,
            } => write!(
                f,
                "row {} has {found} {}, but row 1 has {expected}",
                ordinal(row),
                if found == 1 { "cell" } else { "cells" }
            ),
            Self::Character { row, column, found } => write!(
                f,
                "row {}, column {} is {}, but a cell is 'A' for an apple or '.' for none",
                ordinal(row),
                ordinal(column),
                Quoted(found)
            ),
            Self::AppleOutside { row, columns } => write!(
                f,
                "row {} has an apple past column {columns}, the last",
                ordinal(row)
            ),
            Self::Pieces { found: 0 } => f.write_str("0 pieces: the least is 1"),
            Self::Pieces { found } => write!(f, "{found} pieces: the limit is {MAX_PIECES}"),
        }
    }
}

impl core::error::Error for Error {}

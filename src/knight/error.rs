use core::fmt;

use super::MAX_SIZE;

/// Why a [`Knight`](super::Knight) could not be placed, or a square not be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The board's size is 0 or above [`MAX_SIZE`].
    #[non_exhaustive]
    Size {
        /// The size.
        found: u8,
    },
    /// A square is off the board.
    #[non_exhaustive]
    OffBoard {
        /// Its row, from 0.
        row: u8,
        /// Its column, from 0.
        column: u8,
        /// The board's size.
        size: u8,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { found: 0 } => f.write_str("board size 0: the least is 1"),
            Self::Size { found } => write!(f, "board size {found}: the limit is {MAX_SIZE}"),
            Self::OffBoard { row, column, size } => write!(
                f,
                "row {row}, column {column} is off the board: both run from 0 to {}",
                size.saturating_sub(1)
            ),
        }
    }
}

impl core::error::Error for Error {}

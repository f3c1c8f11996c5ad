use core::fmt;

use crate::sudoku::values::{Cell, Digit};

/// Where a player has gone against the solution. `Display` gives one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mistake {
    /// An entered digit is not the solution's.
    #[non_exhaustive]
    WrongDigit {
        /// Where.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// A cell has marks, but not that of the solution's digit.
    #[non_exhaustive]
    ErasedMark {
        /// Where.
        cell: Cell,
        /// The digit whose mark is missing.
        digit: Digit,
    },
}

impl Mistake {
    /// Where it is.
    #[must_use]
    pub const fn cell(&self) -> Cell {
        let (Self::WrongDigit { cell, .. } | Self::ErasedMark { cell, .. }) = *self;
        cell
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit { cell, digit } => write!(f, "the {digit} in {cell} is wrong"),
            Self::ErasedMark { cell, digit } => write!(
                f,
                "{digit} is still possible in {cell}, but its mark is missing"
            ),
        }
    }
}

impl core::error::Error for Mistake {}

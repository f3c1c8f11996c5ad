//! What a player may be told.

use core::fmt;

use crate::sudoku::logic::{Hint, Mistake};
use crate::sudoku::values::{Cell, Digit};

/// What to tell a player who asks for a hint. `Display` gives one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Advice {
    /// The player has entered a digit that is not the solution's. Taking the hint clears it.
    #[non_exhaustive]
    WrongDigit {
        /// Where.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// A cell has marks, but not that of the solution's digit. Taking the hint marks it again.
    #[non_exhaustive]
    ErasedMark {
        /// Where.
        cell: Cell,
        /// The digit whose mark is missing.
        digit: Digit,
    },
    /// The next step of logic. Taking the hint places its digit or erases its marks.
    Deduction(Hint),
    /// No plain technique applies, so here is a digit of the solution; a
    /// [`Tutor`](crate::sudoku::Tutor) can go on. Taking the hint enters it.
    #[non_exhaustive]
    Reveal {
        /// A blank cell with the fewest candidates.
        cell: Cell,
        /// The solution's digit there.
        digit: Digit,
    },
}

impl From<Mistake> for Advice {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::WrongDigit { cell, digit } => Self::WrongDigit { cell, digit },
            Mistake::ErasedMark { cell, digit } => Self::ErasedMark { cell, digit },
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongDigit { cell, digit } => Mistake::WrongDigit { cell, digit }.fmt(f),
            Self::ErasedMark { cell, digit } => Mistake::ErasedMark { cell, digit }.fmt(f),
            Self::Deduction(ref hint) => hint.fmt(f),
            Self::Reveal { cell, digit } => {
                write!(
                    f,
                    "no technique applies here, but the solution has {digit} in {cell}"
                )
            }
        }
    }
}

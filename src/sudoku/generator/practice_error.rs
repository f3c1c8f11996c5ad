use core::fmt;

use super::Practice;
use crate::sudoku::logic::Technique;

/// Why a [`Practice`] gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PracticeError {
    /// The technique is not one of [`Practice::TECHNIQUES`].
    #[non_exhaustive]
    NeverHardest {
        /// The technique.
        technique: Technique,
    },
    /// None of [`Practice::TRIES`] puzzles had the technique as its hardest step.
    #[non_exhaustive]
    TooRare {
        /// The technique.
        technique: Technique,
    },
    /// `step` came before any `load`.
    NotLoaded,
}

impl fmt::Display for PracticeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverHardest { technique } => {
                write!(f, "{technique} is never the hardest step of a puzzle")
            }
            Self::TooRare { technique } => write!(
                f,
                "{technique} is rare: it was the hardest step in none of {} tries",
                Practice::TRIES
            ),
            Self::NotLoaded => f.write_str("no technique to practise was loaded"),
        }
    }
}

impl core::error::Error for PracticeError {}

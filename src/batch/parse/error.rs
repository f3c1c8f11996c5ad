use core::fmt;

use super::excerpt::Excerpt;
use super::usage::Usage;
use crate::text::{Decimal, Quoted};
use crate::{knight, pizza, sudoku};

/// Why a line has no answer. An `argument` is named as in the job's [`Usage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The line is empty or only a comment, or a [`Worker`](crate::batch::Worker) holds no job.
    NoJob,
    /// The first word is no job's name.
    #[non_exhaustive]
    UnknownJob {
        /// The word.
        found: Excerpt,
    },
    /// The line did not fit the caller's buffer.
    #[non_exhaustive]
    LongLine {
        /// The bytes that the buffer holds.
        limit: usize,
    },
    /// A quote or bracket is never closed.
    #[non_exhaustive]
    Unclosed {
        /// The quote or bracket.
        opening: char,
    },
    /// An argument is absent or empty.
    #[non_exhaustive]
    Missing {
        /// Which one.
        argument: &'static str,
        /// How the job is written.
        usage: &'static Usage,
    },
    /// Something follows the last argument.
    #[non_exhaustive]
    Extra {
        /// What follows.
        found: Excerpt,
        /// How the job is written.
        usage: &'static Usage,
    },
    /// An argument bears a name that is not the one for its place.
    #[non_exhaustive]
    Misnamed {
        /// The argument that belongs there.
        argument: &'static str,
        /// The name that it bears.
        found: Excerpt,
        /// How the job is written.
        usage: &'static Usage,
    },
    /// An argument is negative, fractional, out of range or no number at all.
    #[non_exhaustive]
    Number {
        /// Which one.
        argument: &'static str,
        /// Its text.
        found: Excerpt,
        /// The least that it may be.
        min: u64,
        /// The most that it may be.
        max: u64,
    },
    /// A sudoku's cells come in groups, and one is not as wide as the first.
    #[non_exhaustive]
    UnevenGroup {
        /// Which one, from 1.
        group: usize,
        /// How many cells it has.
        found: usize,
        /// How many the first has.
        expected: usize,
    },
    /// A word is the name of neither a grade nor a technique.
    #[non_exhaustive]
    Grade {
        /// The word.
        found: Excerpt,
    },
    /// The pizza or its number of pieces is refused.
    Pizza(pizza::Error),
    /// The board or a square is refused.
    Knight(knight::Error),
    /// The grid is refused.
    Sudoku(sudoku::Error),
    /// A nested list cannot be read as a grid.
    Read(sudoku::ReadErrorKind),
    /// A comma stands between digits, as in `1,000`, where something else separates the arguments.
    #[non_exhaustive]
    CommaInNumber {
        /// Which argument it follows or is part of.
        argument: &'static str,
        /// The digits with their commas.
        found: Excerpt,
    },
    /// A byte of the line is not UTF-8, as when the baud rate is wrong.
    #[non_exhaustive]
    Garbled {
        /// Which byte, from 1.
        place: usize,
    },
    /// Bytes of the line were lost, and perhaps whole lines with them.
    Overrun,
    /// The caller gave the job up. The library itself never does.
    Abandoned,
    /// A word is no technique's name.
    #[non_exhaustive]
    Technique {
        /// The word.
        found: Excerpt,
    },
    /// The text of a position is refused.
    Position(sudoku::ParsePositionError),
    /// A position's givens have several solutions, whatever its entries and marks rule out.
    TooFewGivens,
    /// A position has a wrong entry, or lacks a true candidate.
    Mistake(sudoku::Mistake),
    /// No puzzle was made for the technique.
    Practice(sudoku::PracticeError),
}

impl Error {
    /// For a line that did not fit a buffer of `limit` bytes, where no [`Batch`](crate::batch::Batch)
    /// counts the lines.
    #[must_use]
    pub const fn long_line(limit: usize) -> Self {
        Self::LongLine { limit }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoJob => f.write_str("the line holds no job"),
            Self::UnknownJob { found } => {
                write!(f, "unknown job {found}; the jobs are")?;
                let mut separator = " ";
                for usage in Usage::ALL {
                    write!(f, "{separator}{}", usage.name())?;
                    separator = ", ";
                }
                Ok(())
            }
            Self::LongLine { limit } => {
                write!(f, "the line is too long: the limit is {limit} bytes")
            }
            Self::Unclosed { opening } => write!(f, "{} is never closed", Quoted(*opening)),
            Self::Missing { argument, usage } => write!(f, "{argument} is missing: write {usage}"),
            Self::Extra { found, usage } => {
                write!(f, "{found} follows the last argument: write {usage}")
            }
            Self::Misnamed {
                argument,
                found,
                usage,
            } => write!(
                f,
                "{found} is named where {argument} belongs: write {usage}"
            ),
            Self::Number {
                argument,
                found,
                min,
                max,
            } => write!(
                f,
                "{argument} is {found}, but must be a whole number from {} to {}",
                Decimal(*min),
                Decimal(*max)
            ),
            Self::UnevenGroup {
                group,
                found,
                expected,
            } => write!(
                f,
                "group {group} of the 81 cells has {found}, but group 1 has {expected}"
            ),
            Self::Grade { found } => write!(
                f,
                "grade is {found}, but {}, and {}",
                sudoku::ParseGradeError,
                sudoku::ParseTechniqueError
            ),
            Self::Pizza(error) => error.fmt(f),
            Self::Knight(error) => error.fmt(f),
            Self::Sudoku(error) => error.fmt(f),
            Self::Read(error) => error.fmt(f),
            Self::CommaInNumber { argument, found } => write!(
                f,
                "{argument} is {found}, with a comma between digits: write a number without \
                 commas, and separate all arguments alike"
            ),
            Self::Garbled { place } => {
                write!(
                    f,
                    "byte {place} is not UTF-8: check the baud rate and the encoding"
                )
            }
            Self::Overrun => f.write_str(
                "input came too fast, and bytes or whole lines were lost here: send them again",
            ),
            Self::Abandoned => f.write_str("the job was abandoned"),
            Self::Technique { found } => write!(
                f,
                "technique is {found}, but {}",
                sudoku::ParseTechniqueError
            ),
            Self::Position(error) => error.fmt(f),
            Self::TooFewGivens => f.write_str(
                "the givens alone have more than one solution; entries and marks do not count",
            ),
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::Practice(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for Error {}

crate::format::log_as_display!(Error);

impl From<pizza::Error> for Error {
    fn from(error: pizza::Error) -> Self {
        Self::Pizza(error)
    }
}

impl From<knight::Error> for Error {
    fn from(error: knight::Error) -> Self {
        Self::Knight(error)
    }
}

impl From<sudoku::Error> for Error {
    fn from(error: sudoku::Error) -> Self {
        Self::Sudoku(error)
    }
}

impl From<sudoku::ReadErrorKind> for Error {
    fn from(error: sudoku::ReadErrorKind) -> Self {
        Self::Read(error)
    }
}

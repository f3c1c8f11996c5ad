use core::fmt;

use crate::sudoku::values::{Error, Grid};
use crate::text::Quoted;

/// A grid that a [`Reader`](super::Reader) found, and where. Its digits may still clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry {
    grid: Grid,
    line: u32,
}

impl Entry {
    /// Gives a grid, or the lack of one, its line.
    pub(super) fn at(line: u32, grid: Result<Grid, ReadErrorKind>) -> Result<Self, ReadError> {
        let grid = grid.map_err(|kind| ReadError { line, kind })?;
        Ok(Self { grid, line })
    }

    /// The cells as the file has them.
    #[must_use]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// The line of the first cell, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }
}

/// Why a puzzle in a file could not be read, and where. `Display` gives `line 7: ` and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ReadError {
    pub(super) line: u32,
    pub(super) kind: ReadErrorKind,
}

impl ReadError {
    /// The line at fault, from 1. Where the rows do not add up, it is that of the first row.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

impl core::error::Error for ReadError {}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A puzzle on one line does not have 81 cells.
    #[non_exhaustive]
    CellCount {
        /// How many it has.
        found: usize,
    },
    /// A row does not have nine cells.
    #[non_exhaustive]
    RowLength {
        /// How many it has.
        found: usize,
    },
    /// A puzzle does not have nine rows.
    #[non_exhaustive]
    RowCount {
        /// How many it has.
        found: u32,
    },
    /// A puzzle has too many rows, and one of them is nothing but separators.
    #[non_exhaustive]
    SpacerRow {
        /// How many rows it has.
        found: u32,
    },
    /// A character is neither a digit nor a blank.
    #[non_exhaustive]
    Character {
        /// Which of the line's cells it is in, from 1.
        place: usize,
        /// The character.
        found: char,
    },
    /// A cell holds several characters, such as pencil marks.
    #[non_exhaustive]
    CrowdedCell {
        /// Which of the line's cells it is, from 1.
        place: usize,
    },
    /// A line has 81 cells, but in groups or lists of different sizes.
    UnevenGroups,
    /// One row of a table has a frame, and another has none.
    UnevenBars,
    /// Nine rows with empty lines among them follow a broken puzzle, and some may belong to it.
    UnclearStart,
    /// There is a line break inside a line, as when a file's lines end in a carriage return alone.
    LineBreak,
    /// The file holds no puzzle, not even a broken one.
    NoPuzzle,
    /// The file has cells in other sections, but no section named `[Puzzle]`.
    NoPuzzleSection,
    /// The caller left more results untaken than the reader has room for.
    Untaken,
    /// The rows above have labels, but this one is not a later label and nine cells.
    Label,
}

impl fmt::Display for ReadErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::CellCount { found } => return Error::CellCount { found }.fmt(f),
            Self::RowLength { found: 1 } => "1 cell, but a row has 9",
            Self::RowLength { found: 10 } => {
                "10 cells, but a row has 9; a label or a separator at the end adds a cell"
            }
            Self::RowLength { found } => return write!(f, "{found} cells, but a row has 9"),
            Self::RowCount { found } | Self::SpacerRow { found } => {
                let rows = if found == 1 { "row" } else { "rows" };
                write!(f, "{found} {rows}, but a sudoku has 9")?;
                match (self, found) {
                    (Self::SpacerRow { .. }, _) => "; a line of empty fields counts as a row",
                    (_, ..9) => "; an empty line or a title ends a puzzle",
                    (_, 18..) => "; put an empty line or a title between puzzles",
                    _ => "",
                }
            }
            Self::Character { place, found } => {
                write!(f, "cell {place} is {}", Quoted(found))?;
                ", but a cell is a digit from 1 to 9, or a blank such as '.' or '0'"
            }
            Self::CrowdedCell { place } => {
                write!(f, "cell {place} has more than one character")?;
                "; pencil marks and numbers such as 10 or 5.0 are not read"
            }
            Self::UnevenGroups => "81 cells, but in groups of different sizes",
            Self::UnevenBars => "this row has another number of bars than the rows above",
            Self::Label => "like the rows above, this one needs the next label and nine cells",
            Self::UnclearStart => {
                "these rows may belong to the broken puzzle above; mend it, or put a title after it"
            }
            Self::LineBreak => "a line break inside the line; lines must end in LF or CR LF",
            Self::NoPuzzle => "no puzzle in this file: no line of 81 cells, and no row of 9",
            Self::NoPuzzleSection => {
                "not read: a name in square brackets starts a section, and only [Puzzle] is read"
            }
            Self::Untaken => "results from here on were lost, as the program did not take them",
        };
        f.write_str(sentence)
    }
}

use super::error::{ReadError, ReadErrorKind};
use crate::sudoku::values::Grid;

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

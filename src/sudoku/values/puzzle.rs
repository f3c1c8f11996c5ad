use core::fmt;

use super::{CellSet, Grid};

/// Givens together with their one solution.
///
/// Only a finished uniqueness search, the [`Generator`](crate::sudoku::Generator) or a restored save
/// makes one, so hints, grades and games never have to search. `Display` writes the givens.
///
/// ```
/// use pocketgrid::sudoku::{Error, Grid, Puzzle};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let puzzle = Puzzle::new(&grid)?;
/// assert_eq!(puzzle.givens(), grid);
/// assert_eq!(puzzle.solution(), grid.solve()?);
/// assert_eq!(Puzzle::new(&Grid::EMPTY), Err(Error::ManySolutions));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    solution: Grid,
    given: CellSet,
}

impl Puzzle {
    /// The caller has shown that the `given` cells of `solution` allow no other.
    pub(crate) const fn from_parts(solution: Grid, given: CellSet) -> Self {
        Self { solution, given }
    }

    pub(crate) const fn given_cells(&self) -> CellSet {
        self.given
    }

    /// The grid that the player starts from.
    #[must_use]
    pub fn givens(&self) -> Grid {
        self.solution.only(self.given)
    }

    /// The one solution.
    #[must_use]
    pub const fn solution(&self) -> Grid {
        self.solution
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens().fmt(f)
    }
}

crate::format::log_as_display!(Puzzle);

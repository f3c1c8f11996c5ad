//! The blocking calls: thin loops over a [`Search`] on the stack.

use core::iter::FusedIterator;

use super::Search;
use crate::sudoku::values::{Error, Grid, Puzzle, Step};

impl Grid {
    /// A solution of the grid. Which one, if it has several, may change between releases.
    ///
    /// Keeps a [`Search`] on the stack, and blocks until it is done.
    ///
    /// # Errors
    /// [`Error::Clash`] if digits clash, and otherwise [`Error::NoSolution`].
    ///
    /// ```
    /// use pocketgrid::sudoku::Grid;
    ///
    /// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// assert!(grid.solve()?.to_string().starts_with("534678912"));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Self, Error> {
        let mut search = Search::new();
        search.load(self);
        search.next_solution().ok_or_else(|| self.why_unsolvable())
    }

    /// Replaces the grid with a solution of it, as [`solve`](Self::solve) finds.
    ///
    /// # Errors
    /// Those of `solve`. The grid is then untouched.
    ///
    /// ```
    /// use pocketgrid::sudoku::{CellSet, Grid};
    ///
    /// let mut grid = Grid::EMPTY;
    /// grid.solve_in_place()?;
    /// assert_eq!(grid.filled(), CellSet::ALL);
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn solve_in_place(&mut self) -> Result<(), Error> {
        *self = self.solve()?;
        Ok(())
    }

    /// How many solutions the grid has, counting no further than `limit`; 0 if digits clash.
    ///
    /// Keeps a [`Search`] on the stack, and blocks until it is done.
    ///
    /// ```
    /// use pocketgrid::sudoku::Grid;
    ///
    /// let is_unique = |grid: &Grid| grid.count_solutions(2) == 1;
    /// assert!(!is_unique(&Grid::EMPTY));
    /// ```
    #[must_use]
    pub fn count_solutions(&self, limit: u32) -> u32 {
        let mut search = Search::new();
        search.load(self);
        let mut count = 0;
        while count < limit && search.next_solution().is_some() {
            count += 1;
        }
        count
    }

    /// Every solution, once each, found as it is asked for.
    ///
    /// The iterator holds a [`Search`], and moving it may copy that. Where the stack is small,
    /// step a `Search` of your own.
    ///
    /// ```
    /// use pocketgrid::sudoku::Grid;
    ///
    /// let mut solutions = Grid::EMPTY.solutions();
    /// assert_ne!(solutions.next(), solutions.next());
    /// ```
    #[inline]
    pub fn solutions(&self) -> Solutions {
        let mut solutions = Solutions(Search::new());
        solutions.0.load(self);
        solutions
    }

    /// The error for a grid in which a search found nothing.
    pub(super) fn why_unsolvable(&self) -> Error {
        self.check().err().unwrap_or(Error::NoSolution)
    }
}

impl Puzzle {
    /// Checks that `givens` have exactly one solution.
    ///
    /// Keeps a [`Search`] on the stack, and blocks until it is done. [`Search::puzzle`] is the
    /// same in slices.
    ///
    /// # Errors
    /// [`Error::Clash`], [`Error::NoSolution`] or [`Error::ManySolutions`].
    pub fn new(givens: &Grid) -> Result<Self, Error> {
        let mut search = Search::new();
        search.load(givens);
        loop {
            if let Some(verdict) = search.puzzle() {
                return verdict;
            }
            search.next_solution();
        }
    }
}

impl Search {
    /// Blocks until the next solution, or the end.
    pub(super) fn next_solution(&mut self) -> Option<Grid> {
        loop {
            match self.step(u32::MAX) {
                Step::Pending => {}
                Step::Solution(solution) => return Some(solution),
                Step::Done => return None,
            }
        }
    }
}

/// The solutions of a grid. See [`Grid::solutions`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Solutions(Search);

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.0.next_solution()
    }
}

impl FusedIterator for Solutions {}

//! Backtracking search, in slices and in memory that the caller owns.

mod board;
mod choice;
mod matching;
mod need;
mod path;
mod snapshots;
mod solve;
mod tables;
mod third;
mod weights;

use crate::sudoku::values::{Cell, Digit, Error, Grid, Puzzle, Step};
use board::Board;
use matching::GroupCheck;
use need::Need;
use path::Path;
pub use solve::Solutions;
use weights::Weights;

/// Dead ends in a row before the [`GroupCheck`] runs, which makes each node dearer.
const FIRST_GROUP_CHECK: u32 = 32;
/// Dead ends in a row before the search may start over. Sooner, the weights are often wrong.
const FIRST_RESTART: u32 = 128;

// With the 400 bytes that stepping may take of the stack, a search stays within 2 KiB.
#[cfg(target_pointer_width = "32")]
const _: () = assert!(size_of::<Search>() <= 2048 - 400);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Unloaded,
    /// The board is a node that has not been visited.
    AtNode,
    /// The board is a solution or a dead end.
    AtLeaf,
    Finished,
}

/// The sudoku solver, in memory that the caller owns and in slices of work.
///
/// It has room for every grid, is all zeros when new, so that a `static` one costs no flash, and
/// can be loaded again at any time.
///
/// ```
/// use pocketgrid::sudoku::{Grid, Search, Step};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut search = Search::new();
/// search.load(&grid);
/// loop {
///     match search.step(100) {
///         Step::Pending => { /* feed the watchdog */ }
///         Step::Solution(solved) => assert!(solved.to_string().starts_with("534678912")),
///         Step::Done => break,
///     }
/// }
/// assert_eq!(search.puzzle().unwrap()?.givens(), grid);
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    board: Board,
    path: Path,
    weights: Weights,
    group_check: GroupCheck,
    phase: Phase,
    givens: Grid,
    /// A cell, and the digit kept out of it.
    forbidden: (Cell, Option<Digit>),
    latest_solution: Grid,
    /// Saturates; only none, one and more matter.
    solutions: u8,
    /// Since the last solution.
    dead_ends: u32,
}

impl Search {
    /// A search with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            board: Board::new(),
            path: Path::new(),
            weights: Weights::new(),
            group_check: GroupCheck::new(),
            phase: Phase::Unloaded,
            givens: Grid::EMPTY,
            forbidden: (Cell::at(0), None),
            latest_solution: Grid::EMPTY,
            solutions: 0,
            dead_ends: 0,
        }
    }

    /// Starts on `grid`, and forgets any earlier one. A grid whose digits clash has no solution;
    /// [`Grid::check`] names the clash.
    // Inlined, it is copied for each blocking call.
    #[inline(never)]
    pub fn load(&mut self, grid: &Grid) {
        self.board.load(grid);
        self.path.clear();
        self.weights.clear();
        self.group_check = GroupCheck::new();
        self.phase = Phase::AtNode;
        self.givens = *grid;
        self.forbidden.1 = None;
        self.solutions = 0;
        self.dead_ends = 0;
    }

    /// Forgets the grid.
    pub(crate) const fn unload(&mut self) {
        self.phase = Phase::Unloaded;
        self.solutions = 0;
    }

    /// Skips the solutions with `digit` in `cell`. Call it once, straight after `load`.
    pub(crate) fn forbid(&mut self, cell: Cell, digit: Digit) {
        self.forbidden = (cell, Some(digit));
        self.board.forbid(cell, digit);
    }

    /// Does at most `budget` units of work, and stops early at a solution or the end.
    ///
    /// A unit is one node of the search, and takes fewer than 100,000 Cortex-M0 instructions. How
    /// the work is sliced changes neither the solutions nor their order.
    pub fn step(&mut self, mut budget: u32) -> Step {
        while matches!(self.phase, Phase::AtNode | Phase::AtLeaf) {
            if budget == 0 {
                return Step::Pending;
            }
            budget -= 1;
            if self.phase == Phase::AtLeaf {
                self.phase = self.backtrack();
            }
            if self.phase == Phase::AtNode && self.visit() {
                return Step::Solution(self.latest_solution);
            }
        }
        Step::Done
    }

    /// One node of a search for any solution, with no weights, group checks or restarts. A grid one
    /// clue short of a puzzle does not need them, so the generator does not pay their flash.
    /// Its first `Solution` or `Done` ends the search.
    pub(crate) fn step_plainly(&mut self) -> Step<()> {
        if self.phase == Phase::AtLeaf {
            if !self.path.next_option() {
                return Step::Done;
            }
            self.rebuild();
        }
        self.phase = Phase::AtLeaf;
        if self.board.settle().is_ok() {
            if self.board.is_full() {
                return Step::Solution(());
            }
            let (need, options) = choice::best_cell(&self.board);
            self.path.descend(&mut self.board, need, options);
            self.phase = Phase::AtNode;
        }
        Step::Pending
    }

    /// The loaded grid as a [`Puzzle`], or why it is none. `None` until stepping has decided that,
    /// by coming to the end or to a second solution.
    ///
    /// # Errors
    /// Those of [`Puzzle::new`].
    ///
    /// ```
    /// use pocketgrid::sudoku::{Error, Grid, Search, Step};
    ///
    /// let mut search = Search::new();
    /// search.load(&Grid::EMPTY);
    /// while search.puzzle().is_none() {
    ///     if search.step(10) == Step::Pending { /* feed the watchdog */ }
    /// }
    /// assert_eq!(search.puzzle(), Some(Err(Error::ManySolutions)));
    /// ```
    #[must_use]
    pub fn puzzle(&self) -> Option<Result<Puzzle, Error>> {
        Some(match (self.solutions, self.phase) {
            (2.., _) => Err(Error::ManySolutions),
            (1, Phase::Finished) => Ok(Puzzle::from_parts(
                self.latest_solution,
                self.givens.filled(),
            )),
            (0, Phase::Finished) => Err(self.givens.why_unsolvable()),
            _ => return None,
        })
    }

    /// Settles the board, and guesses unless it is a leaf. Tells whether it is a solution.
    fn visit(&mut self) -> bool {
        self.phase = Phase::AtLeaf;
        if let Err(conflict) = self.board.settle() {
            self.dead_end(self.board.unmet_need(conflict));
        } else if self.board.is_full() {
            self.board.write_to(&mut self.latest_solution);
            self.solutions = self.solutions.saturating_add(1);
            self.dead_ends = 0;
            self.path.mark_solution();
            return true;
        } else if self.dead_ends >= FIRST_GROUP_CHECK
            && let Some(unmet) = self.group_check.crowded_out(&self.board)
        {
            self.dead_end(unmet);
        } else {
            let weighted = self.weights.best_to_guess(&self.board);
            let (need, options) = weighted.unwrap_or_else(|| choice::best_cell(&self.board));
            self.path.descend(&mut self.board, need, options);
            self.phase = Phase::AtNode;
        }
        false
    }

    fn dead_end(&mut self, unmet: Need) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        self.weights.add(unmet, 1);
        if let Some(guessed) = self.path.latest() {
            // Where a contradiction comes to light is partly chance; the guess is the surer sign.
            self.weights.add(guessed, 2);
        }
    }

    /// Moves the board to the next node, if there is one.
    fn backtrack(&mut self) -> Phase {
        // The runs between restarts double in length, so one of them comes to an end.
        let may_restart = self.dead_ends >= FIRST_RESTART && self.dead_ends.is_power_of_two();
        let has_restarted = may_restart && self.path.restart_if_stuck();
        if !has_restarted && !self.path.next_option() {
            return Phase::Finished;
        }
        let is_futile = self.path.is_futile();
        self.rebuild();
        if is_futile {
            Phase::AtLeaf
        } else {
            Phase::AtNode
        }
    }

    fn rebuild(&mut self) {
        self.path.rebuild(&mut self.board, |board| {
            board.load(&self.givens);
            if let (cell, Some(digit)) = self.forbidden {
                board.forbid(cell, digit);
            }
        });
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Search);

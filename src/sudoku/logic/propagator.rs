use super::board::{Candidates, Revision};
use crate::sudoku::values::Error;

/// [`Candidates::propagate`], in memory that the caller owns and in slices of work.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::sudoku::{Candidates, Grid, Propagator};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut propagator = Propagator::new();
/// propagator.load(&Candidates::new(&grid));
/// let narrowed = loop {
///     match propagator.step(10) {
///         Some(outcome) => break outcome?,
///         None => { /* feed the watchdog */ }
///     }
/// };
/// assert!(narrowed.to_string().starts_with("5 3 4 6 7 "));
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Propagator {
    candidates: Candidates,
    revision: Revision,
    /// So far, and false until loaded.
    every_unit_fits: bool,
}

impl Propagator {
    /// A propagator with nothing loaded, which finds no solution.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            candidates: Candidates::NONE,
            revision: Revision::DONE,
            every_unit_fits: false,
        }
    }

    /// Starts on `candidates`, and forgets any earlier ones.
    pub fn load(&mut self, candidates: &Candidates) {
        self.candidates = *candidates;
        self.revision = Revision::START;
        self.every_unit_fits = true;
    }

    /// Revises at most `budget` units. Gives the outcome once it is known, and ever after.
    ///
    /// # Errors
    /// That of [`Candidates::propagate`].
    pub fn step(&mut self, mut budget: u32) -> Option<Result<Candidates, Error>> {
        while self.every_unit_fits {
            if self.revision.is_done() {
                return Some(Ok(self.candidates));
            }
            budget = budget.checked_sub(1)?;
            self.every_unit_fits = self.revision.step(&mut self.candidates.places).is_ok();
        }
        Some(Err(Error::NoSolution))
    }
}

impl Default for Propagator {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Propagator);

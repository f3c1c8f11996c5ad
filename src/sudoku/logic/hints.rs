use core::iter::FusedIterator;

use super::board::Candidates;
use super::engine::{Engine, Progress};
use super::hint::Hint;
use super::techniques::PLAIN;
use crate::sudoku::values::Puzzle;

/// A solve by logic, one [`Hint`] after another. It ends when the puzzle is solved, or when no
/// technique applies.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Hints(Engine);

impl Hints {
    /// The candidates after the hints so far.
    #[must_use]
    pub const fn candidates(&self) -> &Candidates {
        self.0.board()
    }

    /// Whether the hints so far have filled every cell. If not, and there are no more, the puzzle
    /// takes a [`Tutor`](super::Tutor).
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        self.0.board().blank().is_empty()
    }
}

impl Iterator for Hints {
    type Item = Hint;

    // Out of line, its hint does not lie under the stack of whoever words one.
    #[inline(never)]
    fn next(&mut self) -> Option<Hint> {
        let mut found = const { Some(Hint::new()) };
        let hint = found.as_mut().filter(|_| !self.is_solved())?;
        loop {
            match self.0.step(&PLAIN, hint, None) {
                Progress::Pending => {}
                Progress::Found => break self.0.apply(hint),
                Progress::Exhausted => return None,
            }
        }
        found
    }
}

impl FusedIterator for Hints {}

crate::format::opaque!(Hints);

impl Puzzle {
    /// Solves by logic, always taking the simplest step. Hints come from the candidates alone,
    /// never from the solution.
    ///
    /// ```
    /// use pocketgrid::sudoku::Puzzle;
    ///
    /// let grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///             7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// let mut hints = Puzzle::new(&grid)?.hints();
    /// for hint in &mut hints {
    ///     println!("{}: {hint}", hint.technique());
    /// }
    /// assert!(hints.is_solved());
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn hints(&self) -> Hints {
        let mut engine = Engine::new();
        engine.reset().load(&self.givens());
        Hints(engine)
    }
}

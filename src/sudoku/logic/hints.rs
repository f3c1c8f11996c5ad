use core::iter::FusedIterator;

use super::board::Candidates;
use super::hint::Hint;
use super::techniques::{Climb, PLAIN, Progress};
use crate::sudoku::values::Puzzle;

/// A solve by logic, one [`Hint`] after another. It ends when the puzzle is solved, or when no
/// technique applies.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Hints(pub(crate) Candidates);

impl Hints {
    /// The candidates after the hints so far.
    #[must_use]
    pub const fn candidates(&self) -> &Candidates {
        &self.0
    }

    /// Whether the hints so far have filled every cell. If not, and there are no more, the puzzle
    /// takes a [`Tutor`](super::Tutor).
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        self.0.blank().is_empty()
    }

    /// Goes to the next hint that is `wanted`, taking the others on the way. Tells whether there is
    /// one; it is then in `hint`, and is not applied yet.
    pub(crate) fn seek(&mut self, hint: &mut Hint, wanted: &dyn Fn(&Hint) -> bool) -> bool {
        let mut climb = Climb::new();
        while !self.is_solved() {
            match climb.step(PLAIN, &self.0) {
                Progress::Pending => continue,
                Progress::Found => hint.present(climb.deduction(), &self.0),
                Progress::Exhausted => break,
            }
            if wanted(hint) {
                return true;
            }
            hint.apply(&mut self.0);
            climb.restart();
        }
        false
    }
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        let mut hint = Hint::new();
        self.seek(&mut hint, &|_| true).then_some(())?;
        hint.apply(&mut self.0);
        Some(hint)
    }
}

impl FusedIterator for Hints {}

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
        Hints(Candidates::new(&self.givens()))
    }
}

use core::iter::FusedIterator;

use super::board::Candidates;
use super::hint::Hint;
use super::techniques::{Climb, Effect, PLAIN, Progress};
use crate::sudoku::values::{CellSet, Digit, Puzzle};

/// Finds one plain hint, and blocks.
pub(crate) struct Seeker(Climb);

impl Seeker {
    pub(crate) const fn new() -> Self {
        Self(Climb::new())
    }

    /// Goes to the next step. If only some candidates are `of_interest`, it takes on the way each
    /// step that neither removes one of them nor places a digit.
    pub(crate) fn seek(
        &mut self,
        board: &mut Candidates,
        of_interest: Option<&[CellSet; 9]>,
    ) -> Option<()> {
        while !board.blank().is_empty() {
            match self.0.step(PLAIN, board) {
                Progress::Pending => {}
                Progress::Found if of_interest.is_none_or(|sets| self.touches(board, sets)) => {
                    return Some(());
                }
                Progress::Found => self.0.take(board),
                Progress::Exhausted => break,
            }
        }
        None
    }

    // Out of line, its locals do not lie under the finders' stack.
    #[inline(never)]
    fn touches(&self, board: &Candidates, sets: &[CellSet; 9]) -> bool {
        let effect = &self.0.deduction().effect;
        let is_hit = |(&digit, &cells)| !(effect.losers(digit, board) & cells).is_empty();
        matches!(effect, Effect::Place(..)) || Digit::ALL.iter().zip(sets).any(is_hit)
    }

    /// Makes `hint` the step that `seek` went to.
    pub(crate) fn present(&self, board: &Candidates, hint: &mut Hint) {
        hint.present(self.0.deduction(), board);
    }

    /// Takes the step that `seek` went to.
    // Out of line, its hint does not lie under the finders' stack.
    #[inline(never)]
    fn take(&mut self, board: &mut Candidates) -> Hint {
        let mut hint = Hint::new();
        self.present(board, &mut hint);
        self.0.take(board);
        hint
    }
}

/// A solve by logic, one [`Hint`] after another. It ends when the puzzle is solved, or when no
/// technique applies.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Hints(Candidates);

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
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        let mut seeker = Seeker::new();
        seeker.seek(&mut self.0, None)?;
        Some(seeker.take(&mut self.0))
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

use core::fmt;
use core::iter::FusedIterator;

use heapless::Vec;

use super::deduction::{Deduction, Effect};
use super::ladder::LADDER;
use super::{Candidates, Technique};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Puzzle};

const MOST_REMOVALS: usize = 20;

// A quad takes four digits from five cells, or five from four; a swordfish clears six cells in
// each of three lines.
const _: () = assert!(MOST_REMOVALS >= 4 * 5 && MOST_REMOVALS >= 6 * 3);

/// One step of logic, which either places a digit or removes candidates.
///
/// `Display` explains it in one sentence, without a full stop.
///
/// ```
/// use pocketgrid::sudoku::{Cell, Digit, Puzzle, Technique};
///
/// let grid = "534678912 672195348 198342567 859761423 426853791
///             713924856 961537284 287419635 34528617.".parse()?;
/// let hint = Puzzle::new(&grid)?.hints().next().unwrap();
/// assert_eq!(hint.technique(), Technique::LastCell);
/// assert_eq!(hint.placement(), Some((Cell::new(8, 8).unwrap(), Digit::Nine)));
/// assert_eq!(hint.to_string(), "r9c9 is the last blank in box 9, so it must be 9");
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hint {
    technique: Technique,
    deduction: Deduction,
    removals: Vec<(Cell, Digit), MOST_REMOVALS, u8>,
}

impl Hint {
    /// The technique that it uses.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The cells that it rests on, to highlight. For a last cell or a hidden single, they are the
    /// whole unit.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.deduction.pattern.cells
    }

    /// The digits that it rests on, to highlight in those cells.
    #[must_use]
    pub const fn digits(&self) -> DigitSet {
        self.deduction.pattern.digits
    }

    /// The digit that it places, or `None` if it removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        match self.deduction.effect {
            Effect::Place(cell, digit) => Some((cell, digit)),
            Effect::Remove(..) => None,
        }
    }

    /// The candidates that it removes, row by row. There are none if it places a digit.
    pub fn removals(&self) -> impl ExactSizeIterator<Item = (Cell, Digit)> + Clone {
        self.removals.iter().copied()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deduction.fmt(f)
    }
}

impl fmt::Debug for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hint({}: {self})", self.technique)
    }
}

crate::format::log_as_display!(Hint);

impl Candidates {
    /// The simplest deduction. The filled cells must allow just one solution, and the candidates
    /// must include it.
    pub(crate) fn hint(&self) -> Option<Hint> {
        LADDER.iter().find_map(|rung| {
            let deduction = (rung.find)(self)?;
            Some(Hint {
                technique: rung.technique,
                removals: self.list_removals(&deduction.effect),
                deduction,
            })
        })
    }

    fn list_removals(&self, effect: &Effect) -> Vec<(Cell, Digit), MOST_REMOVALS, u8> {
        let mut removals = Vec::new();
        if let Effect::Remove(cells, digits) = *effect {
            for cell in cells {
                for digit in self.get(cell) & digits {
                    let listed = removals.push((cell, digit));
                    debug_assert!(listed.is_ok(), "no technique removes more");
                }
            }
        }
        removals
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
    /// is beyond the techniques.
    #[must_use]
    pub const fn is_solved(&self) -> bool {
        self.0.blank().is_empty()
    }
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        let hint = self.0.hint();
        if let Some(hint) = &hint {
            self.0.apply(&hint.deduction.effect);
        }
        hint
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

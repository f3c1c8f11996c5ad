//! Hints for a game in progress, where the player may have gone wrong.

use core::fmt;

use super::Game;
use crate::sudoku::logic::{Candidates, Hint};
use crate::sudoku::values::{Cell, CellSet, Digit};

/// What to tell a player who asks for a hint. `Display` gives one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Advice {
    /// The player has entered a digit that is not the solution's. Taking the hint clears it.
    #[non_exhaustive]
    WrongDigit {
        /// Where.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// A cell has marks, but not that of the solution's digit. Taking the hint marks it again.
    #[non_exhaustive]
    ErasedMark {
        /// Where.
        cell: Cell,
        /// The digit whose mark is missing.
        digit: Digit,
    },
    /// The next step of logic. Taking the hint places its digit or erases its marks.
    Deduction(Hint),
    /// No technique applies, so here is a digit of the solution. Taking the hint enters it.
    #[non_exhaustive]
    Reveal {
        /// A blank cell with the fewest candidates.
        cell: Cell,
        /// The solution's digit there.
        digit: Digit,
    },
}

impl Game {
    /// A mistake, if the player has made one, and otherwise the simplest next step. `None` once
    /// the game is won.
    ///
    /// Logic starts from the player's marks; a cell without marks has all its legal digits.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Grid, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let mut game = Game::new(&Puzzle::new(&grid)?);
    /// assert!(matches!(game.hint(), Some(Advice::Deduction(_))));
    ///
    /// game.set_digit(Cell::new(0, 2).unwrap(), Some(Digit::One))?;
    /// assert_eq!(game.hint().unwrap().to_string(), "the 1 in r1c3 is wrong");
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Advice> {
        if let Some((cell, digit)) = self.wrong_digit() {
            return Some(Advice::WrongDigit { cell, digit });
        }
        if let Some((cell, digit)) = self.erased_mark() {
            return Some(Advice::ErasedMark { cell, digit });
        }
        let candidates = self.candidates();
        if let Some(hint) = candidates.hint() {
            return Some(Advice::Deduction(hint));
        }
        let (cell, digit) = self.giveaway(&candidates)?;
        Some(Advice::Reveal { cell, digit })
    }

    /// Carries out the [`hint`](Self::hint), and returns it.
    ///
    /// Each one mends a mistake, enters a right digit or erases a false mark, so taking one after
    /// another always wins the game.
    pub fn take_hint(&mut self) -> Option<Advice> {
        let advice = self.hint();
        match *advice.as_ref()? {
            Advice::WrongDigit { cell, .. } => self.grid.set(cell, None),
            Advice::ErasedMark { cell, digit } => self.marks[digit.index()].insert(cell),
            Advice::Deduction(ref hint) => self.follow(hint),
            Advice::Reveal { cell, digit } => self.grid.set(cell, Some(digit)),
        }
        advice
    }

    // These are kept out of line, so that their locals do not lie under the techniques' stack.

    #[inline(never)]
    fn wrong_digit(&self) -> Option<(Cell, Digit)> {
        let cell = self.wrong().iter().next()?;
        Some((cell, self.grid.get(cell)?))
    }

    #[inline(never)]
    fn erased_mark(&self) -> Option<(Cell, Digit)> {
        let mut answers = self
            .marked_blanks()
            .iter()
            .filter_map(|cell| self.answer(cell));
        answers.find(|&(cell, digit)| !self.marks[digit.index()].contains(cell))
    }

    #[inline(never)]
    fn candidates(&self) -> Candidates {
        let marked = self.marked_blanks();
        let mut candidates = Candidates::new(&self.grid);
        for (&cells, digit) in self.marks.iter().zip(Digit::ALL) {
            for cell in marked - cells {
                candidates.remove(cell, digit);
            }
        }
        candidates
    }

    #[inline(never)]
    fn giveaway(&self, candidates: &Candidates) -> Option<(Cell, Digit)> {
        let blank = CellSet::ALL - self.grid.filled();
        self.answer(
            blank
                .iter()
                .min_by_key(|&cell| candidates.get(cell).len())?,
        )
    }

    #[inline(never)]
    fn follow(&mut self, hint: &Hint) {
        if let Some((cell, digit)) = hint.placement() {
            return self.grid.set(cell, Some(digit));
        }
        let legal = Candidates::new(&self.grid);
        for (cell, digit) in hint.removals() {
            // A removal can only be remembered among marks.
            if self.marks(cell).is_empty() {
                self.write_marks(cell, legal.get(cell));
            }
            self.marks[digit.index()].remove(cell);
        }
    }

    fn marked_blanks(&self) -> CellSet {
        let marked = self
            .marks
            .iter()
            .fold(CellSet::EMPTY, |any, &cells| any | cells);
        marked - self.grid.filled()
    }

    /// Never `None`: a solution has no blank.
    fn answer(&self, cell: Cell) -> Option<(Cell, Digit)> {
        Some((cell, self.puzzle.solution().get(cell)?))
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit { cell, digit } => write!(f, "the {digit} in {cell} is wrong"),
            Self::ErasedMark { cell, digit } => {
                write!(
                    f,
                    "{digit} is still possible in {cell}, but its mark is missing"
                )
            }
            Self::Deduction(hint) => hint.fmt(f),
            Self::Reveal { cell, digit } => {
                write!(
                    f,
                    "no technique applies here, but the solution has {digit} in {cell}"
                )
            }
        }
    }
}

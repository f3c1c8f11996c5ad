//! Where a player stands, and where they have gone wrong. None of this links a technique.

use super::Game;
use crate::sudoku::logic::{Marks, Mistake, Position};
use crate::sudoku::values::CellSet;

impl Game {
    /// The digits and marks as logic sees them. A cell without marks has all its legal digits.
    #[must_use]
    pub fn position(&self, meaning: Marks) -> Position {
        let mut position = Position::NONE;
        self.write_position(meaning, &mut position);
        position
    }

    pub(super) fn write_position(&self, meaning: Marks, position: &mut Position) {
        let marked = match meaning {
            Marks::Complete => (self.marks.iter()).fold(CellSet::EMPTY, |any, &cells| any | cells),
            Marks::Partial => CellSet::ALL,
        };
        position.load(
            &self.grid,
            self.puzzle.given_cells(),
            &self.marks,
            marked,
            meaning,
        );
    }

    /// The first wrong digit, or else the first marked cell that lacks its true digit. With
    /// [`Marks::Partial`], no missing mark is a mistake.
    #[must_use]
    // Out of line, its position does not lie under the techniques' stack.
    #[inline(never)]
    pub fn mistake(&self, marks: Marks) -> Option<Mistake> {
        let mut position = Position::NONE;
        self.write_position(marks, &mut position);
        position.mistake(&self.puzzle.solution())
    }

    /// Clears the wrong digit or restores the mark that [`mistake`](Self::mistake) finds.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Cell, Digit, Game, Marks, Puzzle};
    ///
    /// let grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///             7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// let mut game = Game::new(&Puzzle::new(&grid)?);
    /// game.set_digit(Cell::new(0, 2).unwrap(), Some(Digit::One))?;
    /// assert_eq!(game.mend(Marks::Complete).unwrap().to_string(), "the 1 in r1c3 is wrong");
    /// assert_eq!((game.grid(), game.mend(Marks::Complete)), (grid, None));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn mend(&mut self, marks: Marks) -> Option<Mistake> {
        let mistake = self.mistake(marks)?;
        match mistake {
            Mistake::WrongDigit { cell, .. } => self.grid.set(cell, None),
            Mistake::ErasedMark { cell, digit } => self.marks[digit.index()].insert(cell),
        }
        Some(mistake)
    }
}

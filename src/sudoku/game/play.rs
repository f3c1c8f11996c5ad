//! A game's state, and the player's moves.

use crate::sudoku::logic::Candidates;
#[cfg(feature = "ui")]
use crate::sudoku::logic::{Hint, Marks, Position};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Error, Grid, Puzzle};

/// A [`Puzzle`] with a player's digits and pencil marks: all of a game but screen and buttons.
///
/// Digits and marks are independent. A digit hides its cell's marks, and clearing it brings them
/// back. [`visible_marks`](Self::visible_marks) also hides those that digits nearby rule out, and a
/// [`History`](super::History) gives undo and redo.
///
/// ```
/// use pocketgrid::sudoku::{Cell, Digit, Game, Grid, Puzzle};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut game = Game::new(&Puzzle::new(&grid)?);
/// let cell = Cell::new(0, 2).unwrap();
///
/// game.set_digit(cell, Some(Digit::Five))?;
/// assert_eq!((game.clashing().len(), game.wrong().len()), (2, 1));
///
/// while game.take_hint().is_some() {}
/// assert!(game.is_won());
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game {
    pub(super) puzzle: Puzzle,
    /// The givens and the player's digits.
    pub(super) grid: Grid,
    /// For each digit, the cells marked with it. No given is marked.
    pub(super) marks: [CellSet; 9],
}

impl Game {
    /// Starts `puzzle`, with no digit entered and no marks.
    #[must_use]
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            grid: puzzle.givens(),
            marks: [CellSet::EMPTY; 9],
        }
    }

    /// The puzzle being played.
    #[must_use]
    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The givens together with the player's digits.
    #[must_use]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether `cell` holds one of the puzzle's givens, which no move can change.
    #[must_use]
    pub const fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.given_cells().contains(cell)
    }

    /// The pencil marks in `cell`.
    #[must_use]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        DigitSet::at(cell, &self.marks)
    }

    /// The marks in `cell` that no digit in its row, column or box rules out, and none if it is
    /// filled. Draw these for marks that follow the digits: taking a digit back loses no mark.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Cell, Digit, Game, Grid, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let mut game = Game::new(&Puzzle::new(&grid)?);
    /// let (cell, beside) = (Cell::new(0, 2).unwrap(), Cell::new(0, 3).unwrap());
    /// game.fill_marks();
    /// game.set_digit(beside, Some(Digit::Two))?;
    /// assert!(game.visible_marks(cell).iter().eq([Digit::One, Digit::Four]));
    /// game.set_digit(beside, None)?;
    /// assert!(game.visible_marks(cell).contains(Digit::Two));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn visible_marks(&self, cell: Cell) -> DigitSet {
        if self.grid.filled().contains(cell) {
            return DigitSet::EMPTY;
        }
        let seen = self.grid.only(cell.peers());
        let is_open = |&digit: &Digit| seen.places(digit).is_empty();
        self.marks(cell).iter().filter(is_open).collect()
    }

    /// Enters `digit` in `cell`, right or wrong, or clears the cell for `None`.
    ///
    /// # Errors
    /// [`Error::Given`], and nothing changes.
    pub fn set_digit(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Error> {
        self.check_not_given(cell)?;
        self.grid.set(cell, digit);
        Ok(())
    }

    /// Replaces the pencil marks in `cell`.
    ///
    /// # Errors
    /// [`Error::Given`], and nothing changes.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Cell, Digit, Game, Grid, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let mut game = Game::new(&Puzzle::new(&grid)?);
    /// let cell = Cell::new(0, 2).unwrap();
    /// game.fill_marks();
    /// game.set_marks(cell, game.marks(cell) - Digit::One.into())?;
    /// assert!(game.marks(cell).iter().eq([Digit::Two, Digit::Four]));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn set_marks(&mut self, cell: Cell, marks: DigitSet) -> Result<(), Error> {
        self.check_not_given(cell)?;
        self.write_marks(cell, marks);
        Ok(())
    }

    /// Replaces the marks in each blank cell with the digits that clash with none on the grid.
    pub fn fill_marks(&mut self) {
        let legal = Candidates::new(&self.grid);
        for cell in CellSet::ALL - self.grid.filled() {
            self.write_marks(cell, legal.get(cell));
        }
    }

    /// Enters the solution's digit in `cell`.
    pub fn reveal(&mut self, cell: Cell) {
        self.grid.set(cell, self.puzzle.solution().get(cell));
    }

    /// The cells, givens too, whose digit stands again in their row, column or box.
    #[must_use]
    pub fn clashing(&self) -> CellSet {
        let mut clashing = CellSet::EMPTY;
        for digit in Digit::ALL {
            let places = self.grid.places(digit);
            for cell in places {
                clashing = clashing | (places & cell.peers());
            }
        }
        clashing
    }

    /// The cells whose digit is not the solution's.
    #[must_use]
    pub fn wrong(&self) -> CellSet {
        self.grid.differences(&self.puzzle.solution()) & self.grid.filled()
    }

    /// Whether every cell holds the solution's digit.
    #[must_use]
    pub fn is_won(&self) -> bool {
        self.grid == self.puzzle.solution()
    }

    fn check_not_given(&self, cell: Cell) -> Result<(), Error> {
        if self.is_given(cell) {
            return Err(Error::Given { cell });
        }
        Ok(())
    }

    pub(super) fn write_marks(&mut self, cell: Cell, marks: DigitSet) {
        let (band, bit) = CellSet::locate(cell);
        for (marked, digit) in self.marks.iter_mut().zip(Digit::ALL) {
            let new = if marks.contains(digit) { bit } else { 0 };
            marked.bands[band] = marked.bands[band] & !bit | new;
        }
    }
}

/// The marks of the game on a screen. Until a cell has had all its candidates, its marks are only
/// *notes*, which logic ignores. Such a cell is also marked with the digits that the givens rule
/// out. Those never show and the player cannot make them, yet undo and saves keep them.
#[cfg(feature = "ui")]
impl Game {
    /// The blank cells that show no mark.
    pub(crate) fn bare_cells(&self) -> CellSet {
        let legal = Candidates::new(&self.grid);
        let marks = self.marks.iter().zip(&legal.places.0);
        marks.fold(legal.blank(), |bare, (&marked, &open)| {
            bare - (marked & open)
        })
    }

    /// The cells that are bare or have notes, so that a missing mark means nothing.
    fn open_cells(&self) -> CellSet {
        let (bare, possible) = (self.bare_cells(), self.possible());
        let marks = self.marks.iter().zip(&possible.places.0);
        marks.fold(bare, |cells, (&marked, &open)| cells | (marked - open))
    }

    /// All that the givens allow. An entry only hides a mark, so a wrong one loses none.
    fn possible(&self) -> Candidates {
        Candidates::new(&self.puzzle.givens())
    }

    /// The digits and marks, without the notes.
    pub(crate) fn position_without_notes(&self) -> Position {
        let (mut position, given) = (Position::NONE, self.puzzle.given_cells());
        let marked = CellSet::ALL - self.open_cells();
        position.load(&self.grid, given, &self.marks, marked, Marks::Complete);
        position
    }

    /// Gives `cells` all their marks.
    pub(crate) fn fill_cells(&mut self, cells: CellSet) {
        let possible = self.possible();
        for (marked, &open) in self.marks.iter_mut().zip(&possible.places.0) {
            *marked = (*marked - cells) | (open & cells);
        }
    }

    /// Marks `digit` by hand in a blank cell, or takes the mark out.
    pub(crate) fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        let (possible, old) = (self.possible().get(cell), self.marks(cell));
        let mut marks = ((old | digit.into()) - (old & digit.into())) & possible;
        let missing = Candidates::new(&self.grid).get(cell) - marks;
        if self.open_cells().contains(cell) && !missing.is_empty() {
            marks = marks | (DigitSet::ALL - possible);
        }
        self.write_marks(cell, marks);
    }

    /// Takes out what `hint` rules out. Only a cell that has had all its marks can remember that.
    pub(crate) fn rule_out(&mut self, hint: &Hint) {
        let losers = hint.removals().map(|(cell, _)| cell).collect();
        self.fill_cells(self.open_cells() & losers);
        for (cell, digit) in hint.removals() {
            self.marks[digit.index()].remove(cell);
        }
    }
}

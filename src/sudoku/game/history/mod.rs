//! Undo and redo.

mod change;
mod ring;
mod save;

use core::fmt;

use super::Game;
use super::frame::Checksum;
use crate::sudoku::values::CellSet;
use change::Change;
use ring::Ring;

/// Undo and redo for a [`Game`], with room for `N` changed cells at three bytes each.
///
/// When it is full, the oldest moves give way. A move can change every cell that is not a given, so
/// with `N` of 64 or more the last move can always be undone.
///
/// A history knows its game, as it last left it, by a checksum. For any other game, and for one
/// that was changed without it, it has no moves. It is all zeros when new.
///
/// ```
/// use pocketgrid::sudoku::{Cell, Digit, Game, Grid, History, Puzzle};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut game = Game::new(&Puzzle::new(&grid)?);
/// let mut history = History::<256>::new();
/// let cell = Cell::new(0, 2).unwrap();
///
/// history.play(&mut game, Game::fill_marks);
/// history.play(&mut game, |game| game.set_digit(cell, Some(Digit::Four)))?;
///
/// assert!(history.undo(&mut game) && history.undo(&mut game));
/// assert_eq!(game, Game::new(&game.puzzle()));
/// assert!(history.redo(&mut game));
/// assert_eq!(game.marks(cell).len(), 3);
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct History<const N: usize> {
    changes: Ring<N>,
    /// This many of the changes stand, and the rest are undone. It never falls inside a move.
    standing: usize,
    /// Of the game that the changes fit.
    checksum: Checksum,
}

impl<const N: usize> History<N> {
    /// A history with no moves.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            changes: Ring::new(),
            standing: 0,
            checksum: [0; 4],
        }
    }

    /// Forgets every move.
    pub const fn clear(&mut self) {
        self.changes.truncate(0);
        self.standing = 0;
    }

    /// Runs `act` on `game`, records all that it changes as one move, and returns what it returns.
    ///
    /// If nothing changes there is no move, and undone moves can still be redone. A move of more
    /// than `N` cells, or one that starts another puzzle, is made but leaves the history empty.
    pub fn play<T>(&mut self, game: &mut Game, act: impl FnOnce(&mut Game) -> T) -> T {
        let before = *game;
        let outcome = act(game);
        if *game != before {
            self.record(&before, game);
        }
        outcome
    }

    /// Whether [`undo`](Self::undo) would take a move back.
    #[must_use]
    pub fn can_undo(&self, game: &Game) -> bool {
        self.standing > 0 && self.fits(game)
    }

    /// Whether [`redo`](Self::redo) would make a move again.
    #[must_use]
    pub fn can_redo(&self, game: &Game) -> bool {
        self.standing < self.changes.len() && self.fits(game)
    }

    /// Takes the last move back. `false` if there is none, and nothing changes.
    pub fn undo(&mut self, game: &mut Game) -> bool {
        let start = (0..self.standing).rfind(|&index| self.starts_move(index));
        self.go_to(start, game)
    }

    /// Makes the last undone move again. `false` if there is none, and nothing changes.
    pub fn redo(&mut self, game: &mut Game) -> bool {
        let last = (self.standing..self.changes.len()).find(|&index| self.starts_move(index + 1));
        self.go_to(last.map(|index| index + 1), game)
    }

    /// Goes back to before the first mistake: undoes moves until no digit is
    /// [`wrong`](Game::wrong). They can be redone.
    ///
    /// `false`, and nothing changes, if no digit is wrong or the history does not reach that far.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Cell, Digit, Game, Grid, History, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let mut game = Game::new(&Puzzle::new(&grid)?);
    /// let mut history = History::<256>::new();
    /// // Right, wrong, right.
    /// for (column, digit) in [(2, Digit::Four), (3, Digit::Two), (5, Digit::Eight)] {
    ///     let cell = Cell::new(0, column).unwrap();
    ///     history.play(&mut game, |game| game.set_digit(cell, Some(digit)))?;
    /// }
    /// assert!(history.undo_mistakes(&mut game));
    /// assert!(game.grid().to_string().starts_with("534.7...."));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn undo_mistakes(&mut self, game: &mut Game) -> bool {
        self.go_to(self.before_mistakes(game), game)
    }

    fn record(&mut self, before: &Game, after: &Game) {
        if !self.can_undo(before) {
            self.clear();
        }
        if before.puzzle != after.puzzle {
            return self.clear();
        }
        self.changes.truncate(self.standing);
        for (count, cell) in differences(before, after).iter().enumerate() {
            self.changes.push(Change::of(before, cell, count == 0));
        }
        self.standing = self.changes.len();
        self.checksum = after.checksum();
    }

    /// Undoes or redoes changes until `standing` of them stand, if they are this game's.
    fn go_to(&mut self, standing: Option<usize>, game: &mut Game) -> bool {
        let Some(standing) = standing.filter(|_| self.fits(game)) else {
            return false;
        };
        let (undone, redone) = (standing..self.standing, self.standing..standing);
        for index in undone.rev().chain(redone) {
            if let Some(change) = self.changes.get_mut(index) {
                change.swap(game);
            }
        }
        self.standing = standing;
        self.checksum = game.checksum();
        true
    }

    /// How many changes stood when `game` last had no wrong digit, if it has one now.
    fn before_mistakes(&self, game: &Game) -> Option<usize> {
        let solution = game.puzzle.solution();
        let mut wrong = Some(game.wrong()).filter(|cells| !cells.is_empty())?;
        for index in (0..self.standing).rev() {
            let change = self.changes.get(index)?;
            let cell = change.cell()?;
            match change.digit() {
                Some(digit) if Some(digit) != solution.get(cell) => wrong.insert(cell),
                _ => wrong.remove(cell),
            }
            if change.starts_move() && wrong.is_empty() {
                return Some(index);
            }
        }
        None
    }

    /// The end of the history counts as the start of the next move.
    fn starts_move(&self, index: usize) -> bool {
        self.changes.get(index).is_none_or(Change::starts_move)
    }

    fn fits(&self, game: &Game) -> bool {
        self.checksum == game.checksum()
    }
}

/// The cells whose digit or marks differ.
fn differences(one: &Game, other: &Game) -> CellSet {
    let marks = one.marks.iter().zip(&other.marks);
    marks.fold(one.grid.differences(&other.grid), |cells, (&a, &b)| {
        cells | (a - b) | (b - a)
    })
}

impl<const N: usize> Default for History<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> fmt::Debug for History<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("History { .. }")
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for History<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "History {{ .. }}");
    }
}

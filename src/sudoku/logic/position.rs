//! Where a player stands in a puzzle.

use super::board::{CandidateSet, Candidates};
use super::hint::Hint;
use super::mistake::Mistake;
use crate::sudoku::values::{CellSet, Digit, Grid, Puzzle};

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Marks {
    /// A cell with marks has all that are possible, so logic starts from them.
    #[default]
    Complete,
    /// A missing mark means nothing, so logic starts from the digits alone.
    Partial,
}

/// A puzzle's givens, a player's entries and the candidates that are left. It is plain data, right
/// or wrong: [`Tutor::load_position`](super::Tutor::load_position) checks it.
///
/// ```
/// use pocketgrid::sudoku::{Game, Grade, Marks, Position, Puzzle, Symmetry};
///
/// let puzzle = Puzzle::generate(7, Grade::Easy, Symmetry::None);
/// let mut game = Game::new(&puzzle);
/// assert_eq!(game.position(Marks::Complete), Position::new(&puzzle.givens()));
///
/// game.take_hint();
/// let position = game.position(Marks::Complete);
/// assert_eq!((position.givens(), position.grid()), (puzzle.givens(), game.grid()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    given: CellSet,
    /// The digits, and the marks that none of them rules out.
    shown: Candidates,
    meaning: Marks,
}

impl Position {
    /// All zeros, for memory that is loaded later.
    pub(crate) const NONE: Self = Self {
        given: CellSet::EMPTY,
        shown: Candidates::NONE,
        meaning: Marks::Complete,
    };

    /// The start of a puzzle: no entries, and every candidate that the `givens` allow.
    #[must_use]
    pub fn new(givens: &Grid) -> Self {
        Self {
            given: givens.filled(),
            shown: Candidates::new(givens),
            meaning: Marks::Complete,
        }
    }

    /// The digits of `grid`, and those of the `candidates` that they allow.
    pub(crate) fn from_parts(grid: Grid, given: CellSet, candidates: &CandidateSet) -> Self {
        let mut position = Self::NONE;
        position.load(&grid, given, &candidates.0, CellSet::ALL, Marks::Complete);
        position
    }

    /// The digits of `grid`, with only `marks` in the `marked` cells.
    pub(crate) fn load(
        &mut self,
        grid: &Grid,
        given: CellSet,
        marks: &[CellSet; 9],
        marked: CellSet,
        meaning: Marks,
    ) {
        (self.given, self.meaning) = (given, meaning);
        self.shown.load(grid);
        let marked = marked & self.shown.blank();
        for (shown, &marks) in self.shown.places.0.iter_mut().zip(marks) {
            *shown = *shown - (marked - marks);
        }
    }

    /// The puzzle's own digits.
    #[must_use]
    pub fn givens(&self) -> Grid {
        self.shown.digits(self.given)
    }

    /// The givens together with the player's entries.
    #[must_use]
    pub fn grid(&self) -> Grid {
        self.shown.digits(CellSet::ALL)
    }

    /// The candidates that logic starts from. With [`Marks::Partial`], those that the digits allow.
    #[must_use]
    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::NONE;
        self.write_candidates(&mut candidates);
        candidates
    }

    pub(super) fn write_candidates(&self, board: &mut Candidates) {
        *board = self.shown;
        if self.meaning == Marks::Partial {
            board.start_from(CellSet::ALL - self.shown.blank());
        }
    }

    /// Writes the candidates that the givens alone allow.
    pub(super) fn write_start(&self, board: &mut Candidates) {
        *board = self.shown;
        board.start_from(self.given);
    }

    pub(super) fn has_no_entries(&self) -> bool {
        (CellSet::ALL - self.shown.blank() - self.given).is_empty()
    }

    pub(super) const fn meaning(&self) -> Marks {
        self.meaning
    }

    /// The first wrong digit, or else the first erased mark.
    pub(crate) fn mistake(&self, solution: &Grid) -> Option<Mistake> {
        let mut lost = CellSet::EMPTY;
        for &digit in &Digit::ALL {
            lost = lost | (solution.places(digit) - self.shown.places[digit]);
        }
        if let Some(cell) = (lost - self.shown.blank()).first() {
            let digit = self.shown.get(cell).first()?;
            return Some(Mistake::WrongDigit { cell, digit });
        }
        let cell = lost.first().filter(|_| self.meaning == Marks::Complete)?;
        let digit = solution.get(cell)?;
        Some(Mistake::ErasedMark { cell, digit })
    }

    /// Takes its givens from `puzzle`, since uniqueness is an argument about those.
    pub(super) fn adopt_givens(&mut self, puzzle: &Puzzle) {
        self.given = puzzle.given_cells();
        for cell in self.given & self.shown.blank() {
            if let Some(digit) = puzzle.solution().get(cell) {
                self.shown.place(cell, digit);
            }
        }
    }

    /// Whether `hint` would enter a digit or erase a mark.
    pub(super) fn is_changed_by(&self, hint: &Hint) -> bool {
        match hint.placement() {
            Some((cell, _)) => self.shown.blank().contains(cell),
            None => hint.removals().any(|lost| self.shown.places.contains(lost)),
        }
    }

    pub(super) const fn shown(&self) -> &Candidates {
        &self.shown
    }

    pub(super) fn apply(&mut self, hint: &Hint) {
        hint.apply(&mut self.shown);
    }
}

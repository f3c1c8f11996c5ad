//! A step of logic as data for a screen, and in words.

mod form;
mod sentence;

use core::fmt;
use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::board::{Candidate, CandidateSet, Candidates, UnitSet};
use super::position::Marks;
use super::scale::{Rating, Technique};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit};
pub(crate) use form::Form;

/// A quad or a jellyfish removes up to 20. A wing or closed chain that could remove more than this
/// leaves the rest to a later step.
const MOST_REMOVALS: usize = 24;

/// The largest wing has six cells of seven candidates, and one of two.
pub(super) const MOST_CANDIDATES: usize = 6 * 7 + 2;

/// The part that a unit or a candidate plays in a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Role {
    /// A unit that needs a digit, and has only the pattern's places for it.
    Base,
    /// A unit that has room for a digit only once.
    Cover,
    /// A candidate of the pattern with no other part.
    Member,
    /// A candidate that the argument turns on: in a wing's pivot, between two links, in a cell that
    /// can avoid a second solution, or assumed by forcing chains.
    Pivot,
    /// A candidate that the argument leads to. In wings and open chains, at least one end is true.
    End,
}

/// A candidate's digit in the low four bits, and its role above them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part(Cell, u8);

impl Part {
    fn new((cell, digit): Candidate, role: Role) -> Self {
        Self(cell, (role as u8) << 4 | digit.get())
    }

    fn get(self) -> Option<(Cell, Digit, Role)> {
        let roles = [Role::Member, Role::Pivot, Role::End];
        let role = roles.into_iter().find(|&role| role as u8 == self.1 >> 4)?;
        Some((self.0, Digit::new(self.1 & 0xf)?, role))
    }
}

/// One step of logic, which either places a digit or removes candidates.
///
/// `Display` explains it in one sentence, without a full stop. A hint remembers the [`Marks`] that it
/// was found with, for [`Game::follow`](crate::sudoku::Game::follow), but `==` compares only the step.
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
#[derive(Clone)]
pub struct Hint {
    technique: Technique,
    rating: Rating,
    pub(crate) form: Form,
    pub(crate) marks: Marks,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) base: UnitSet,
    pub(super) cover: UnitSet,
    pub(super) placement: Option<Candidate>,
    removals: Vec<Candidate, MOST_REMOVALS, u8>,
    parts: Vec<Part, MOST_CANDIDATES, u8>,
}

impl Hint {
    /// The technique that it uses.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.rating
    }

    /// The cells that it rests on, to highlight. For a last cell or a hidden single, they are the
    /// whole unit.
    #[must_use]
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that it rests on, to highlight in those cells.
    #[must_use]
    pub const fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The digit that it places, or `None` if it removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    /// The candidates that it removes, row by row. There are none if it places a digit.
    pub fn removals(&self) -> impl ExactSizeIterator<Item = (Cell, Digit)> + Clone {
        self.removals.iter().copied()
    }

    /// The units that it rests on: each [`Base`](Role::Base), then each [`Cover`](Role::Cover).
    pub fn units(&self) -> impl Iterator<Item = (Unit, Role)> + Clone + use<> {
        let base = self.base.map(|unit| (unit, Role::Base));
        base.chain(self.cover.map(|unit| (unit, Role::Cover)))
    }

    /// The candidates that it rests on, once each, as a [`Member`](Role::Member),
    /// [`Pivot`](Role::Pivot) or [`End`](Role::End).
    ///
    /// There are at most 44. A longer chain has the other members only among its
    /// [`statements`](crate::sudoku::Lesson::statements).
    pub fn candidates(&self) -> impl Iterator<Item = (Cell, Digit, Role)> + Clone {
        self.parts.iter().filter_map(|part| part.get())
    }

    /// The cells and the digits of the candidates that have `role`.
    pub(super) fn with_role(&self, role: Role) -> (CellSet, DigitSet) {
        let (mut cells, mut digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        for (cell, digit, _) in self.candidates().filter(|part| part.2 == role) {
            cells.insert(cell);
            digits.insert(digit);
        }
        (cells, digits)
    }
}

/// A hint is built in place, since it is too large to copy about a small stack.
impl Hint {
    /// All zeros. It is never handed out.
    pub(crate) const fn new() -> Self {
        Self {
            technique: Technique::LastCell,
            rating: Rating::ZERO,
            form: Form::LastCell,
            marks: Marks::Complete,
            cells: CellSet::EMPTY,
            digits: DigitSet::EMPTY,
            base: UnitSet::EMPTY,
            cover: UnitSet::EMPTY,
            placement: None,
            removals: Vec::new(),
            parts: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, technique: Technique, rating: Rating, form: Form) {
        (self.technique, self.rating, self.form) = (technique, rating, form);
        (self.cells, self.digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        (self.base, self.cover) = (UnitSet::EMPTY, UnitSet::EMPTY);
        self.placement = None;
        self.removals.clear();
        self.parts.clear();
    }

    /// Adds a candidate to the pattern. Any role but that of a member replaces an earlier one.
    // Out of line, it leaves its callers a small stack.
    #[inline(never)]
    pub(super) fn rest_on(&mut self, (cell, digit): Candidate, role: Role) {
        let part = Part::new((cell, digit), role);
        let is_same = |old: &&mut Part| old.0 == cell && old.1 & 0xf == digit.get();
        match self.parts.iter_mut().find(is_same) {
            Some(_) if role == Role::Member => {}
            Some(old) => *old = part,
            None => _ = self.parts.push(part),
        }
    }

    /// The same for each of `digits` that `board` has in `cells`.
    // Out of line, the finders share it.
    #[inline(never)]
    pub(super) fn rest_on_all(
        &mut self,
        board: &Candidates,
        cells: &CellSet,
        digits: DigitSet,
        role: Role,
    ) {
        for digit in digits {
            for cell in board.open(digit) & *cells {
                self.rest_on((cell, digit), role);
            }
        }
    }

    /// Adds the removal of `digit` from `cells`, and keeps the removals in order.
    pub(super) fn remove(&mut self, cells: CellSet, digit: Digit) {
        for cell in cells {
            let mut carried = (cell, digit);
            for later in self
                .removals
                .iter_mut()
                .skip_while(|&&mut old| old < (cell, digit))
            {
                core::mem::swap(later, &mut carried);
            }
            self.removals.push(carried).ok();
        }
    }

    /// Drops the removals that are not among `candidates`.
    pub(super) fn remove_only_from(&mut self, candidates: &CandidateSet) {
        self.removals.retain(|&lost| candidates.contains(lost));
    }

    pub(super) fn apply(&self, board: &mut Candidates) {
        if let Some((cell, digit)) = self.placement {
            board.place(cell, digit);
        }
        for &(cell, digit) in &self.removals {
            board.remove(cell, digit);
        }
    }

    /// All but the marks.
    fn step(&self) -> impl Eq + Hash {
        let name = (self.technique, self.rating, self.form);
        let pattern = (self.cells, self.digits, self.base, self.cover, &self.parts);
        (name, pattern, self.placement, &self.removals)
    }
}

impl PartialEq for Hint {
    fn eq(&self, other: &Self) -> bool {
        self.step() == other.step()
    }
}

impl Eq for Hint {}

impl Hash for Hint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.step().hash(state);
    }
}

impl fmt::Debug for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hint({}: {self})", self.technique)
    }
}

crate::format::log_as_display!(Hint);

use core::ops::{Index, IndexMut};

use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit};

/// A digit in a cell.
pub(crate) type Candidate = (Cell, Digit);

/// A set of candidates: for each digit, some cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet(pub(crate) [CellSet; 9]);

impl CandidateSet {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    pub(crate) fn contains(&self, (cell, digit): Candidate) -> bool {
        self[digit].contains(cell)
    }

    pub(crate) fn insert(&mut self, (cell, digit): Candidate) {
        self[digit].insert(cell);
    }

    pub(crate) const fn remove(&mut self, (cell, digit): Candidate) {
        self.0[digit.index()].remove(cell);
    }

    /// Adds each of `digits` in each of `cells`.
    pub(crate) fn add(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits {
            self[digit] = self[digit] | cells;
        }
    }

    /// Keeps only the candidates that `other` has too.
    pub(crate) fn keep(&mut self, other: &Self) {
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = *ours & theirs;
        }
    }

    /// The digits of the candidates in `cell`.
    pub(crate) fn at(&self, cell: Cell) -> DigitSet {
        DigitSet::at(cell, &self.0)
    }

    /// The cells that have any of the candidates.
    pub(crate) fn cells(&self) -> CellSet {
        (self.0.iter()).fold(CellSet::EMPTY, |any, &cells| any | cells)
    }

    /// The first candidate, row by row and then by digit.
    pub(crate) fn first(&self) -> Option<Candidate> {
        let cell = self.cells().first()?;
        Some((cell, self.at(cell).first()?))
    }

    /// Writes for each digit its positions in `unit` that are `among` some cells.
    // Out of line, the many callers share one copy.
    #[inline(never)]
    pub(crate) fn locate(&self, unit: Unit, among: CellSet, positions: &mut [u16; 9]) {
        let among = unit.positions(among);
        for (set, &places) in positions.iter_mut().zip(&self.0) {
            *set = unit.positions(places) & among;
        }
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline(always)]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline(always)]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

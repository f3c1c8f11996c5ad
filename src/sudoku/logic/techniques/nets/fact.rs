//! The statements that chains are made of.

use crate::sudoku::logic::board::{Candidate, CandidateSet};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

/// Where a candidate has rivals, of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum House {
    /// The other digits of its cell.
    Cell,
    /// The other places of its digit in its box, row or column.
    Unit(UnitKind),
}

impl House {
    pub(crate) const ALL: [Self; 4] = [
        Self::Cell,
        Self::Unit(UnitKind::Box),
        Self::Unit(UnitKind::Row),
        Self::Unit(UnitKind::Column),
    ];

    pub(crate) const fn unit(self, cell: Cell) -> Option<Unit> {
        match self {
            Self::Cell => None,
            Self::Unit(kind) => Some(cell.unit(kind)),
        }
    }

    /// The cells and the digits that make up this house of a candidate.
    pub(crate) fn span(self, (cell, digit): Candidate) -> (CellSet, DigitSet) {
        match self.unit(cell) {
            None => (cell.into(), DigitSet::ALL),
            Some(unit) => (unit.cells(), digit.into()),
        }
    }

    /// Adds all of this house of `candidate` to `set`.
    pub(crate) fn add_to(self, set: &mut CandidateSet, candidate: Candidate) {
        let (cells, digits) = self.span(candidate);
        set.add(cells, digits);
    }
}

/// That a cell is a digit, or is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fact {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
    pub(crate) is_true: bool,
    /// Where its rivals are all false, if it is true, or else one is true. `None` if it is assumed.
    pub(crate) house: Option<House>,
}

impl Fact {
    pub(crate) const fn assumed((cell, digit): Candidate, is_true: bool) -> Self {
        Self {
            cell,
            digit,
            is_true,
            house: None,
        }
    }

    pub(crate) const fn candidate(self) -> Candidate {
        (self.cell, self.digit)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::assumed(self.candidate(), !self.is_true)
    }

    /// Whether this is one of the facts that `later` follows from.
    pub(crate) fn supports(self, later: Self) -> bool {
        later.house.is_some_and(|house| {
            let (cells, digits) = house.span(later.candidate());
            self.is_true != later.is_true
                && self.candidate() != later.candidate()
                && cells.contains(self.cell)
                && digits.contains(self.digit)
        })
    }
}

/// A set of facts, without their reasons: the false candidates, and the true ones.
#[derive(Clone, Copy)]
pub(super) struct FactSet(pub(super) [CandidateSet; 2]);

impl FactSet {
    pub(super) const EMPTY: Self = Self([CandidateSet::EMPTY; 2]);

    pub(super) const fn false_ones(&mut self) -> &mut CandidateSet {
        &mut self.0[0]
    }

    pub(super) fn contains(&self, fact: Fact) -> bool {
        self.0[usize::from(fact.is_true)].contains(fact.candidate())
    }

    pub(super) fn insert(&mut self, fact: Fact) {
        self.0[usize::from(fact.is_true)].insert(fact.candidate());
    }

    /// Keeps only the facts that `other` has too. Tells whether any is left.
    pub(super) fn keep(&mut self, other: &Self) -> bool {
        let mut is_any_left = false;
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            ours.keep(theirs);
            is_any_left |= !ours.cells().is_empty();
        }
        is_any_left
    }

    /// Takes out a fact, and a true one if there is any.
    pub(super) fn pop(&mut self) -> Option<Fact> {
        let is_true = !self.0[1].cells().is_empty();
        let set = &mut self.0[usize::from(is_true)];
        let first = set.first()?;
        set.remove(first);
        Some(Fact::assumed(first, is_true))
    }
}

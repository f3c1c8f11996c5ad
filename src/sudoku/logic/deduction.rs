//! What a technique finds: a pattern, and what follows from it.

use super::Candidates;
use super::sets::UnitSet;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet};

/// What a deduction rests on, and how to say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    /// With names in braces, which [`sentence`](super::sentence) fills in.
    pub(super) sentence: &'static str,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    /// Those of `cells` that the sentence singles out.
    pub(super) key: CellSet,
    /// The units that the pattern lies in.
    pub(super) base: UnitSet,
    /// The units that it is confined to.
    pub(super) cover: UnitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Effect {
    Place(Cell, Digit),
    /// None of the cells can be any of the digits. Each cell and each digit loses something.
    Remove(CellSet, DigitSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deduction {
    pub(super) pattern: Pattern,
    pub(super) effect: Effect,
}

impl Pattern {
    pub(super) const fn new(sentence: &'static str, cells: CellSet, digits: DigitSet) -> Self {
        Self {
            sentence,
            cells,
            digits,
            key: CellSet::EMPTY,
            base: UnitSet::EMPTY,
            cover: UnitSet::EMPTY,
        }
    }

    pub(super) const fn key(self, key: CellSet) -> Self {
        Self { key, ..self }
    }

    pub(super) fn base(self, units: impl Into<UnitSet>) -> Self {
        let base = units.into();
        Self { base, ..self }
    }

    pub(super) fn cover(self, units: impl Into<UnitSet>) -> Self {
        let cover = units.into();
        Self { cover, ..self }
    }

    pub(super) const fn so(self, effect: Effect) -> Deduction {
        Deduction {
            pattern: self,
            effect,
        }
    }
}

impl Candidates {
    /// The removal of `digits` from the blank ones of `cells`, unless it would change nothing.
    pub(super) fn removal(&self, cells: CellSet, digits: DigitSet) -> Option<Effect> {
        let (mut targets, mut removed) = (CellSet::EMPTY, DigitSet::EMPTY);
        for digit in digits {
            let losers = self.open(digit) & cells;
            if !losers.is_empty() {
                targets = targets | losers;
                removed.insert(digit);
            }
        }
        (!removed.is_empty()).then_some(Effect::Remove(targets, removed))
    }

    pub(super) fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Place(cell, digit) => self.place(cell, digit),
            Effect::Remove(cells, digits) => self.remove_all(cells, digits),
        }
    }
}

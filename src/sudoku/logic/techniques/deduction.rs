//! What a finder gives: a pattern, and what follows from it.

use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::{Rating, Technique};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet};

/// The shape of a step's argument. Many techniques share one, and a few have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    LastCell,
    HiddenSingle,
    NakedSingle,
    DirectLocked,
    DirectSubset,
    Locked,
    NakedSubset,
    HiddenSubset,
    Fish,
    Links,
    XyWing,
    XyzWing,
    Wing,
    LockedWing,
    /// Only one cell can avoid a second solution: type 1.
    OneWayOut,
    /// Only one digit can: type 2.
    OneExtraDigit,
    /// The digits that can make a subset with other cells: type 3.
    ExtraSubset,
    /// Two cells can, and one of them is needed for another digit: type 4.
    OneDigitLocked,
    OpenChain,
    ClosedChain,
    Contradiction,
    Cases,
}

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    /// None of the cells can be any of the digits.
    Remove(CellSet, DigitSet),
    Place(Cell, Digit),
    /// The cells hold each of the digits, so it goes from wherever sees all its places among them.
    Claim(CellSet, DigitSet),
}

impl Effect {
    /// The cells that lose `digit`, other than by a placement.
    #[inline(always)]
    pub(crate) fn losers(&self, digit: Digit, candidates: &Candidates) -> CellSet {
        let open = candidates.open(digit);
        match *self {
            Self::Remove(cells, digits) if digits.contains(digit) => open & cells,
            Self::Claim(cells, digits) if digits.contains(digit) => {
                open & (open & cells).common_peers()
            }
            _ => CellSet::EMPTY,
        }
    }

    /// `None` if it would change nothing.
    pub(super) fn matters(&self, candidates: &Candidates) -> Option<()> {
        let (Self::Remove(_, digits) | Self::Claim(_, digits)) = *self else {
            return Some(());
        };
        let is_lost = |digit| !self.losers(digit, candidates).is_empty();
        digits.iter().any(is_lost).then_some(())
    }
}

/// The fields are as the [`Role`](crate::sudoku::Role)s of the same names.
#[derive(Clone, Copy)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) form: Form,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
    pub(crate) pivot: CellSet,
    pub(crate) ends: (CellSet, DigitSet),
    pub(crate) base: UnitSet,
    pub(crate) cover: UnitSet,
    pub(crate) effect: Effect,
}

impl Deduction {
    /// All zeros, for memory that is loaded later.
    pub(super) const NONE: Self = Self {
        technique: Technique::LastCell,
        rating: Rating::ZERO,
        form: Form::LastCell,
        cells: CellSet::EMPTY,
        digits: DigitSet::EMPTY,
        pivot: CellSet::EMPTY,
        ends: (CellSet::EMPTY, DigitSet::EMPTY),
        base: UnitSet::EMPTY,
        cover: UnitSet::EMPTY,
        effect: Effect::Remove(CellSet::EMPTY, DigitSet::EMPTY),
    };
}

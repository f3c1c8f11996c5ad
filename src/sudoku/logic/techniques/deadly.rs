//! What follows from the puzzle having one solution.
//!
//! A pattern is *deadly* if its digits could swap, as in this rectangle in two boxes. So one of its
//! *roof* cells must take an *extra* digit.
//!
//! ```text
//! floor   12     12
//! roof    12…    12…
//! ```

use super::effect::Effect;
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::UnitSet;
use crate::sudoku::logic::board::tight::{self, Group, TightGroups};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique::{self, BivalueUniversalGrave};
use crate::sudoku::values::{CellSet, Digit, DigitSet, Unit};

pub(super) struct Deadly {
    pub(super) name: Technique,
    /// What its size adds to the rating.
    pub(super) tenths: u8,
    pub(super) pattern: (CellSet, DigitSet),
    pub(super) roof: CellSet,
    pub(super) extras: DigitSet,
}

// Each way out is kept out of line, so that the stack holds only one at a time.
impl Deadly {
    #[inline(always)]
    pub(super) fn avoid(&self, scan: &mut Scan<'_>) -> Found {
        if self.roof.sole_cell().is_some() {
            return self.by_sole_extra(scan);
        }
        if self.extras.sole_digit().is_some() && self.by_sole_extra(scan).is_some() {
            return Some(());
        }
        UnitSet::holding(self.roof).find_map(|unit| {
            let found = self.by_locked_digit(scan, unit);
            found.or_else(|| self.by_subset(scan, unit))
        })
    }

    /// Types 1 and 2: the roof has one cell, or one extra digit.
    #[inline(never)]
    fn by_sole_extra(&self, scan: &mut Scan<'_>) -> Found {
        let Self { roof, extras, .. } = *self;
        let (form, tenths, effect) = match roof.sole_cell() {
            Some(_) => (
                Form::OneWayOut,
                0,
                Effect::Remove(roof, DigitSet::ALL - extras),
            ),
            None => (
                Form::OneExtraDigit,
                self.grave_tenth(),
                Effect::Claim(roof, extras),
            ),
        };
        self.offer(scan, (form, tenths), &effect, &(roof, extras))
    }

    /// Type 4: a `unit` needs a digit in one of the roof's two cells, so the other takes an extra.
    #[inline(never)]
    fn by_locked_digit(&self, scan: &mut Scan<'_>, unit: Unit) -> Found {
        let roof = Some(self.roof).filter(|roof| roof.len() == 2)?;
        let others = DigitSet::ALL - self.extras;
        let is_locked =
            |&digit: &Digit| unit.positions(scan.board.open(digit)) == unit.positions(roof);
        others.iter().filter(is_locked).find_map(|digit| {
            let effect = Effect::Remove(roof, others - digit.into());
            let rated = (Form::OneDigitLocked, self.grave_tenth());
            self.offer(scan, rated, &effect, &(roof, digit.into()))?;
            scan.hint.base = unit.into();
            Some(())
        })
    }

    /// Type 3: the roof counts as one cell that has the extras, and makes a subset with others.
    #[inline(never)]
    fn by_subset(&self, scan: &mut Scan<'_>, unit: Unit) -> Found {
        let (roof, mut options) = (unit.positions(self.roof), scan.board.digits_of_cells(unit));
        let first = roof & roof.wrapping_neg();
        for (position, digits) in options.iter_mut().enumerate() {
            if roof >> position & 1 != 0 {
                *digits = if first == 1 << position {
                    self.extras.bits()
                } else {
                    0
                };
            }
        }
        let blanks = tight::count(unit.positions(scan.board.blank()));
        let groups = TightGroups::new(&options, 1, [1, blanks.saturating_sub(2)], 0);
        let mut groups = groups.filter(|group| group.things & first != 0);
        groups.find_map(|Group { things, options }| {
            let (cells, digits) = (
                unit.cells_at(things | roof),
                DigitSet::from_low_bits(options),
            );
            let rated = (Form::ExtraSubset, self.subset_tenths(digits, blanks));
            let effect = Effect::Remove(unit.cells() - cells, digits);
            self.offer(scan, rated, &effect, &(cells, digits))?;
            scan.hint.cover = unit.into();
            Some(())
        })
    }

    /// The scale rates a grave's types 2 and 4 above its type 1, but not a rectangle's.
    fn grave_tenth(&self) -> u8 {
        (self.name == BivalueUniversalGrave).into()
    }

    /// What a subset of `digits`, in a unit with so many `blanks`, adds to the rating.
    fn subset_tenths(&self, digits: DigitSet, blanks: u8) -> u8 {
        let size = tight::count(digits.bits());
        if self.name == BivalueUniversalGrave {
            return size;
        }
        // Without the pattern's two digits, the rest of the unit is a hidden subset that has them.
        let has_hidden_twin = (digits & self.pattern.1).is_empty();
        let hidden = if has_hidden_twin {
            blanks - size - 2
        } else {
            size
        };
        (size - 1).min(hidden).min(2)
    }

    // In line, it adds no frame above the ways out.
    #[inline(always)]
    fn offer(
        &self,
        scan: &mut Scan<'_>,
        (form, tenths): (Form, u8),
        effect: &Effect,
        (ends, end_digits): &(CellSet, DigitSet),
    ) -> Found {
        scan.offer_as(
            (self.name, self.tenths + tenths),
            form,
            &self.pattern,
            effect,
        )?;
        scan.cast(Role::Pivot, &self.roof, self.pattern.1);
        scan.cast(Role::End, ends, *end_digits);
        Some(())
    }
}

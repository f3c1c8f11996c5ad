//! Arc consistency. By Hall's theorem, a unit can be filled unless some digits have fewer places
//! than there are of them, and a candidate fits a filling unless other digits use its cell up.

use super::candidate_set::CandidateSet;
use super::tight::{self, TightGroups};
use super::unit_set::UnitSet;
use crate::sudoku::values::{CellSet, Digit, Error, Unit};

/// Passes over the units until one changes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Revision {
    /// The units that this pass has yet to revise.
    due: UnitSet,
    /// The cells that have lost a candidate in this pass.
    changed: CellSet,
}

impl Revision {
    pub(crate) const DONE: Self = Self {
        due: UnitSet::EMPTY,
        changed: CellSet::EMPTY,
    };
    pub(crate) const START: Self = Self {
        due: UnitSet::ALL,
        ..Self::DONE
    };

    pub(crate) fn is_done(&self) -> bool {
        self.due == UnitSet::EMPTY
    }

    /// Revises one unit.
    pub(crate) fn step(&mut self, places: &mut CandidateSet) -> Result<(), Error> {
        if let Some(unit) = self.due.next() {
            self.changed = self.changed | revise(places, unit)?;
        }
        if self.is_done() {
            self.due = UnitSet::touching(core::mem::take(&mut self.changed));
        }
        Ok(())
    }
}

/// Makes one unit consistent, and returns the cells that lost a candidate.
fn revise(candidates: &mut CandidateSet, unit: Unit) -> Result<CellSet, Error> {
    let mut before = [0; 9];
    candidates.locate(unit, CellSet::ALL, &mut before);
    let mut after = before;

    // Digits with one place go first: each would double the number of groups.
    let mut undecided = before;
    for (index, places) in undecided.iter_mut().enumerate() {
        if tight::count(*places) == 1 {
            use_up(&mut after, 1 << index, core::mem::take(places));
        }
    }
    if after.contains(&0) {
        return Err(Error::NoSolution);
    }
    for (places, &left) in undecided.iter_mut().zip(&after) {
        *places &= left;
    }

    // A group with all the places that are left shows nothing. A digit that has just become a
    // single waits until the unit is revised again.
    let left = undecided.iter().filter(|&&places| places != 0).count() as u8;
    for group in TightGroups::new(&undecided, 2, [2, left.saturating_sub(1)], 0) {
        if tight::count(group.options) < tight::count(group.things) {
            return Err(Error::NoSolution);
        }
        use_up(&mut after, group.things, group.options);
    }

    let mut changed = CellSet::EMPTY;
    for (&digit, (before, after)) in Digit::ALL.iter().zip(before.iter().zip(&after)) {
        if before != after {
            let lost = unit.cells_at(before & !after);
            candidates[digit] = candidates[digit] - lost;
            changed = changed | lost;
        }
    }
    Ok(changed)
}

/// Takes `places` from every digit but `digits`.
fn use_up(places_of_digits: &mut [u16; 9], digits: u16, places: u16) {
    for (index, left) in places_of_digits.iter_mut().enumerate() {
        if digits >> index & 1 == 0 {
            *left &= !places;
        }
    }
}

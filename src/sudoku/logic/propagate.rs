//! Arc consistency. By Hall's theorem, a unit can be filled unless some digits have fewer places
//! than there are of them, and a candidate fits a filling unless other digits use its cell up.

use super::Candidates;
use super::tight::{self, TightGroups};
use crate::sudoku::values::{CellSet, Digit, Error, Unit};

impl Candidates {
    /// Arc consistency: removes candidates until each one that is left fits some complete filling
    /// of its row, of its column and of its box. No solution is lost.
    ///
    /// Blocks until it is done, in under 1 KiB of stack.
    ///
    /// # Errors
    /// [`Error::NoSolution`] if some unit cannot be filled, as when digits clash. The candidates
    /// are then left as they were. `Ok` does not promise that there is a solution.
    pub fn propagate(&mut self) -> Result<(), Error> {
        let mut narrowed = *self;
        let mut changed = CellSet::ALL;
        while !changed.is_empty() {
            let due = core::mem::take(&mut changed);
            for &unit in &Unit::ALL {
                if !(unit.cells() & due).is_empty() {
                    changed = changed | narrowed.revise(unit)?;
                }
            }
        }
        *self = narrowed;
        Ok(())
    }

    /// Makes one unit consistent, and returns the cells that lost a candidate.
    fn revise(&mut self, unit: Unit) -> Result<CellSet, Error> {
        let before = self.positions(unit, CellSet::ALL);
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

        // A group with all the places that are left shows nothing.
        let left = undecided.iter().filter(|&&places| places != 0).count() as u8;
        for group in TightGroups::new(&undecided, left.saturating_sub(1)) {
            if tight::count(group.options) < tight::count(group.things) {
                return Err(Error::NoSolution);
            }
            use_up(&mut after, group.things, group.options);
        }

        let mut changed = CellSet::EMPTY;
        for (&digit, (before, after)) in Digit::ALL.iter().zip(before.iter().zip(&after)) {
            if before != after {
                let lost = unit.cells_at(before & !after);
                self.remove_all(lost, digit.into());
                changed = changed | lost;
            }
        }
        Ok(changed)
    }
}

/// Takes `places` from every digit but `digits`.
fn use_up(places_of_digits: &mut [u16; 9], digits: u16, places: u16) {
    for (index, left) in places_of_digits.iter_mut().enumerate() {
        if digits >> index & 1 == 0 {
            *left &= !places;
        }
    }
}

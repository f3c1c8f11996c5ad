//! Arc consistency. By Hall's theorem, a unit can be filled unless some cells have fewer digits
//! than there are of them, and a candidate fits a filling unless other cells use its digit up.

use super::Candidates;
use super::tight::{self, TightGroups};
use crate::sudoku::{CellSet, DigitSet, Error, Unit};

impl Candidates {
    /// Arc consistency: removes candidates until each one that is left fits some complete filling
    /// of its row, of its column and of its box. No solution is lost.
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
        let before = self.of_each_cell(unit, CellSet::ALL);
        let mut after = before;

        // Cells with one candidate go first: each would double the number of groups.
        let mut undecided = before;
        for (position, set) in undecided.iter_mut().enumerate() {
            if tight::count(*set) == 1 {
                use_up(&mut after, 1 << position, core::mem::take(set));
            }
        }
        if after.contains(&0) {
            return Err(Error::NoSolution);
        }
        for (set, &left) in undecided.iter_mut().zip(&after) {
            *set &= left;
        }
        for group in TightGroups::new(&undecided, 8) {
            if tight::count(group.options) < tight::count(group.things) {
                return Err(Error::NoSolution);
            }
            use_up(&mut after, group.things, group.options);
        }

        let mut changed = CellSet::EMPTY;
        for (cell, (before, after)) in unit.cells().iter().zip(before.iter().zip(&after)) {
            if before != after {
                self.remove_all(cell.into(), DigitSet::from_bits(before & !after));
                changed.insert(cell);
            }
        }
        Ok(changed)
    }
}

/// Takes `digits` from every set but those at `positions`.
fn use_up(sets: &mut [u16; 9], positions: u16, digits: u16) {
    for (position, set) in sets.iter_mut().enumerate() {
        if positions >> position & 1 == 0 {
            *set &= !digits;
        }
    }
}

//! Candidates, and narrowing them in slices.

use core::mem::MaybeUninit;

use pocketgrid::sudoku::{Candidates, Cell, Digit, DigitSet, Grid};

use crate::arguments::{checked, digit_set, read_grid};
use crate::memory::{renew, report_load, value_mut};
use crate::objects::pg_propagator;
use crate::status::pg_status::{self, PG_PENDING};
use crate::status::{Outcome, report};

/// A place to write a set of digits for each cell.
pub(crate) struct CellDigits<'a>(&'a mut [MaybeUninit<u16>; 81]);

impl CellDigits<'_> {
    pub(crate) unsafe fn at(start: *mut u16) -> Outcome<Self> {
        Ok(Self(unsafe { checked(start)?.cast().as_mut() }))
    }

    pub(crate) fn write(self, candidates: &Candidates) -> Outcome {
        for (digits, cell) in self.0.iter_mut().zip(Cell::all()) {
            digits.write(candidates.get(cell).bits());
        }
        Ok(())
    }
}

pub(crate) fn insert(sets: &mut [u16; 81], cell: Cell, digit: Digit) {
    if let Some(digits) = sets.get_mut(cell.index()) {
        *digits |= DigitSet::from(digit).bits();
    }
}

/// For each blank cell the set of digits that are not in its row, column or box, and for each
/// filled cell its own.
/// cbindgen:ptrs-as-arrays=[[grid; 81], [candidates; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_sudoku_candidates(grid: *const u8, candidates: *mut u16) -> pg_status {
    report(|| unsafe { CellDigits::at(candidates)?.write(&Candidates::new(&read_grid(grid)?)) })
}

/// Starts to remove each candidate that fits no filling of its row, of its column or of its box.
/// cbindgen:ptrs-as-arrays=[[candidates; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_propagator_load(
    propagator: *mut pg_propagator,
    candidates: *const u16,
) -> pg_status {
    unsafe {
        report_load(propagator, || {
            let sets: &[u16; 81] = checked(candidates)?.cast().as_ref();
            let mut candidates = Candidates::new(&Grid::EMPTY);
            for (cell, &kept) in Cell::all().zip(sets) {
                for digit in DigitSet::ALL - digit_set(kept.into())? {
                    candidates.remove(cell, digit);
                }
            }
            renew(propagator)?.load(&candidates);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work. Gives `PG_PENDING`, and then `PG_OK` with what is left, or
/// `PG_ERROR_NO_SOLUTION` if the work has found a unit that cannot be filled.
/// cbindgen:ptrs-as-arrays=[[candidates; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_propagator_step(
    propagator: *mut pg_propagator,
    budget: u32,
    candidates: *mut u16,
) -> pg_status {
    report(|| unsafe {
        CellDigits::at(candidates)?.write(&value_mut(propagator)?.step(budget).ok_or(PG_PENDING)??)
    })
}

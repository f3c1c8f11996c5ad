//! Pizza counts and plans.

use pocketgrid::pizza::{Cut, MAX_PIECES, Step};

use crate::arguments::{output, saturated, wide_output};
use crate::memory::{renew, report_load, value, value_mut};
use crate::objects::{pg_counter, pg_cuttings, pg_pizza};
use crate::status::pg_status::{self, *};
use crate::status::{Outcome, report};

/// The most pieces that a pizza is cut into.
pub const PG_MAX_PIECES: usize = 10;
pub const PG_MAX_CUTS: usize = PG_MAX_PIECES - 1;
const _: () = assert!(PG_MAX_PIECES == MAX_PIECES as usize);

/// One cut, across all that is left of the pizza.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct pg_cut {
    /// Whether it runs left of a column, rather than above a row.
    pub vertical: bool,
    /// That column or row, on the whole pizza.
    pub line: u8,
}

/// The cells of one piece.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct pg_rectangle {
    /// Its top left cell.
    pub row: u8,
    pub column: u8,
    pub rows: u8,
    pub columns: u8,
}

/// One way to cut a pizza. Entries that are not in use are zeros.
#[derive(Default)]
#[repr(C)]
pub struct pg_plan {
    /// There is one cut fewer.
    pub piece_count: u8,
    pub cuts: [pg_cut; PG_MAX_CUTS],
    /// In the order that they are given away.
    pub pieces: [pg_rectangle; PG_MAX_PIECES],
}

/// Counts the ways to cut the pizza so that each piece has an apple, modulo 1,000,000,007.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_ways(
    counter: *mut pg_counter,
    pizza: *const pg_pizza,
    pieces: u32,
    ways: *mut u32,
) -> pg_status {
    unsafe {
        report_load(counter, || {
            let (pizza, pieces, ways) = (value(pizza)?, piece_count(pieces)?, output(ways)?);
            ways.write(renew(counter)?.ways(&{ pizza.0 }, pieces)?);
            Ok(())
        })
    }
}

/// The same count, not reduced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_ways_exact(
    counter: *mut pg_counter,
    pizza: *const pg_pizza,
    pieces: u32,
    ways: *mut u64,
) -> pg_status {
    unsafe {
        report_load(counter, || {
            let (pizza, pieces, write) = (value(pizza)?, piece_count(pieces)?, wide_output(ways)?);
            write(renew(counter)?.ways_exact(&{ pizza.0 }, pieces)?);
            Ok(())
        })
    }
}

/// Starts that count in slices. The pizza need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_counter_load(
    counter: *mut pg_counter,
    pizza: *const pg_pizza,
    pieces: u32,
) -> pg_status {
    unsafe {
        report_load(counter, || {
            let (pizza, pieces) = (value(pizza)?, piece_count(pieces)?);
            Ok(renew(counter)?.load(&{ pizza.0 }, pieces)?)
        })
    }
}

/// Does at most `budget` units of work, and gives `PG_PENDING` or `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_counter_step(counter: *mut pg_counter, budget: u32) -> pg_status {
    report(|| match unsafe { value_mut(counter) }?.step(budget) {
        Step::Pending => Err(PG_PENDING),
        Step::Done => Err(PG_DONE),
    })
}

/// The count modulo 1,000,000,007, or `PG_PENDING` until it is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_counter_ways(counter: *const pg_counter, ways: *mut u32) -> pg_status {
    report(|| unsafe {
        output(ways)?.write(value(counter)?.count().ok_or(PG_PENDING)?);
        Ok(())
    })
}

/// The same count, not reduced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_counter_ways_exact(
    counter: *const pg_counter,
    ways: *mut u64,
) -> pg_status {
    report(|| unsafe {
        wide_output(ways)?(value(counter)?.count_exact().ok_or(PG_PENDING)?);
        Ok(())
    })
}

/// Starts on the plans of a pizza, which need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_cuttings_load(
    cuttings: *mut pg_cuttings,
    pizza: *const pg_pizza,
    pieces: u32,
) -> pg_status {
    unsafe {
        report_load(cuttings, || {
            let (pizza, pieces) = (value(pizza)?, piece_count(pieces)?);
            Ok(renew(cuttings)?.load(&{ pizza.0 }, pieces)?)
        })
    }
}

/// Writes the next plan, or gives `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_cuttings_next(
    cuttings: *mut pg_cuttings,
    plan: *mut pg_plan,
) -> pg_status {
    report(|| {
        let (mut cuttings, plan) = unsafe { (value_mut(cuttings)?, output(plan)?) };
        let next = cuttings.next().ok_or(PG_DONE)?;
        let plan = plan.write(pg_plan::default());
        for (slot, &cut) in plan.cuts.iter_mut().zip(next.cuts()) {
            let (Cut::Horizontal(line) | Cut::Vertical(line)) = cut;
            let vertical = matches!(cut, Cut::Vertical(_));
            *slot = pg_cut { vertical, line };
        }
        for (slot, piece) in plan.pieces.iter_mut().zip(next.pieces()) {
            *slot = pg_rectangle {
                row: piece.row(),
                column: piece.column(),
                rows: piece.rows(),
                columns: piece.columns(),
            };
            plan.piece_count += 1;
        }
        Ok(())
    })
}

/// Checked here too, so that a refusal comes before the working memory is renewed.
fn piece_count(pieces: u32) -> Outcome<u8> {
    match saturated(pieces) {
        pieces @ 1..=MAX_PIECES => Ok(pieces),
        _ => Err(PG_ERROR_PIECES),
    }
}

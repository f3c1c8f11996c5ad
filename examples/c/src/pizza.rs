//! Pizza counts and plans.

use core::ffi::c_char;

use pocketgrid::pizza::{Cut, MAX_PIECES, Pizza};

use crate::arguments::{ascii, output, saturated, slice};
use crate::memory::{pg_counter, pg_cuttings, pg_pizza, renew, store, value, value_mut};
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

/// Reads `length` characters such as "A../AAA/...".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_parse(
    text: *const c_char,
    length: usize,
    pizza: *mut pg_pizza,
) -> pg_status {
    report(|| unsafe { store(pizza, ascii(text, length)?.parse()?) })
}

/// Builds a pizza from a mask for each row, in which bit `c` is an apple in column `c`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_from_rows(
    rows: *const u64,
    row_count: usize,
    columns: u32,
    pizza: *mut pg_pizza,
) -> pg_status {
    report(|| unsafe {
        let rows = slice(rows, row_count)?;
        store(pizza, Pizza::from_rows(rows, saturated(columns))?)
    })
}

/// Counts the ways to cut the pizza so that each piece has an apple, modulo 1,000,000,007.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_ways(
    counter: *mut pg_counter,
    pizza: *const pg_pizza,
    pieces: u32,
    ways: *mut u32,
) -> pg_status {
    report(|| unsafe {
        let (pizza, pieces, ways) = (value(pizza)?, piece_count(pieces)?, output(ways)?);
        ways.write(renew(counter)?.ways(pizza, pieces)?);
        Ok(())
    })
}

/// The same count, not reduced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_ways_exact(
    counter: *mut pg_counter,
    pizza: *const pg_pizza,
    pieces: u32,
    ways: *mut u64,
) -> pg_status {
    report(|| unsafe {
        let (pizza, pieces, ways) = (value(pizza)?, piece_count(pieces)?, output(ways)?);
        ways.write(renew(counter)?.ways_exact(pizza, pieces)?);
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
    report(|| unsafe {
        let (pizza, pieces) = (value(pizza)?, piece_count(pieces)?);
        Ok(renew(cuttings)?.load(pizza, pieces)?)
    })
}

/// Writes the next plan, or gives `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_cuttings_next(
    cuttings: *mut pg_cuttings,
    plan: *mut pg_plan,
) -> pg_status {
    report(|| {
        let (cuttings, plan) = unsafe { (value_mut(cuttings)?, output(plan)?) };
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

//! Pizza counts and plans.

use core::ffi::c_char;

use pocketgrid::pizza::{Cut, Error, MAX_PIECES, MAX_SIZE, Pizza};

use crate::arguments::{WordAligned, ascii, output, saturated, slice, wide_output};
use crate::memory::{Object, renew, report_load, store, value, value_mut};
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

/// Reads `length` characters such as "A../AAA/...".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_parse(
    text: *const c_char,
    length: usize,
    pizza: *mut pg_pizza,
) -> pg_status {
    unsafe { report_load(pizza, || store_pizza(pizza, &ascii(text, length)?.parse())) }
}

/// Builds a pizza from a mask for each row, in which bit `c` is an apple in column `c`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_pizza_from_rows(
    rows: *const u64,
    row_count: usize,
    columns: u32,
    pizza: *mut pg_pizza,
) -> pg_status {
    unsafe {
        report_load(pizza, || {
            let rows = slice(rows.cast::<WordAligned<u64>>(), row_count)?;
            check_rows(rows, saturated(columns))?;
            store_rows(pizza, rows, saturated(columns))
        })
    }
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

unsafe fn store_pizza(object: *mut pg_pizza, made: &Result<Pizza, Error>) -> Outcome {
    let pizza: *const Pizza = made.as_ref().map_err(|&error| error)?;
    // SAFETY: `WordAligned` changes only the alignment, and asks for less.
    unsafe { store(object, &*pizza.cast()) }
}

/// A `pg_pizza` while `store_rows` is at work in it.
#[repr(transparent)]
struct AlignedRows(pg_pizza);

impl Object for AlignedRows {
    type Value = [u64; MAX_SIZE as usize];
    const TAG: u32 = u32::from_le_bytes(*b"pgRO");
}

/// Refuses what `Pizza::from_rows` would, by trying it on one row that has every row's apples.
/// This and `store_rows` are out of line, so that their pizzas are not on the stack together.
#[inline(never)]
fn check_rows(rows: &[WordAligned<u64>], columns: u8) -> Outcome {
    if !(1..=MAX_SIZE.into()).contains(&rows.len()) {
        return Err(PG_ERROR_PIZZA);
    }
    let apples = rows.iter().fold(0, |apples, row| apples | row.0);
    Pizza::from_rows(&[apples], columns)?;
    Ok(())
}

#[inline(never)]
unsafe fn store_rows(pizza: *mut pg_pizza, rows: &[WordAligned<u64>], columns: u8) -> Outcome {
    // The library needs the rows aligned, and the stack has no room for them.
    let mut aligned = unsafe { renew(pizza.cast::<AlignedRows>()) }?;
    for (copy, row) in aligned.iter_mut().zip(rows) {
        *copy = row.0;
    }
    let made = Pizza::from_rows(aligned.get(..rows.len()).unwrap_or_default(), columns);
    drop(aligned);
    unsafe { store_pizza(pizza, &made) }
}

//! Making a pizza.

use core::ffi::c_char;

use pocketgrid::pizza::{Error, MAX_SIZE, Pizza};

use crate::arguments::{WordAligned, ascii, saturated, slice};
use crate::memory::{Object, renew, report_load, store};
use crate::objects::pg_pizza;
use crate::status::Outcome;
use crate::status::pg_status::{self, PG_ERROR_PIZZA};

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

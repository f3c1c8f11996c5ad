//! A band is three rows, and a set of its cells is the low 27 bits of a word.
//!
//! ```text
//!            box 0      box 1      box 2
//! row 0     0  1  2    3  4  5    6  7  8
//! row 1     9 10 11   12 13 14   15 16 17
//! row 2    18 19 20   21 22 23   24 25 26
//! ```
//!
//! In octal, each digit is one *triad*: the three cells that a row shares with a box.

pub(crate) type Band = u32;

pub(crate) const CELLS: usize = 27;
pub(crate) const ALL: Band = 0o777_777_777;
pub(crate) const FIRST_ROW: Band = 0o000_000_777;
pub(crate) const FIRST_COLUMN: Band = 0o001_001_001;
pub(crate) const FIRST_BOX: Band = 0o007_007_007;

/// The columns that hold any of `cells`, as cells of the first row.
#[inline(always)]
pub(crate) const fn columns(cells: Band) -> Band {
    (cells | cells >> 9 | cells >> 18) & FIRST_ROW
}

/// Every cell in the columns of `first_row`.
#[inline(always)]
pub(crate) const fn whole_columns(first_row: Band) -> Band {
    first_row * FIRST_COLUMN
}

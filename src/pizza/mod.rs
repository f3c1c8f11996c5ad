//! The ways to cut a pizza so that every piece has an apple.
//!
//! Each cut runs along cell borders across all that is left, and the top or left part is given
//! away. Start from [`Pizza`].

mod counter;
mod cuttings;
mod error;
mod parse;
mod plan;
mod sums;
mod sweep;
mod value;

use core::num::NonZero;

pub use counter::{Counter, Step};
pub use cuttings::Cuttings;
pub use error::Error;
pub use plan::{Cut, Plan, Rectangle};
pub use value::Pizza;

/// The most rows, and the most columns, that a pizza can have.
pub const MAX_SIZE: u8 = 50;

/// The most pieces that a pizza can be cut into.
pub const MAX_PIECES: u8 = 10;

/// [`Pizza::ways`] counts modulo this prime.
pub const MODULUS: u32 = 1_000_000_007;

const SIDE: usize = MAX_SIZE as usize;
const MAX_CUTS: usize = MAX_PIECES as usize - 1;

// A row is one `u64`.
const _: () = assert!(MAX_SIZE as u32 <= u64::BITS);

/// Refuses a number of pieces outside `1..=MAX_PIECES`.
pub(crate) const fn check_pieces(pieces: u8) -> Result<(), Error> {
    match pieces {
        1..=MAX_PIECES => Ok(()),
        found => Err(Error::Pieces { found }),
    }
}

/// How many columns there are up to and including the last apple of a row.
const fn width(apples: u64) -> u8 {
    (u64::BITS - apples.leading_zeros()) as u8
}

/// The columns of a row's apples, from the left.
fn apple_columns(mut apples: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let column = NonZero::new(apples)?.trailing_zeros();
        apples &= apples - 1;
        Some(column as u8)
    })
}

//! Counting, in one sweep from the bottom right cell to the top left.
//!
//! The *rest* at a cell is the part of the pizza that has it as its top left corner. A cut gives
//! away an apple and leaves a smaller rest, so the ways to cut a rest `n + 1` times are a sum of
//! the ways to cut `n` times the rests below it and to its right. Both sums are kept running.

use core::mem;

use heapless::Vec;

use super::count::Count;
use super::sums::{Sums, visit};
use super::{Error, Pizza, SIDE, check_pieces, width};

// With the 768 bytes that counting may take of the stack, a counter stays within 4 KiB.
const _: () = assert!(size_of::<Counter>() <= 4096 - 768);

/// The working memory of [`Pizza::ways`] and [`Pizza::ways_exact`], for callers with small stacks.
///
/// It is all zeros when new, so that a `static` one costs no flash, and serves any number of counts.
///
/// ```
/// use pocketgrid::pizza::{Counter, Pizza};
///
/// let pizza: Pizza = "A../AAA/...".parse()?;
/// let mut counter = Counter::new();
/// assert_eq!(counter.ways(&pizza, 3)?, 3);
/// assert_eq!(counter.ways_exact(&pizza, 4)?, 1);
/// # Ok::<(), pocketgrid::pizza::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Counter {
    /// For each column, the sums over the rests that a horizontal cut can leave.
    below: Vec<Sums, SIDE>,
}

impl Counter {
    /// A counter, ready for any pizza.
    #[must_use]
    pub const fn new() -> Self {
        Self { below: Vec::new() }
    }

    /// [`Pizza::ways`], in this memory.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways(&mut self, pizza: &Pizza, pieces: u8) -> Result<u32, Error> {
        check_pieces(pieces)?;
        Ok(self.count(pizza, pieces).reduced())
    }

    /// [`Pizza::ways_exact`], in this memory.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways_exact(&mut self, pizza: &Pizza, pieces: u8) -> Result<u64, Error> {
        check_pieces(pieces)?;
        Ok(self.count(pizza, pieces).exact())
    }

    fn count(&mut self, pizza: &Pizza, pieces: u8) -> Count {
        self.below.clear();
        let sized = self.below.resize_default(pizza.columns.into());
        debug_assert!(sized.is_ok(), "no pizza has more than `SIDE` columns");

        let mut right = Sums::default();
        let mut waiting = [0; SIDE];
        // The columns with an apple in this row or a lower one.
        let mut apples = 0;
        let mut rows = pizza.masks();
        while let [higher @ .., row] = rows {
            rows = higher;
            apples |= row;
            let above = higher.last().map_or(0, |&above| width(above).into());
            right = Sums::default();
            sweep_row(&mut self.below, &mut right, &mut waiting, apples, above);
        }

        // The sweep ends on the whole pizza, so the sums hold what its first cut can leave.
        match (usize::from(pieces).checked_sub(2), self.below.first()) {
            (Some(later_cuts), Some(below)) => below.get(later_cuts).plus(right.get(later_cuts)),
            _ => Count::small((apples != 0).into()),
        }
    }
}

/// Visits the rests in one row that have an apple. `above` is the width of the row above.
///
/// A cut must give away an apple, so a rest joins a sum only once the sweep comes to one. Until
/// then it waits. Rests that wait together differ by empty rows or columns, so their ways are
/// equal, and it is enough to know how many they are.
#[inline(never)]
fn sweep_row(
    below: &mut [Sums],
    right: &mut Sums,
    waiting: &mut [u8; SIDE],
    apples: u64,
    above: usize,
) {
    let columns = usize::from(width(apples)).min(below.len());
    let cells = below[..columns].iter_mut().zip(waiting).enumerate();
    // The top bit is the column in hand.
    let mut ahead = apples.wrapping_shl(apples.leading_zeros());
    let mut waiting_right = 0;
    for (column, (below, waiting_below)) in cells.rev() {
        ahead <<= 1;
        let join_below = joining(waiting_below, column < above);
        let join_right = joining(&mut waiting_right, ahead >> 63 == 1);
        visit(below, right, join_below, join_right);
    }
}

/// Adds one rest to those `waiting`, and tells how many join their sum now: all or none.
fn joining(waiting: &mut u8, apple_ahead: bool) -> u32 {
    *waiting += 1;
    if apple_ahead {
        mem::take(waiting).into()
    } else {
        0
    }
}

crate::format::opaque!(Counter);

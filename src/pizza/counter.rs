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

/// How far a [`Counter`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// The budget ran out; step again.
    Pending,
    /// Nothing is left to count.
    Done,
}

/// [`Pizza::ways`] and [`Pizza::ways_exact`], in memory that the caller owns and in slices of work.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::pizza::{Counter, Pizza, Step};
///
/// let pizza: Pizza = "A../AAA/...".parse()?;
/// let mut counter = Counter::new();
/// counter.load(&pizza, 3)?;
/// while counter.step(1) == Step::Pending {
///     // Feed the watchdog.
/// }
/// assert_eq!(counter.count(), Some(3));
/// assert_eq!(counter.ways_exact(&pizza, 4)?, 1);
/// # Ok::<(), pocketgrid::pizza::Error>(())
/// ```
#[derive(Clone)]
pub struct Counter {
    /// The rows that the sweep has yet to come to, from the top.
    rows: Vec<u64, SIDE>,
    /// For each column, the sums over the rests that a horizontal cut can leave.
    below: Vec<Sums, SIDE>,
    waiting: [u8; SIDE],
    /// The columns with an apple in a row that is swept.
    apples: u64,
    /// 0 until a pizza is loaded.
    pieces: u8,
    /// The ways to cut what is swept.
    ways: Count,
}

impl Counter {
    /// A counter with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            rows: Vec::new(),
            below: Vec::new(),
            waiting: [0; SIDE],
            apples: 0,
            pieces: 0,
            ways: Count::small(0),
        }
    }

    /// Starts on the ways to cut `pizza` into `pieces`, and forgets any earlier count.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`]. The counter is then as it was.
    pub fn load(&mut self, pizza: &Pizza, pieces: u8) -> Result<(), Error> {
        check_pieces(pieces)?;
        self.rows.clear();
        self.below.clear();
        // No pizza has more than `SIDE` rows or columns.
        let _ = self.rows.extend_from_slice(pizza.masks());
        let _ = self.below.resize_default(pizza.columns.into());
        self.waiting = [0; SIDE];
        self.apples = 0;
        self.pieces = pieces;
        Ok(())
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is at most one row of the pizza. How the work is sliced does not change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        for _ in 0..budget {
            let Some(row) = self.rows.pop() else { break };
            self.sweep(row);
        }
        if self.rows.is_empty() {
            Step::Done
        } else {
            Step::Pending
        }
    }

    /// [`Pizza::ways`], or `None` until a loaded count is done.
    #[must_use]
    pub fn count(&self) -> Option<u32> {
        self.has_result().then(|| self.ways.reduced())
    }

    /// [`Pizza::ways_exact`], or `None` until a loaded count is done.
    #[must_use]
    pub fn count_exact(&self) -> Option<u64> {
        self.has_result().then(|| self.ways.exact())
    }

    /// [`Pizza::ways`], in this memory and in one go.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways(&mut self, pizza: &Pizza, pieces: u8) -> Result<u32, Error> {
        self.run(pizza, pieces).map(Count::reduced)
    }

    /// [`Pizza::ways_exact`], in this memory and in one go.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways_exact(&mut self, pizza: &Pizza, pieces: u8) -> Result<u64, Error> {
        self.run(pizza, pieces).map(Count::exact)
    }

    fn run(&mut self, pizza: &Pizza, pieces: u8) -> Result<Count, Error> {
        self.load(pizza, pieces)?;
        while self.step(u32::MAX) == Step::Pending {}
        Ok(self.ways)
    }

    fn has_result(&self) -> bool {
        self.pieces != 0 && self.rows.is_empty()
    }

    fn sweep(&mut self, row: u64) {
        self.apples |= row;
        let above = self.rows.last().map_or(0, |&above| width(above).into());
        let mut right = Sums::default();
        let (below, waiting) = (&mut self.below, &mut self.waiting);
        sweep_row(below, &mut right, waiting, self.apples, above);

        // The sweep ends on the whole pizza, so the sums hold what its first cut can leave.
        self.ways = match (usize::from(self.pieces).checked_sub(2), below.first()) {
            (Some(later_cuts), Some(below)) => below.get(later_cuts).plus(right.get(later_cuts)),
            _ => Count::small((self.apples != 0).into()),
        };
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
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

//! The count, a row at a time.

use heapless::Vec;

use super::sweep::Sweep;
use super::{Error, MODULUS, Pizza, SIDE, check_pieces};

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
    sweep: Sweep,
}

impl Counter {
    /// A counter with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            rows: Vec::new(),
            sweep: Sweep::new(),
        }
    }

    /// Starts on the ways to cut `pizza` into `pieces`, and forgets any earlier count.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`]. The counter is then as it was.
    pub fn load(&mut self, pizza: &Pizza, pieces: u8) -> Result<(), Error> {
        check_pieces(pieces)?;
        self.rows.clear();
        // No pizza has more than `SIDE` rows.
        let _ = self.rows.extend_from_slice(pizza.masks());
        self.sweep.load(pizza.columns, pieces - 1);
        Ok(())
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is at most one row of the pizza. How the work is sliced does not change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        for _ in 0..budget {
            let Some(row) = self.rows.pop() else { break };
            self.sweep.add_row(row, self.rows.last().copied());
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
        self.count_exact().map(reduced)
    }

    /// [`Pizza::ways_exact`], or `None` until a loaded count is done.
    #[must_use]
    pub fn count_exact(&self) -> Option<u64> {
        (self.sweep.is_loaded() && self.rows.is_empty()).then(|| self.sweep.ways())
    }

    /// [`Pizza::ways`], in this memory and in one go.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways(&mut self, pizza: &Pizza, pieces: u8) -> Result<u32, Error> {
        self.ways_exact(pizza, pieces).map(reduced)
    }

    /// [`Pizza::ways_exact`], in this memory and in one go.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways_exact(&mut self, pizza: &Pizza, pieces: u8) -> Result<u64, Error> {
        self.load(pizza, pieces)?;
        while self.step(u32::MAX) == Step::Pending {}
        Ok(self.sweep.ways())
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}

/// `ways % MODULUS`, by long division: the `%` of a `u64` would link 900 bytes of code.
fn reduced(mut ways: u64) -> u32 {
    const LARGEST_MULTIPLE: u64 = (MODULUS as u64) << (MODULUS as u64).leading_zeros();
    let mut multiple = LARGEST_MULTIPLE;
    while ways >= MODULUS.into() {
        if ways >= multiple {
            ways -= multiple;
        }
        multiple >>= 1;
    }
    ways as u32
}

crate::format::opaque!(Counter);

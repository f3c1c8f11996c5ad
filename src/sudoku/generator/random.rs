//! Random choices that are the same on every target.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet};

/// The state of a SplitMix64, which unlike the crate's own type can be made in a `const`.
#[derive(Clone)]
pub(super) struct Random([u8; 8]);

impl Random {
    pub(super) const fn new(seed: u64) -> Self {
        Self(seed.to_le_bytes())
    }

    /// A number below `bound`, which is at most 81, so the bias is under one in 50 million.
    fn below(&mut self, bound: usize) -> usize {
        let mut source = SplitMix64::from_seed(self.0);
        let fraction = u64::from(source.next_u32());
        self.0 = source.state();
        ((fraction * bound as u64) >> 32) as usize
    }

    /// One of `cells`, unless there is none.
    pub(super) fn cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// The nine digits in any order.
    pub(super) fn digits(&mut self) -> impl Iterator<Item = Digit> {
        let mut left = DigitSet::ALL;
        core::iter::from_fn(move || {
            let digit = left.iter().nth(self.below(left.len()))?;
            left.remove(digit);
            Some(digit)
        })
    }
}

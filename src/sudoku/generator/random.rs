//! Random choices that are the same on every target.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet};

/// The state of a SplitMix64, which unlike the crate's own type can be made in a `const`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Random([u8; 8]);

impl Random {
    pub(super) const fn new(seed: u64) -> Self {
        Self(seed.to_le_bytes())
    }

    /// One of `cells`, unless there is none.
    pub(super) fn cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// One of `digits`, unless there is none.
    pub(super) fn digit(&mut self, digits: DigitSet) -> Option<Digit> {
        digits.iter().nth(self.below(digits.len()))
    }

    /// A number below `bound`, which is at most 81, so the bias is under one in 50 million.
    /// Nothing is drawn unless there is a choice.
    fn below(&mut self, bound: usize) -> usize {
        if bound < 2 {
            return 0;
        }
        let mut source = SplitMix64::from_seed(self.0);
        // Not `next_u32`, for which the crate mixes in a way of its own.
        let fraction = source.next_u64() >> 32;
        self.0 = source.state();
        ((fraction * bound as u64) >> 32) as usize
    }
}

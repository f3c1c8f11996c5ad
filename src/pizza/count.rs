//! A number of ways, in a form that 32-bit chips add and multiply cheaply.

use super::{MAX_SIZE, MODULUS};

const LOW_BITS: u32 = 24;

// Two sums of a row's worth of carried counts each cannot overflow `low`.
const _: () = assert!((2 * MAX_SIZE as u64) << LOW_BITS <= u32::MAX as u64);

/// `high` × 2²⁴ + `low`. The largest, for 50×50 apples in 10 pieces, is below 2⁴⁸.
///
/// The spare bits of `low` let carries wait, so a product is two 32-bit multiplications, where a
/// `u64` would be a library call on a Cortex-M0.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    low: u32,
    high: u32,
}

impl Count {
    /// A count that is already carried if it is below 2²⁴.
    pub(super) const fn small(low: u32) -> Self {
        Self { low, high: 0 }
    }

    /// The sum, carried: its `low` is below 2²⁴.
    pub(super) const fn plus(self, other: Self) -> Self {
        let low = self.low + other.low;
        Self {
            low: low % (1 << LOW_BITS),
            high: self.high + other.high + (low >> LOW_BITS),
        }
    }

    /// Adds a carried count `times` times, and carries nothing.
    pub(super) const fn accumulate(&mut self, carried: Self, times: u32) {
        self.low += carried.low * times;
        self.high += carried.high * times;
    }

    pub(super) const fn exact(self) -> u64 {
        ((self.high as u64) << LOW_BITS) + self.low as u64
    }

    /// `exact() % MODULUS`, by long division: the `%` of a `u64` would link 900 bytes of code.
    pub(super) const fn reduced(self) -> u32 {
        let mut rest = self.exact();
        let mut multiple = (MODULUS as u64) << LOW_BITS;
        while rest >= MODULUS as u64 {
            if rest >= multiple {
                rest -= multiple;
            }
            multiple >>= 1;
        }
        rest as u32
    }
}

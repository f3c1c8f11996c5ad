//! The stepping that [`Walk`](super::Walk) and [`Landing`](super::Landing) share.
//!
//! Each square holds a count of paths, and a move replaces it with the sum of the eight counts a
//! knight's move away. The counts are floating-point numbers with one exponent for the whole board,
//! so all the work is integer addition, and its bits are the same on every chip.

use core::f64::consts::LN_2;

/// A sum of eight counts has up to three more bits than they do, and a path's chance is 2⁻³ a move.
const BITS_PER_MOVE: u32 = 3;

/// Counts have at most this many bits, so that their sums fit.
const COUNT_BITS: u32 = u64::BITS - BITS_PER_MOVE;

/// How far a [`Walk`](super::Walk) or a [`Landing`](super::Landing) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// The budget ran out; step again.
    Pending,
    /// No move is left to make.
    Done,
}

/// The moves that are left, and the exponent of the counts.
#[derive(Clone)]
pub(super) struct Stepper {
    moves_left: u16,
    /// A count of 1 stands for a chance of 2 to this power.
    exponent: i32,
    /// The bits that the next move drops from each sum.
    shift: u32,
}

impl Stepper {
    /// For a board whose counts are 0 or 1.
    pub(super) const fn new(moves: u16) -> Self {
        Self {
            moves_left: moves,
            exponent: 0,
            shift: 0,
        }
    }

    pub(super) const fn is_done(&self) -> bool {
        self.moves_left == 0
    }

    /// Makes at most `budget` moves. `make` is given each with the number of moves after it, and
    /// must take every new count from [`Move::count`].
    pub(super) fn step(&mut self, budget: u32, mut make: impl FnMut(&mut Move, u16)) -> Step {
        for _ in 0..budget.min(self.moves_left.into()) {
            self.moves_left -= 1;
            let mut next = Move {
                shift: self.shift,
                high_bits: 0,
            };
            make(&mut next, self.moves_left);
            self.exponent -= (BITS_PER_MOVE - self.shift) as i32;
            let longest = u64::BITS - next.high_bits.leading_zeros();
            self.shift = (longest + BITS_PER_MOVE).saturating_sub(COUNT_BITS);
        }
        if self.is_done() {
            Step::Done
        } else {
            Step::Pending
        }
    }

    pub(super) const fn chance(&self, count: u64) -> Chance {
        Chance {
            count,
            exponent: self.exponent,
        }
    }
}

/// One move of the whole board, while it is being made.
pub(super) struct Move {
    shift: u32,
    /// The upper words of the new counts, ORed together: enough to tell how long the longest is.
    high_bits: u32,
}

impl Move {
    /// The new count in `column`, from the two rows above it and the two below, top one first.
    /// Squares past the ends of the rows count 0.
    #[inline(always)]
    pub(super) fn count<const N: usize>(&mut self, rows: [&[u64; N]; 4], column: usize) -> u64 {
        let [far_above, above, below, far_below] = rows;
        let pair = |upper: &[u64; N], lower: &[u64; N], sideways| {
            let column = column.wrapping_add_signed(sideways);
            if column < N {
                upper[column] + lower[column]
            } else {
                0
            }
        };
        let sum = pair(above, below, -2)
            + pair(above, below, 2)
            + pair(far_above, far_below, -1)
            + pair(far_above, far_below, 1);
        // The mask changes nothing, but tells the compiler that the shift is a short, cheap one.
        let count = sum >> (self.shift & 3);
        self.high_bits |= (count >> u32::BITS) as u32;
        count
    }
}

/// `count` × 2^`exponent`, which may be far too small for an `f64`.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    count: u64,
    exponent: i32,
}

impl Chance {
    pub(super) fn to_f64(self) -> f64 {
        libm::scalbn(self.count as f64, self.exponent)
    }

    pub(super) fn ln(self) -> f64 {
        // With the powers of two all in one term, a certainty comes to exactly 0.
        let (fraction, exponent) = libm::frexp(self.count as f64);
        libm::log(fraction) + f64::from(self.exponent + exponent) * LN_2
    }
}

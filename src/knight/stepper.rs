//! The stepping that [`Walk`](super::Walk) and [`Landing`](super::Landing) share.
//!
//! Each square holds a chance, and a move replaces it with the mean of the eight chances a knight's
//! move away. They are `u64` fractions with one exponent for the whole board, so all the work is
//! integer addition, and its bits are the same on every chip.

use core::f64::consts::LN_2;

/// Fractions leave their top three bits clear, so that eight of them add up.
const HEADROOM: u32 = 3;

/// How many more bits the largest fraction may leave clear before all are scaled up.
const SLACK: u32 = 2;

/// The fraction that is a chance of 1 before the first move.
pub(super) const CERTAIN: u64 = 1 << (u64::BITS - HEADROOM - 1);

/// How far a [`Walk`](super::Walk) or a [`Landing`](super::Landing) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// The budget ran out; step again.
    Pending,
    /// No move is left to make.
    Done,
}

/// A layout of the squares.
pub(super) trait Board {
    /// Makes a move that `moves_left` more will follow. Every new fraction is a [`Move::mean`].
    fn make(&mut self, next: &mut Move, moves_left: u16);

    /// The memory that holds every fraction in use.
    fn fractions(&mut self) -> &mut [u64];
}

/// The moves that are left, and the exponent of the fractions.
#[derive(Clone)]
pub(super) struct Stepper {
    moves_left: u16,
    /// By how many bits the fractions have been scaled up.
    scale: u32,
}

impl Stepper {
    pub(super) const fn new(moves: u16) -> Self {
        Self {
            moves_left: moves,
            scale: 0,
        }
    }

    pub(super) const fn is_done(&self) -> bool {
        self.moves_left == 0
    }

    /// Makes at most `budget` moves.
    pub(super) fn step(&mut self, board: &mut impl Board, mut budget: u32) -> Step {
        while !self.is_done() {
            if budget == 0 {
                return Step::Pending;
            }
            budget -= 1;
            self.moves_left -= 1;
            let mut next = Move { upper_words: 0 };
            board.make(&mut next, self.moves_left);
            // A board of zeros stays as it is. On any other, a move takes at most three bits off
            // the largest fraction, so it still reaches into its upper word.
            if (1..1 << (u32::BITS - HEADROOM - SLACK - 1)).contains(&next.upper_words) {
                self.scale_up(
                    board.fractions(),
                    next.upper_words.leading_zeros() - HEADROOM,
                );
            }
        }
        Step::Done
    }

    fn scale_up(&mut self, fractions: &mut [u64], bits: u32) {
        self.scale += bits;
        for fraction in fractions {
            // The mask changes nothing, but tells the compiler that the shift is a cheap one.
            *fraction <<= bits & 7;
        }
    }

    /// The chance that a square's fraction stands for.
    pub(super) const fn chance(&self, fraction: u64) -> Chance {
        Chance {
            fraction,
            exponent: -((self.scale + CERTAIN.ilog2()) as i32),
        }
    }
}

/// One move of the whole board, while it is being made.
pub(super) struct Move {
    /// Those of the new fractions, ORed together: enough to tell how long the longest is.
    upper_words: u32,
}

impl Move {
    /// A square's new fraction, from the sum of its eight neighbours' old ones.
    pub(super) fn mean(&mut self, sum: u64) -> u64 {
        let mean = sum / 8;
        self.upper_words |= (mean >> u32::BITS) as u32;
        mean
    }
}

/// `fraction` × 2^`exponent`, which may be far too small for an `f64`.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    fraction: u64,
    exponent: i32,
}

impl Chance {
    pub(super) fn to_f64(self) -> f64 {
        libm::scalbn(self.fraction as f64, self.exponent)
    }

    pub(super) fn ln(self) -> f64 {
        // With the powers of two all in one term, a certainty comes to exactly 0.
        let (mantissa, exponent) = libm::frexp(self.fraction as f64);
        libm::log(mantissa) + f64::from(self.exponent + exponent) * LN_2
    }
}

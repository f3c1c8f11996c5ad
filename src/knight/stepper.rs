//! The stepping that [`Walk`](super::Walk) and [`Landing`](super::Landing) share.
//!
//! Each square holds a chance, and a move replaces it with the mean of the eight chances a knight's
//! move away. They are `u64` fractions with one exponent for the whole board, so all the work is integer
//! addition, and its bits are the same on every chip.
//!
//! In time the chances settle into one shape, which every two moves only shrink by a fixed factor.
//! The rest of a long walk is a power of that factor. `docs/knight.md` bounds the error.

use core::cell::Cell;

use heapless::Vec;

use super::board::{self, Board, Part};
use super::chance::Chance;

/// Fractions of colour 0 leave their top six bits clear, so that two moves can add up 64 of them.
const HEADROOM: u32 = 6;

/// By how many bits all fractions are scaled up, whenever the largest has room for that.
const SCALE_BITS: u32 = 2;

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

/// A part of a board, in a sheet of `WORDS`, and the moves that are left to make on it.
#[derive(Clone)]
pub(super) struct Stepper<const WORDS: usize> {
    sheet: Vec<u64, WORDS>,
    /// That of the squares in hand.
    colour: usize,
    /// A fraction of 1 stands for a chance of 2^`exponent`.
    exponent: i32,
    moves_left: u16,
    /// How many pairs of moves follow those, and only shrink the board.
    settled_pairs: u16,
    /// The sum of the chances when one pair of moves was left to make.
    earlier_total: Chance,
    /// What the settled pairs leave of every chance.
    shrinkage: Chance,
}

impl<const WORDS: usize> Stepper<WORDS> {
    pub(super) const fn new() -> Self {
        Self {
            sheet: Vec::new(),
            colour: 0,
            exponent: 0,
            moves_left: 0,
            settled_pairs: 0,
            earlier_total: Chance::ZERO,
            shrinkage: Chance::ZERO,
        }
    }

    /// Starts on `moves` from the squares of `colour`. Returns their board, all 0, to be filled in.
    pub(super) fn load<P: Part>(&mut self, part: P, colour: usize, moves: u16) -> Board<'_> {
        self.sheet.clear();
        // `WORDS` is enough for the largest part.
        let _ = self.sheet.resize_default(board::words(part.rows()));
        self.colour = colour;
        self.exponent = -(CERTAIN.ilog2() as i32);
        self.shrinkage = Chance::ONE;
        self.settled_pairs = moves.saturating_sub(P::SETTLES_IN) / 2;
        self.moves_left = moves - 2 * self.settled_pairs;
        Board::new(&mut self.sheet, colour)
    }

    /// Makes at most `budget` moves.
    pub(super) fn step(&mut self, part: impl Part, mut budget: u32) -> Step {
        while self.moves_left > 0 {
            if budget == 0 {
                return Step::Pending;
            }
            budget -= 1;
            self.make_move(part);
            if self.settled_pairs > 0 && matches!(self.moves_left, 2 | 0) {
                // The last pair that is made shows what each settled one would do.
                let total = self.total(part);
                if self.moves_left == 2 {
                    self.earlier_total = total;
                } else {
                    self.shrinkage = total.over(self.earlier_total).power(self.settled_pairs);
                }
            }
        }
        Step::Done
    }

    pub(super) fn has_result(&self) -> bool {
        !self.sheet.is_empty() && self.moves_left == 0
    }

    /// The chance on a square of the part. It is 0 for the colour that is not in hand.
    pub(super) fn chance(&self, row: u8, column: u8) -> Chance {
        let place = board::place(self.colour, row.into(), column.into());
        let fraction = match self.sheet.get(place / 2) {
            Some(&fraction) if place.is_multiple_of(2) => fraction,
            _ => 0,
        };
        Chance::new(fraction.into(), self.exponent).times(self.shrinkage)
    }

    fn make_move(&mut self, part: impl Part) {
        let board = Board::new(&mut self.sheet, self.colour);
        part.surround(board);
        // A mean is a sum ÷ 2³. The exponent makes up for dividing by 1 and 2⁶ in turn.
        if self.colour == 0 {
            board.move_down(part);
            (self.colour, self.exponent) = (1, self.exponent - 3);
        } else {
            let upper_words = board.move_up(part);
            (self.colour, self.exponent) = (0, self.exponent + 3);
            self.scale_up(part, upper_words);
        }
        self.moves_left -= 1;
    }

    /// Scales up for as long as there is room. A board of zeros stays as it is. On any other, two
    /// moves take at most six bits off the largest, so it shows in `upper_words`.
    fn scale_up(&mut self, part: impl Part, mut upper_words: u32) {
        while (1..1 << (u32::BITS - HEADROOM - SCALE_BITS)).contains(&upper_words) {
            let scale = &mut |square: &Cell<u64>| square.set(square.get() << SCALE_BITS);
            Board::new(&mut self.sheet, self.colour).for_each(part, scale);
            upper_words <<= SCALE_BITS;
            self.exponent -= SCALE_BITS as i32;
        }
    }

    fn total(&mut self, part: impl Part) -> Chance {
        let mut sum = 0;
        let add = &mut |square: &Cell<u64>| sum += u128::from(square.get());
        Board::new(&mut self.sheet, self.colour).for_each(part, add);
        Chance::new(sum, self.exponent)
    }
}

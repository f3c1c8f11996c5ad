//! Counting, in one sweep from the bottom right cell to the top left.
//!
//! The *rest* at a cell is the part of the pizza that has it as its top left corner. A cut gives
//! away an apple and leaves a smaller rest, so the ways to cut a rest `n + 1` times are a sum of
//! the ways to cut `n` times the rests below it and to its right. Both sums are kept running.

use core::fmt;

use heapless::Vec;

use super::{Error, MAX_CUTS, MODULUS, Pizza, SIDE, check_pieces, width};

/// Entry `n` is the ways to make `n` cuts, summed over some rests. No count reaches 2⁴⁸.
type Sums = [u64; MAX_CUTS];

/// Entry `n` is the ways to make `n` cuts in one rest.
type Ways = [u64; MAX_CUTS + 1];

// What is left of 4 KiB is for the stack.
const _: () = assert!(size_of::<Counter>() <= 4096 - 448);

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
        let ways = self.ways_exact(pizza, pieces)?;
        Ok((ways % u64::from(MODULUS)) as u32)
    }

    /// [`Pizza::ways_exact`], in this memory.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`].
    pub fn ways_exact(&mut self, pizza: &Pizza, pieces: u8) -> Result<u64, Error> {
        check_pieces(pieces)?;
        let cuts = usize::from(pieces - 1);
        self.below.clear();
        let sized = self.below.resize_default(pizza.columns.into());
        debug_assert!(sized.is_ok(), "no pizza has more than `SIDE` columns");

        // For each column, the rests that are not in `below` yet, because a cut above them would
        // give away no apple. They differ only by empty rows on top, so their ways are equal.
        let mut waiting = [0_u8; SIDE];
        let mut ways: Ways = [0; MAX_CUTS + 1];
        // The columns with an apple in this row or a lower one.
        let mut apples = 0_u64;
        let mut rows = pizza.masks();
        while let [higher @ .., row] = rows {
            rows = higher;
            apples |= row;
            let cuttable = higher.last().map_or(0, |&above| width(above).into());
            let mut right: Sums = [0; MAX_CUTS];
            // Rests with no apple have no ways, and are skipped.
            let columns = self.below.iter_mut().zip(&mut waiting).enumerate();
            // The top bit is the column in hand.
            let mut ahead = apples.wrapping_shl(apples.leading_zeros());
            for (column, (below, waiting)) in columns.take(width(apples).into()).rev() {
                if ahead >> 63 == 1 {
                    combine(&mut ways, below, &mut right, cuts);
                } else {
                    // An empty column on the left changes no ways.
                    add(&mut right, &ways, cuts);
                }
                ahead <<= 1;
                *waiting += 1;
                if column < cuttable {
                    for _ in 0..core::mem::take(waiting) {
                        add(below, &ways, cuts);
                    }
                }
            }
        }
        Ok(ways[cuts])
    }
}

/// Works out the `ways` of a rest whose first column has an apple, and adds them to `right`.
fn combine(ways: &mut Ways, below: &Sums, right: &mut Sums, cuts: usize) {
    let [uncut, cut @ ..] = ways;
    *uncut = 1;
    let mut one_cut_fewer = 1;
    for ((ways, below), right) in cut.iter_mut().zip(below).zip(right).take(cuts) {
        *ways = below + *right;
        *right += one_cut_fewer;
        one_cut_fewer = *ways;
    }
}

fn add(sums: &mut Sums, ways: &Ways, cuts: usize) {
    for (sum, ways) in sums.iter_mut().zip(ways).take(cuts) {
        *sum += ways;
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Counter {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Counter {{ .. }}");
    }
}

//! The running sums of the sweep, and what a row of rests does to them.
//!
//! There is a sum for each number of cuts, and none ever carries. Those for 0 and 1 cut share a
//! `u32`, and the next three have one each. The ways to make five cuts are then split in two, and
//! each part goes on by itself:
//!
//! ```text
//!                               ┌ 5 → 6 → 7   low
//! 1 way → (0 → 1) → 2 → 3 → 4 ──┤
//!         few                   └ 5 → 6 → 7   high
//! ```
//!
//! A row goes through the stages `few`, `low` and `high` in turn, since the row's own sums for one
//! stage fit in registers.

use core::hint::black_box;

use super::{MAX_CUTS, SIDE};

/// How many sums share a word, how many `few` has in all, and how many are split.
const SHARED: usize = 2;
const FEW: usize = SHARED + 3;
const SPLIT: usize = 3;
const LOW_BITS: u32 = 12;

const _: () = {
    // The first cut is counted apart, and needs no sum.
    assert!(1 + FEW + SPLIT == MAX_CUTS);
    // The two sums of a rest add up to its ways to make one more cut, so those bound them.
    assert!(most_ways(SHARED) <= u16::MAX as u64);
    assert!(most_ways(FEW) <= u32::MAX as u64);
    assert!(most_ways(SPLIT) << LOW_BITS <= u32::MAX as u64);
    assert!(most_ways(FEW + SPLIT) >> LOW_BITS <= u32::MAX as u64);
};

/// An extra apple never takes a way away, so a full pizza has the most. There, a plan chooses its
/// horizontal lines, its vertical lines and which of its cuts are which.
const fn most_ways(cuts: usize) -> u64 {
    let (mut ways, mut horizontal) = (0, 0);
    while horizontal <= cuts {
        let lines = choose(SIDE - 1, horizontal) * choose(SIDE - 1, cuts - horizontal);
        ways += lines * choose(cuts, horizontal);
        horizontal += 1;
    }
    ways
}

const fn choose(from: usize, count: usize) -> u64 {
    let (mut choices, mut chosen) = (1, 0);
    while chosen < count {
        choices = choices * (from - chosen) as u64 / (chosen + 1) as u64;
        chosen += 1;
    }
    choices
}

/// For each number of cuts from 0, the ways to make them, summed over some rests.
#[derive(Clone, Default)]
pub(super) struct Sums {
    few: [u32; 4],
    low: [u32; SPLIT],
    high: [u32; SPLIT],
}

impl Sums {
    fn get(&self, cuts: usize) -> u64 {
        let word = |sums: &[u32], index| sums.get(index).map_or(0, |&sum| u64::from(sum));
        let [shared, whole @ ..] = &self.few;
        match cuts {
            0 => (shared % (1 << u16::BITS)).into(),
            1 => (shared >> u16::BITS).into(),
            SHARED..FEW => word(whole, cuts - SHARED),
            FEW.. => word(&self.low, cuts - FEW) + (word(&self.high, cuts - FEW) << LOW_BITS),
        }
    }
}

/// The rest in hand in one column.
#[derive(Clone, Default)]
pub(super) struct Rest {
    /// Over the rests that a horizontal cut can leave.
    below: Sums,
    /// Its ways to make [`FEW`] cuts, which the first stage hands to the others.
    handed_on: u32,
    pub(super) joins: Joins,
    /// How many lower rests have yet to join `below`.
    pub(super) waiting: u8,
}

/// How many times a rest's ways are added to the sums of its column, and to those of its row.
#[derive(Clone, Copy, Default)]
pub(super) struct Joins {
    pub(super) below: u8,
    pub(super) right: u8,
}

impl Rest {
    /// Its ways to make `cuts`, before it is visited and if it has an apple.
    pub(super) fn ways(&self, right: &Sums, cuts: usize) -> u64 {
        (cuts.checked_sub(1)).map_or(1, |later| self.below.get(later) + right.get(later))
    }
}

/// From the right, works out each rest's ways for every number of cuts, and adds them to the sums.
pub(super) fn visit(rests: &mut [Rest], right: &mut Sums) {
    stage(rests, &mut right.few, |rest, [right_shared, right @ ..]| {
        let [shared, below @ ..] = &mut rest.below.few;
        let with_one_cut = (*shared + *right_shared) << u16::BITS;
        let ways = next(1 | with_one_cut, shared, right_shared, rest.joins) >> u16::BITS;
        rest.handed_on = next_three(ways, below, right, rest.joins);
    });
    stage(rests, &mut right.low, |rest, right| {
        let ways = rest.handed_on % (1 << LOW_BITS);
        next_three(ways, &mut rest.below.low, right, rest.joins);
    });
    stage(rests, &mut right.high, |rest, right| {
        let ways = rest.handed_on >> LOW_BITS;
        next_three(ways, &mut rest.below.high, right, rest.joins);
    });
}

// Out of line, the loop has the registers to itself.
#[inline(never)]
fn stage<T: Copy>(rests: &mut [Rest], right: &mut T, visit: impl Fn(&mut Rest, &mut T)) {
    let mut in_registers = *right;
    for rest in rests.iter_mut().rev() {
        visit(rest, &mut in_registers);
        keep_rolled();
    }
    *right = in_registers;
}

/// Keeps a loop from being unrolled. That costs flash, and on a Cortex-M0 it links a division.
#[inline(always)]
pub(super) fn keep_rolled() {
    black_box(());
}

/// [`next`], three times. With no loop, it is as quick at every opt-level.
#[inline(always)]
fn next_three(ways: u32, below: &mut [u32; 3], right: &mut [u32; 3], joins: Joins) -> u32 {
    let ways = next(ways, &mut below[0], &mut right[0], joins);
    let ways = next(ways, &mut below[1], &mut right[1], joins);
    next(ways, &mut below[2], &mut right[2], joins)
}

/// Adds the `ways` to make some cuts to their two sums, and gives the ways to make one more.
#[inline(always)]
fn next(ways: u32, below: &mut u32, right: &mut u32, joins: Joins) -> u32 {
    let with_one_more_cut = *below + *right;
    *below += ways * u32::from(joins.below);
    *right += ways * u32::from(joins.right);
    with_one_more_cut
}

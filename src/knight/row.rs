//! One row of a move: where nearly all the time goes.

use core::cell::Cell;
use core::hint::black_box;

use super::board::{REACH, SPAN, WIDTH};

/// The old words within [`REACH`] of a square.
type Around = [Cell<u64>; REACH + 1];

/// Works out a new square from each [`SPAN`] of `words`.
///
/// A move `DOWN` keeps the sums of eight as they are, and the move back up divides for both. That
/// one returns its upper words ORed together: enough to tell how long the longest fraction is.
///
/// The moves into a square come in pairs, from above and from below in one column. Each pair serves
/// two squares of the row, so a square takes five additions for seven.
// Out of line, the loop has the registers to itself.
#[inline(never)]
pub(super) fn make_row<const DOWN: bool>(mut words: &[Cell<u64>]) -> u32 {
    let Some((_, around)) = first_square::<DOWN>(words) else {
        return 0;
    };
    let mut left = pair::<1, -2>(around) + pair::<2, -1>(around);
    let mut middle = pair::<1, 0>(around);
    let mut upper_words = 0;
    while let (Some((square, around)), [_, later @ ..]) = (first_square::<DOWN>(words), words) {
        let near_right = pair::<2, 1>(around);
        let far_right = pair::<1, 2>(around);
        let sum = left + near_right + far_right;
        if DOWN {
            square.set(sum);
        } else {
            square.set(sum / 64);
            upper_words |= ((sum / 64) >> u32::BITS) as u32;
        }
        // The next square is two columns on.
        (left, middle, words) = (middle + near_right, far_right, later);
        keep_rolled();
    }
    upper_words
}

/// Keeps a loop from being unrolled. Over so few squares, that costs both flash and instructions.
#[inline(always)]
pub(super) fn keep_rolled() {
    black_box(());
}

/// The first new square in `words`, and the old ones around it.
#[inline(always)]
fn first_square<const DOWN: bool>(words: &[Cell<u64>]) -> Option<(&Cell<u64>, &Around)> {
    let span @ [first, .., last] = words.first_chunk::<SPAN>()?;
    Some(if DOWN {
        (last, span.first_chunk()?)
    } else {
        (first, span.last_chunk()?)
    })
}

/// The sum of the two squares that are `ROWS` up and down, and `COLUMNS` to the right.
#[inline(always)]
fn pair<const ROWS: usize, const COLUMNS: isize>(around: &Around) -> u64 {
    let below = &around[const { (REACH + ROWS * WIDTH).wrapping_add_signed(COLUMNS) / 2 }];
    let above = &around[const { (REACH - ROWS * WIDTH).wrapping_add_signed(COLUMNS) / 2 }];
    below.get() + above.get()
}

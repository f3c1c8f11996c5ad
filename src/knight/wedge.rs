//! The part of a board that is enough where chances are as symmetric as the board itself.
//!
//! Both diagonals mirror a square onto one of its own colour, so the wedge above them is enough. On
//! a board of odd size the middle column does too, and the left half of the wedge is enough.
//!
//! ```text
//! # # # # # # # #    # # # # m m .
//! d # # # # # # a    d # # # m m .    #  worked out
//! d d # # # # a a    d d # # m a .    m  mirrored in the middle column
//! d d d # # a a a    d d d # a a .    d  mirrored in the diagonal
//! . d d d a a a .    . d d a a a .    a  mirrored in the other diagonal
//! . . d a a a . .    . . a a a . .    .  never read
//! ```

use core::cell::Cell;
use core::ops::Range;

use super::MAX_SIZE;
use super::board::{Board, Part, WIDTH};
use super::row::keep_rolled;

/// How many words on another square is.
const DOWN_LEFT: usize = WIDTH / 2;
const DOWN_RIGHT: usize = DOWN_LEFT + 1;
const TWO_DOWN: usize = WIDTH;

#[derive(Clone, Copy)]
pub(super) struct Wedge {
    pub(super) size: usize,
}

impl Wedge {
    pub(super) const MAX_ROWS: usize = (MAX_SIZE as usize).div_ceil(2);

    fn is_halved(self) -> bool {
        self.size % 2 == 1
    }
}

impl Part for Wedge {
    const SETTLES_IN: u16 = 272;

    fn rows(self) -> usize {
        self.size.div_ceil(2)
    }

    fn columns(self, row: usize) -> Range<usize> {
        row..if self.is_halved() {
            self.rows()
        } else {
            self.size - row
        }
    }

    /// Near the tip, a mirror copies what the ones before it have set, so their order matters.
    fn surround(self, board: Board<'_>) {
        let (middle, last_row) = (self.size / 2, self.rows() + 1);
        let mut first_row = 1;
        if self.is_halved() {
            mirror_middle(board, middle);
            // Above the tip, nothing reaches the other diagonal.
            first_row = middle.max(2) - 1;
        }
        mirror_diagonal::<DOWN_RIGHT, DOWN_LEFT>(board, board.place(1, 1), last_row);
        let first = board.place(first_row, self.size - 1) - first_row;
        mirror_diagonal::<DOWN_LEFT, DOWN_RIGHT>(board, first, last_row + 1 - first_row);
    }
}

/// Sets the two columns right of the `middle` one, above the middle row.
fn mirror_middle(board: Board<'_>, middle: usize) {
    // Start two columns left of it, in the top row or else in the border above.
    let top = board.place(0, middle) - 2;
    let words = board.words_at(top - top % 2 * WIDTH);
    slide::<TWO_DOWN, TWO_DOWN>(words, middle / 2 + 1, |words| {
        words[2].set(words[0].get());
        words[DOWN_RIGHT + 1].set(words[DOWN_RIGHT].get());
    });
}

/// Sets the squares up to three under a diagonal, in so many `rows` from its place `first`.
///
/// The square that is `n` beside the diagonal mirrors the one that is `n` above it.
fn mirror_diagonal<const ALONG: usize, const ACROSS: usize>(
    board: Board<'_>,
    first: usize,
    rows: usize,
) {
    if first.is_multiple_of(2) {
        let two_above = board.words_at(first - 2 * WIDTH);
        slide::<ALONG, { 2 * DOWN_RIGHT + 1 }>(two_above, rows, |words| {
            words[const { 2 * ACROSS }].set(words[0].get());
        });
    } else {
        let three_above = board.words_at(first - 3 * WIDTH);
        slide::<ALONG, { 3 * DOWN_RIGHT + 1 }>(three_above, rows, |words| {
            words[const { 3 * ACROSS }].set(words[0].get());
            words[const { TWO_DOWN + ACROSS }].set(words[TWO_DOWN].get());
        });
    }
}

/// Visits `count` windows of `LENGTH` words, each `STEP` after the one before.
#[inline(always)]
fn slide<const STEP: usize, const LENGTH: usize>(
    words: &[Cell<u64>],
    count: usize,
    visit: impl Fn(&[Cell<u64>; LENGTH]),
) {
    let end = count * STEP + const { LENGTH - STEP };
    let mut words = words.get(..end).unwrap_or_default();
    while let Some(window) = words.first_chunk() {
        visit(window);
        words = words.get(STEP..).unwrap_or_default();
        keep_rolled();
    }
}

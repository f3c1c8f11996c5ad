//! The squares of one colour, and a move from them to those of the other.
//!
//! Memory is a chequered sheet, [`WIDTH`] places wide, of which only the even places exist: place
//! `p` is word `p / 2`. The board lies on it so that the colour in hand falls on those. A 4×4 board:
//!
//! ```text
//!  colour 0           colour 1
//! 0 . 0 . 0 . 0 .    ? . ? . ? . ? .
//! . 0 . 0 . 0 . 0    . ? . ? . ? . ?
//! 0 . # . # . 0 .    0 . ? . ? . 0 .
//! . 0 . # . # . 0    . 0 . 0 . 0 . 0    #  a square
//! 0 . # . # . 0 .    0 . 0 . 0 . 0 .    0  off the board
//! . 0 . # . # . 0    . 0 . # . # . 0    ?  never read
//! 0 . 0 . 0 . 0 .    0 . # . # . 0 .    .  does not exist
//! . 0 . 0 . 0 . 0    . 0 . # . # . 0
//! ? . ? . ? . ? .    0 . # . # . 0 .
//! . ? . ? . ? . ?    . 0 . 0 . 0 . 0
//! ? . ? . ? . ? .    0 . 0 . 0 . 0 .
//! ```
//!
//! A new row needs the old ones up to two rows away, so it can overwrite the old one that is three
//! away. The board thus slides three rows down with one move, and back up with the next.

use core::cell::Cell;
use core::ops::Range;

use super::MAX_SIZE;
use super::row::make_row;

/// As wide as a move is long.
pub(super) const BORDER: usize = 2;
const SLIDE: usize = BORDER + 1;
/// The border at the start of a row also ends the row before.
pub(super) const WIDTH: usize = BORDER + MAX_SIZE as usize;

// So that the even places are chequered, and a slide changes the colour on them.
const _: () = assert!(WIDTH % 2 == 1 && SLIDE % 2 == 1);

/// How many places a move goes at most, forwards or backwards.
pub(super) const REACH: usize = 2 * WIDTH + 1;

/// How many words reach from a new square to the furthest old one that it is made from.
pub(super) const SPAN: usize = (SLIDE * WIDTH + REACH) / 2 + 1;

/// How many words a sheet needs for so many rows of a board.
pub(super) const fn words(rows: usize) -> usize {
    ((BORDER + rows + BORDER + SLIDE) * WIDTH + BORDER).div_ceil(2)
}

/// The part of a board that is worked out.
pub(super) trait Part: Copy {
    /// After how many moves its chances only shrink, on any board. `docs/knight.md` derives it.
    const SETTLES_IN: u16;

    /// How many rows it has, from the top.
    fn rows(self) -> usize;

    /// The columns that it has in a row.
    fn columns(self, row: usize) -> Range<usize>;

    /// Sets the squares beside and under it that are a move away.
    fn surround(self, board: Board<'_>);
}

/// A board as it lies on a sheet. Its squares are cells, because a move reads and writes one sheet.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    sheet: &'a [Cell<u64>],
    colour: usize,
}

impl<'a> Board<'a> {
    pub(super) fn new(sheet: &'a mut [u64], colour: usize) -> Self {
        let sheet = Cell::from_mut(sheet).as_slice_of_cells();
        Self { sheet, colour }
    }

    /// Where a square lies on the sheet. It exists if it has the colour in hand.
    pub(super) fn place(self, row: usize, column: usize) -> usize {
        place(self.colour, row, column)
    }

    /// The words from the first at or after a place.
    pub(super) fn words_at(self, place: usize) -> &'a [Cell<u64>] {
        self.sheet.get(next_word(place)..).unwrap_or_default()
    }

    /// Sets the [`BORDER`] rows from a place to 0.
    pub(super) fn clear_border(self, place: usize) {
        if let Some(border) = self.words_at(place).first_chunk::<{ BORDER * WIDTH / 2 }>() {
            for word in border {
                word.set(0);
            }
        }
    }

    /// Visits the squares in `part` that have the colour in hand.
    // This is seldom needed, so all callers share one copy.
    #[inline(never)]
    pub(super) fn for_each(self, part: impl Part, visit: &mut dyn FnMut(&Cell<u64>)) {
        for row in 0..part.rows() {
            let words = words_of(part.columns(row), self.place(row, 0));
            self.sheet
                .get(words)
                .unwrap_or_default()
                .iter()
                .for_each(&mut *visit);
        }
    }

    /// Moves from colour 0 to 1. Each new square in `part` is the sum of the eight a move away.
    pub(super) fn move_down(self, part: impl Part) {
        // The row that leads the slide goes first.
        for row in (0..part.rows()).rev() {
            self.make_row::<true>(part.columns(row), place(0, row, 0) - REACH);
        }
        self.clear_border(place(1, 0, 0) - BORDER * WIDTH);
    }

    /// Moves from colour 1 to 0. Each new square is that sum ÷ 64. Returns their upper words, ORed.
    pub(super) fn move_up(self, part: impl Part) -> u32 {
        (0..part.rows()).fold(0, |upper_words, row| {
            upper_words | self.make_row::<false>(part.columns(row), place(0, row, 0))
        })
    }

    /// `origin` is the place where the span of a square in column 0 would start.
    #[inline(always)]
    fn make_row<const DOWN: bool>(self, columns: Range<usize>, origin: usize) -> u32 {
        let Range { start, end } = words_of(columns, origin);
        (self.sheet.get(start..end + SPAN - 1)).map_or(0, make_row::<DOWN>)
    }
}

/// Where a square lies on the sheet while `colour` is in hand.
pub(super) const fn place(colour: usize, row: usize, column: usize) -> usize {
    (BORDER + colour * SLIDE + row) * WIDTH + BORDER + column
}

/// The words of some columns, in a row that has column 0 at `origin`.
const fn words_of(columns: Range<usize>, origin: usize) -> Range<usize> {
    next_word(origin + columns.start)..next_word(origin + columns.end)
}

/// The first word at or after a place.
#[expect(clippy::manual_div_ceil, reason = "that takes more instructions")]
const fn next_word(place: usize) -> usize {
    (place + 1) / 2
}

//! A board whose chances are as symmetric as the board itself.
//!
//! Only its top left quarter is stored, and only the lower triangle of that is worked out. A border
//! holds the other squares that are a move away from the triangle:
//!
//! ```text
//! . 0 0 0 . . .    (a 5×5 or 6×6 board)
//! 0 0 0 0 0 . .
//! 0 0 # t t m .    0  off the board
//! 0 0 # # t m m    #  worked out
//! 0 0 # # # m m    t  mirrored in the diagonal
//! 0 0 m m m m m    m  mirrored in the middle of the board
//! . 0 m m m m .    .  never read
//! ```
//!
//! A new row needs the old ones up to two rows away, so it can overwrite the old one that is three
//! away. The whole picture thus moves three rows down with one move, and back up with the next.

use heapless::Vec;

use super::stepper::{Board, CERTAIN, Move};
use super::{Knight, MAX_SIZE};

/// As wide as a move is long.
const BORDER: usize = 2;
/// How many rows the picture moves up or down.
const SLIDE: usize = BORDER + 1;
const MAX_HALF: usize = (MAX_SIZE as usize).div_ceil(2);
const SIDE: usize = BORDER + MAX_HALF + BORDER;
/// A new row and the five old ones that it is made from, which lie next to it.
const SPAN: usize = SLIDE + BORDER + 1;

type Row = [u64; SIDE];
type Picture = [Row; SIDE];
/// A row with the two above it and the two below.
type Around = [Row; 2 * BORDER + 1];

#[derive(Clone)]
pub(super) struct Quarter {
    /// The picture is at the top while an even number of moves is left, and else at the bottom.
    rows: Vec<Row, { SIDE + SLIDE }>,
    knight: Knight,
}

impl Quarter {
    pub(super) const fn new() -> Self {
        Self {
            rows: Vec::new(),
            knight: Knight::NOWHERE,
        }
    }

    pub(super) fn is_loaded(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Starts with no moves, which a knight survives from every square.
    pub(super) fn load(&mut self, knight: Knight) {
        self.knight = knight;
        self.rows.clear();
        let sized = self.rows.resize_default(SIDE + SLIDE);
        debug_assert!(sized.is_ok(), "that is the capacity");
        for row in &mut self.rows {
            row[BORDER..].fill(CERTAIN);
        }
    }

    /// The fraction where the knight starts, once no move is left.
    pub(super) fn at_start(&self) -> u64 {
        let knight = self.knight;
        let place = |line: u8| BORDER + usize::from(line.min(knight.size() - 1 - line));
        let (down, across) = (place(knight.row()), place(knight.column()));
        let row = self.rows.get(down.max(across));
        let fraction = row.and_then(|row| row.get(down.min(across)));
        debug_assert!(fraction.is_some(), "a loaded knight stands on its board");
        fraction.map_or(0, |&fraction| fraction)
    }

    /// How many rows the triangle has.
    fn half(&self) -> usize {
        usize::from(self.knight.size()).div_ceil(2).min(MAX_HALF)
    }
}

impl Board for Quarter {
    fn make(&mut self, next: &mut Move, moves_left: u16) {
        let half = self.half();
        let Some(rows) = self.rows.first_chunk_mut::<{ SIDE + SLIDE }>() else {
            return;
        };
        let size = usize::from(self.knight.size());
        let colour = self.knight.colour_after(moves_left);
        let mut make_row = |row: usize, old: &Around, new: &mut Row| {
            if size % 2 == 0 {
                make_squares::<1>(next, old, new, row);
            } else {
                // With a middle row, every mirror keeps a square's colour, so the knight's colour
                // at this move is all that matters. The diagonal has colour 0.
                make_squares::<2>(next, old, new, row.wrapping_sub(colour));
            }
        };

        if moves_left.is_multiple_of(2) {
            let [_, _, _, picture @ ..] = rows;
            mirror(picture, size);
            for row in 0..half {
                if let Some([new, old @ ..]) = rows[BORDER + row..].first_chunk_mut::<SPAN>() {
                    make_row(row, old, new);
                }
            }
        } else {
            let [picture @ .., _, _, _] = rows;
            mirror(picture, size);
            for row in (0..half).rev() {
                if let Some([old @ .., new]) = rows[row..].first_chunk_mut::<SPAN>() {
                    make_row(row, old, new);
                }
            }
        }
    }

    fn fractions(&mut self) -> &mut [u64] {
        let used = (SLIDE + BORDER + self.half()).min(self.rows.len());
        self.rows[..used].as_flattened_mut()
    }
}

/// Fills in the picture around its triangle.
#[inline(never)]
fn mirror(picture: &mut Picture, size: usize) {
    let end = BORDER + size.div_ceil(2).min(MAX_HALF);
    // A move crosses the diagonal by up to three squares. The zeros on the left go to the top, too.
    let mut row = end - 2;
    while row <= MAX_HALF {
        for distance in 1..4 {
            picture[row][row + distance] = picture[row + distance][row];
        }
        row = row.wrapping_sub(1);
    }
    // A middle row or column is its own mirror image, so the one before it is the first to copy.
    let inner = BORDER - 1 + (size / 2).min(MAX_HALF);
    for distance in 1..4 {
        let row = &mut picture[end.saturating_sub(distance)];
        (row[end], row[end + 1]) = (row[inner], row[inner - 1]);
    }
    #[expect(clippy::needless_range_loop, reason = "it indexes columns, not rows")]
    for column in BORDER..end + BORDER {
        picture[end][column] = picture[inner][column];
        picture[end + 1][column] = picture[inner - 1][column];
    }
}

/// Works out every `STRIDE`th square of a row, from `column` down to the edge of the board.
// Out of line, the loop has the registers to itself. Counting down past 0, here and in `mirror`,
// keeps the compiler from unrolling it, which would cost both flash and instructions.
#[inline(never)]
fn make_squares<const STRIDE: usize>(
    next: &mut Move,
    old: &Around,
    new: &mut Row,
    mut column: usize,
) {
    while column < MAX_HALF {
        let at = |down: usize, across: usize| old[down][column + across];
        let above = at(0, 1) + at(0, 3) + at(1, 0) + at(1, 4);
        let below = at(3, 0) + at(3, 4) + at(4, 1) + at(4, 3);
        new[BORDER + column] = next.mean(above + below);
        column = column.wrapping_sub(STRIDE);
    }
}

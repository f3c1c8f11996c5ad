//! The landing map, stepped forwards in place.
//!
//! A square holds the chance that the knight is on it. A move reads the squares of one colour and
//! writes those of the other, so one board is enough.

use core::ops::Range;

use heapless::Vec;

use super::stepper::{Board, CERTAIN, Chance, Move, Stepper};
use super::{Knight, MAX_SIZE, Step};

const SIDE: usize = MAX_SIZE as usize;

/// Columns past the board's last stay 0.
type Row = [u64; SIDE];

/// Moves into a row come in pairs, from above and from below in the same column. Each column has
/// one pair of the right colour: one row away or two. Two zeros stand at either end.
type Pairs = [u64; BORDER + SIDE + BORDER];

const BORDER: usize = 2;

const OFF_BOARD: Row = [0; SIDE];

// What is left of 5.5 KiB is for the stack.
const _: () = assert!(size_of::<Landing>() <= 5632 - 512);

/// The chance that the knight stands on each square after its moves, in memory that the caller owns
/// and in slices of work.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::knight::{Knight, Landing, Step};
///
/// let mut landing = Landing::new();
/// landing.load(&Knight::new(3, 0, 0)?, 2);
/// while landing.step(10) == Step::Pending {
///     // Feed the watchdog.
/// }
/// assert_eq!(landing.chance(0, 0), Some(0.03125));
/// assert_eq!(landing.chance(1, 1), Some(0.0));
/// assert_eq!(landing.chance(3, 0), None);
/// # Ok::<(), pocketgrid::knight::Error>(())
/// ```
#[derive(Clone)]
pub struct Landing {
    map: Map,
    stepper: Stepper,
}

impl Landing {
    /// A map with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            map: Map {
                rows: Vec::new(),
                final_colour: 0,
            },
            stepper: Stepper::new(0),
        }
    }

    /// Starts on `moves` moves of `knight`, and forgets any earlier map.
    pub fn load(&mut self, knight: &Knight, moves: u16) {
        self.map.load(*knight, moves);
        self.stepper = Stepper::new(moves);
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is one move, and takes fewer than 50,000 Cortex-M4 instructions. How the work is
    /// sliced does not change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        self.stepper.step(&mut self.map, budget)
    }

    /// The chance that the knight ends on a square: exactly 0 if it cannot, and within a relative
    /// 10⁻⁹ for as long as it is a normal `f64`.
    ///
    /// `None` until a loaded map is done, and for a square off the board.
    #[must_use]
    pub fn chance(&self, row: u8, column: u8) -> Option<f64> {
        let target = Knight::new(self.map.rows.len() as u8, row, column).ok()?;
        (self.stepper.is_done()).then(|| self.chance_at(target).to_f64())
    }

    pub(super) fn chance_at(&self, target: Knight) -> Chance {
        self.stepper.chance(self.map.at(target))
    }
}

#[derive(Clone)]
struct Map {
    rows: Vec<Row, SIDE>,
    /// The colour of the squares that the last move ends on. The others then hold stale fractions.
    final_colour: usize,
}

impl Map {
    fn load(&mut self, knight: Knight, moves: u16) {
        self.rows.clear();
        let sized = self.rows.resize_default(knight.size().into());
        debug_assert!(sized.is_ok(), "no board has more than `SIDE` rows");
        let row = self.rows.get_mut(usize::from(knight.row()));
        if let Some(start) = row.and_then(|row| row.get_mut(usize::from(knight.column()))) {
            *start = CERTAIN;
        }
        self.final_colour = knight.colour_after(moves);
    }

    fn at(&self, target: Knight) -> u64 {
        let row = self.rows.get(usize::from(target.row()));
        match row.and_then(|row| row.get(usize::from(target.column()))) {
            Some(&fraction) if target.colour_after(0) == self.final_colour => fraction,
            _ => 0,
        }
    }
}

impl Board for Map {
    fn make(&mut self, next: &mut Move, moves_left: u16) {
        let mut rows = self.rows.as_mut_slice();
        let size = rows.len();
        let mut pairs = [0; BORDER + SIDE + BORDER];
        let (mut far_above, mut above) = (&OFF_BOARD, &OFF_BOARD);
        // The first column of the colour that this move ends on.
        let mut first = (self.final_colour + usize::from(moves_left)) % 2;
        while let [row, lower @ ..] = rows {
            let below = |index| lower.get(index).unwrap_or(&OFF_BOARD);
            add_rows(&mut pairs, above, below(0), first..size);
            add_rows(&mut pairs, far_above, below(1), 1 - first..size);
            add_pairs(next, row, &pairs, first..size);
            (far_above, above, rows) = (above, row, lower);
            first = 1 - first;
        }
    }

    fn fractions(&mut self) -> &mut [u64] {
        self.rows.as_flattened_mut()
    }
}

/// Sets every other one of `columns`. Out of line, this loop and the next have the registers to
/// themselves.
#[inline(never)]
fn add_rows(pairs: &mut Pairs, upper: &Row, lower: &Row, columns: Range<usize>) {
    let mut column = columns.start;
    while column < columns.end.min(SIDE) {
        pairs[BORDER + column] = upper[column] + lower[column];
        column += 2;
    }
}

/// Sets every other one of `columns`, from the two pairs on either side of it.
#[inline(never)]
fn add_pairs(next: &mut Move, row: &mut Row, pairs: &Pairs, columns: Range<usize>) {
    let mut column = columns.start;
    while column < columns.end.min(SIDE) {
        let around = &pairs[column..];
        row[column] = next.mean(around[0] + around[1] + around[3] + around[4]);
        column += 2;
    }
}

impl Default for Landing {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Landing);

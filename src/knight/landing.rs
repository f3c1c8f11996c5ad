//! The landing map, stepped forwards in place.
//!
//! A square counts the paths from the start that end on it. A move reads the squares of one colour
//! and writes those of the other, so one board is enough.

use core::fmt;

use heapless::Vec;

use super::stepper::{Chance, Move, Stepper};
use super::{Knight, MAX_SIZE, Step};

const SIDE: usize = MAX_SIZE as usize;

/// Columns past the board's last stay 0.
type Row = [u64; SIDE];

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
    rows: Vec<Row, SIDE>,
    /// The colour of the squares that the last move ends on. The others hold stale counts.
    final_colour: usize,
    stepper: Stepper,
}

impl Landing {
    /// A map with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            rows: Vec::new(),
            final_colour: 0,
            stepper: Stepper::new(0),
        }
    }

    /// Starts on `moves` moves of `knight`, and forgets any earlier map.
    pub fn load(&mut self, knight: &Knight, moves: u16) {
        self.rows.clear();
        let sized = self.rows.resize_default(knight.size().into());
        debug_assert!(sized.is_ok(), "no board has more than `SIDE` rows");
        let row = self.rows.get_mut(usize::from(knight.row()));
        if let Some(start) = row.and_then(|row| row.get_mut(usize::from(knight.column()))) {
            *start = 1;
        }
        self.final_colour = knight.colour_after(moves);
        self.stepper = Stepper::new(moves);
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is one move, and takes fewer than 50,000 Cortex-M4 instructions. How the work is
    /// sliced does not change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        self.stepper.step(budget, |next, moves_left| {
            let colour = self.final_colour + usize::from(moves_left);
            make(next, &mut self.rows, colour % 2);
        })
    }

    /// The chance that the knight ends on a square: exactly 0 if it cannot, and within a relative
    /// 10⁻⁹ for as long as it is a normal `f64`.
    ///
    /// `None` until a loaded map is done, and for a square off the board.
    #[must_use]
    pub fn chance(&self, row: u8, column: u8) -> Option<f64> {
        let target = Knight::new(self.rows.len() as u8, row, column).ok()?;
        (self.stepper.is_done()).then(|| self.chance_at(target).to_f64())
    }

    pub(super) fn chance_at(&self, target: Knight) -> Chance {
        let row = self.rows.get(usize::from(target.row()));
        let count = match row.and_then(|row| row.get(usize::from(target.column()))) {
            Some(&count) if target.colour_after(0) == self.final_colour => count,
            _ => 0,
        };
        self.stepper.chance(count)
    }
}

/// Works out the squares of `colour` from the others.
fn make(next: &mut Move, mut rows: &mut [Row], colour: usize) {
    let size = rows.len().min(SIDE);
    let (mut far_above, mut above) = (&OFF_BOARD, &OFF_BOARD);
    let mut first = colour;
    while let [row, lower @ ..] = rows {
        let below = |index| lower.get(index).unwrap_or(&OFF_BOARD);
        let around = [far_above, above, below(0), below(1)];
        let mut column = first;
        while column < size {
            row[column] = next.count(around, column);
            column += 2;
        }
        (far_above, above, rows) = (above, row, lower);
        first ^= 1;
    }
}

impl Default for Landing {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Landing").finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Landing {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Landing {{ .. }}");
    }
}

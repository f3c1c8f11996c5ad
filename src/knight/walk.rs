//! Survival, stepped backwards over an eighth of the board.
//!
//! A square counts the paths from it that stay on the board. Those counts are as symmetric as the
//! board, so only its top left quarter is stored, and only the lower triangle of that worked out:
//!
//! ```text
//! 0 0 0 0 0 0 0    0  off the board
//! 0 0 0 0 0 0 0    #  worked out
//! 0 0 # t t m m    t  mirrored in the diagonal
//! 0 0 # # t m m    m  mirrored in the middle of the board
//! 0 0 # # # m m
//! 0 0 m m m m m    (a 5×5 or 6×6 board)
//! 0 0 m m m m m
//! ```

use core::fmt;

use heapless::Vec;

use super::stepper::{Chance, Move, Stepper};
use super::{Knight, MAX_SIZE, Step};

/// How far a move goes, and so how many rows and columns surround the quarter.
const BORDER: usize = 2;
const MAX_HALF: usize = (MAX_SIZE as usize).div_ceil(2);
const SIDE: usize = MAX_HALF + 2 * BORDER;
const TRIANGLE: usize = MAX_HALF * (MAX_HALF + 1) / 2;

// With the 768 bytes that stepping may take of the stack, a walk stays within 4 KiB.
const _: () = assert!(size_of::<Walk>() <= 4096 - 768);

/// [`Knight::survival`] and [`Knight::ln_survival`], in memory that the caller owns and in slices
/// of work.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::knight::{Knight, Step, Walk};
///
/// let mut walk = Walk::new();
/// walk.load(&Knight::new(3, 0, 0)?, 100);
/// while walk.step(10) == Step::Pending {
///     // Feed the watchdog.
/// }
/// assert_eq!(walk.survival(), Some(6.223015277861142e-61));
/// # Ok::<(), pocketgrid::knight::Error>(())
/// ```
#[derive(Clone)]
pub struct Walk {
    quarter: Quarter,
    stepper: Stepper,
}

impl Walk {
    /// A walk with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            quarter: Quarter {
                knight: Knight::NOWHERE,
                counts: [[0; SIDE]; SIDE],
                next: Vec::new(),
            },
            stepper: Stepper::new(0),
        }
    }

    /// Starts on `moves` moves of `knight`, and forgets any earlier walk.
    pub fn load(&mut self, knight: &Knight, moves: u16) {
        self.quarter.load(*knight);
        self.stepper = Stepper::new(moves);
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is one move, and takes fewer than 50,000 Cortex-M4 instructions. How the work is
    /// sliced does not change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        (self.stepper).step(budget, |next, moves_left| {
            self.quarter.make(next, moves_left)
        })
    }

    /// [`Knight::survival`], or `None` until a loaded walk is done.
    #[must_use]
    pub fn survival(&self) -> Option<f64> {
        self.has_result().then(|| self.chance().to_f64())
    }

    /// [`Knight::ln_survival`], or `None` until a loaded walk is done.
    #[must_use]
    pub fn ln_survival(&self) -> Option<f64> {
        self.has_result().then(|| self.chance().ln())
    }

    fn has_result(&self) -> bool {
        self.quarter.knight != Knight::NOWHERE && self.stepper.is_done()
    }

    pub(super) fn chance(&self) -> Chance {
        self.stepper.chance(self.quarter.at_start())
    }
}

#[derive(Clone)]
struct Quarter {
    knight: Knight,
    counts: [[u64; SIDE]; SIDE],
    /// The triangle's new counts, which wait here until the old ones have all been read.
    next: Vec<u64, TRIANGLE>,
}

impl Quarter {
    fn size(&self) -> usize {
        self.knight.size().into()
    }

    /// Just past the quarter's last row and column in `counts`.
    fn end(&self) -> usize {
        BORDER + self.size().div_ceil(2).min(MAX_HALF)
    }

    fn load(&mut self, knight: Knight) {
        self.knight = knight;
        let end = self.end();
        self.counts.as_flattened_mut().fill(0);
        for row in &mut self.counts[BORDER..end] {
            row[BORDER..end].fill(1);
        }
        let sized = self.next.resize_default(TRIANGLE);
        debug_assert!(sized.is_ok());
    }

    fn make(&mut self, next: &mut Move, moves_left: u16) {
        self.mirror_middle();
        let end = self.end();
        // On a board of odd size the mirrors keep a square's colour, so only one colour matters.
        let odd = self.size() % 2;
        let colour = self.knight.colour_after(moves_left);
        let first = |row: usize| BORDER + ((row + colour) & odd);

        let mut slots = self.next.iter_mut();
        for row in BORDER..end {
            let c = &self.counts;
            let around = [&c[row - 2], &c[row - 1], &c[row + 1], &c[row + 2]];
            let mut column = first(row);
            while column <= row {
                let Some(slot) = slots.next() else { return };
                *slot = next.count(around, column);
                column += 1 + odd;
            }
        }
        let mut slots = self.next.iter();
        for row in BORDER..end {
            let mut column = first(row);
            while column <= row {
                let Some(&count) = slots.next() else { return };
                self.counts[row][column] = count;
                self.counts[column][row] = count;
                column += 1 + odd;
            }
        }
    }

    /// Fills in the squares past the middle of the board that the triangle is a move away from.
    fn mirror_middle(&mut self) {
        let end = self.end();
        let inner = end - 1 - self.size() % 2;
        for (to, from) in [(end, inner), (end + 1, inner.saturating_sub(1))] {
            for along in BORDER..end + 1 {
                let count = self.counts[from][along];
                self.counts[to][along] = count;
                self.counts[along][to] = count;
            }
        }
    }

    fn at_start(&self) -> u64 {
        let from_edge = |line: u8| {
            let line = line.min(self.knight.size() - 1 - line);
            BORDER + usize::from(line).min(MAX_HALF)
        };
        self.counts[from_edge(self.knight.row())][from_edge(self.knight.column())]
    }
}

impl Default for Walk {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Walk {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Walk {{ .. }}");
    }
}

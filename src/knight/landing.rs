//! The landing map, stepped forwards.
//!
//! A square holds the chance that the knight is on it.

use core::ops::Range;

use super::board::{Board, Part, words};
use super::chance::Chance;
use super::stepper::{CERTAIN, Stepper};
use super::{Knight, MAX_SIZE, Step};

// What is left of 4 KiB is for the stack.
const _: () = assert!(size_of::<Landing>() <= 4096 - 512);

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
    stepper: Stepper<{ words(MAX_SIZE as usize) }>,
    whole: Whole,
}

impl Landing {
    /// A map with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            stepper: Stepper::new(),
            whole: Whole { size: 0 },
        }
    }

    /// Starts on `moves` moves of `knight`, and forgets any earlier map.
    pub fn load(&mut self, knight: &Knight, moves: u16) {
        self.whole.size = knight.size();
        let board = self.stepper.load(self.whole, knight.colour_after(0), moves);
        let start = board.place(knight.row().into(), knight.column().into());
        if let [start, ..] = board.words_at(start) {
            start.set(CERTAIN);
        }
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is one move, and the longest walk is done after 513. How the work is sliced does not
    /// change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        self.stepper.step(self.whole, budget)
    }

    /// The chance that the knight ends on a square: exactly 0 if it cannot, and within a relative
    /// 10⁻⁹ for as long as it is a normal `f64`.
    ///
    /// `None` until a loaded map is done, and for a square off the board.
    #[must_use]
    pub fn chance(&self, row: u8, column: u8) -> Option<f64> {
        let target = Knight::new(self.whole.size, row, column).ok()?;
        (self.stepper.has_result()).then(|| self.chance_at(target).to_f64())
    }

    pub(super) fn chance_at(&self, target: Knight) -> Chance {
        self.stepper.chance(target.row(), target.column())
    }
}

/// Every square of a board.
#[derive(Clone, Copy)]
struct Whole {
    size: u8,
}

impl Part for Whole {
    const SETTLES_IN: u16 = 512;

    fn rows(self) -> usize {
        self.size.into()
    }

    fn columns(self, _: usize) -> Range<usize> {
        0..self.size.into()
    }

    fn surround(self, board: Board<'_>) {
        board.clear_border(board.place(self.rows(), 0));
    }
}

impl Default for Landing {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Landing);

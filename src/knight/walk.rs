//! Survival, stepped backwards.
//!
//! A square holds the chance to survive the moves so far from there. Those do not depend on where
//! the knight starts, so they keep the board's symmetries and an eighth of it is enough.

use super::board::words;
use super::chance::Chance;
use super::stepper::{CERTAIN, Stepper};
use super::wedge::Wedge;
use super::{Knight, Step};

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
    stepper: Stepper<{ words(Wedge::MAX_ROWS) }>,
    knight: Knight,
}

impl Walk {
    /// A walk with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            stepper: Stepper::new(),
            knight: Knight::NOWHERE,
        }
    }

    /// Starts on `moves` moves of `knight`, and forgets any earlier walk.
    pub fn load(&mut self, knight: &Knight, moves: u16) {
        // Mirror images of the start have the same chance, so take the one in the wedge.
        self.knight = knight.folded();
        let (wedge, colour) = (self.wedge(), self.knight.colour_after(moves));
        let board = self.stepper.load(wedge, colour, moves);
        // A knight survives no moves from every square.
        board.for_each(wedge, &mut |square| square.set(CERTAIN));
    }

    /// Does at most `budget` units of work.
    ///
    /// A unit is one move, and the longest walk is done after 273. How the work is sliced does not
    /// change the result.
    pub fn step(&mut self, budget: u32) -> Step {
        self.stepper.step(self.wedge(), budget)
    }

    /// [`Knight::survival`], or `None` until a loaded walk is done.
    #[must_use]
    pub fn survival(&self) -> Option<f64> {
        self.stepper.has_result().then(|| self.chance().to_f64())
    }

    /// [`Knight::ln_survival`], or `None` until a loaded walk is done.
    #[must_use]
    pub fn ln_survival(&self) -> Option<f64> {
        self.stepper.has_result().then(|| self.chance().ln())
    }

    pub(super) fn chance(&self) -> Chance {
        self.stepper.chance(self.knight.row(), self.knight.column())
    }

    fn wedge(&self) -> Wedge {
        Wedge {
            size: self.knight.size().into(),
        }
    }
}

impl Default for Walk {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Walk);

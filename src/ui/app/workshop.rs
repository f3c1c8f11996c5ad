//! A game makes a puzzle or seeks a hint, but never both at once, so the two share their memory.

use crate::sudoku::{Generator, Hinter, Tutor};

/// What seeks hints.
pub(super) trait Seeker {
    const NEW: Self;
}

impl Seeker for Hinter {
    const NEW: Self = Self::new();
}

impl Seeker for Tutor {
    const NEW: Self = Self::new();
}

/// Asking for the one that it does not hold gives a new one, in place of the other.
///
/// Only a constant of all zeros is built in place, with no copy on the stack or in flash. With an
/// explicit tag, a new generator is one. A new seeker is one in two steps: the tag, then `Some`.
#[derive(Clone)]
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to box it in")]
pub(super) enum Workshop<S> {
    Puzzles(Generator),
    Hints(Option<S>),
}

impl<S: Seeker> Workshop<S> {
    pub(super) const NEW: Self = Self::Puzzles(Generator::new());

    // Out of line, here and below, the callers share one copy.
    #[inline(never)]
    pub(super) fn generator(&mut self) -> &mut Generator {
        loop {
            match self {
                Self::Puzzles(generator) => return generator,
                Self::Hints(_) => *self = Self::NEW,
            }
        }
    }

    #[inline(never)]
    pub(super) fn seeker(&mut self) -> &mut S {
        loop {
            match self {
                Self::Hints(Some(seeker)) => return seeker,
                Self::Hints(seeker) => *seeker = const { Some(S::NEW) },
                Self::Puzzles(_) => *self = Self::Hints(None),
            }
        }
    }

    pub(super) const fn last_seeker(&self) -> Option<&S> {
        match self {
            Self::Hints(seeker) => seeker.as_ref(),
            Self::Puzzles(_) => None,
        }
    }
}

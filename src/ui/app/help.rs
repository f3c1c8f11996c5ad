//! The two kinds of help. Only the one that an app names is linked.

use super::workshop::Workshop;
use crate::sudoku::{
    Generator, Hint, Hinter, Lesson, Mistake, Position, Practice, Puzzle, Step, Symmetry,
    Technique, Tutor,
};

/// The help that an [`App`](super::App) gives: [`PlainHints`] or [`WithTutor`].
#[expect(private_bounds, reason = "no other type can give help")]
pub trait Help: Helper {}

pub(super) trait Helper: Clone {
    /// All zeros.
    const NEW: Self;
    const HAS_TUTOR: bool = false;

    /// It forgets any hint.
    fn generator(&mut self) -> &mut Generator;

    /// Starts to seek a hint, and forgets any puzzle that is being made.
    fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake>;

    /// Does one unit of work, and tells whether there is more.
    fn think(&mut self) -> bool;

    /// The hint that was found.
    fn hint(&self) -> Option<&Hint>;

    fn lesson(&self) -> Option<Lesson<'_>> {
        None
    }

    fn load_practice(&mut self, _: u64, _: Technique) {}

    /// Does one unit of work on the practice puzzle.
    fn practise(&mut self) -> Step<Puzzle> {
        Step::Done
    }
}

/// Hints for every puzzle up to hard. Beyond that, a hint may only reveal a digit.
#[derive(Clone)]
pub struct PlainHints(Workshop<Hinter>);

impl Help for PlainHints {}

impl Helper for PlainHints {
    const NEW: Self = Self(Workshop::NEW);

    fn generator(&mut self) -> &mut Generator {
        self.0.generator()
    }

    fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        self.0.seeker().load(puzzle, position)
    }

    fn think(&mut self) -> bool {
        matches!(self.0.seeker().step(1), Step::Pending)
    }

    fn hint(&self) -> Option<&Hint> {
        self.0.last_seeker()?.hint()
    }
}

/// Hints from the [`Tutor`], with chains link by link, and practice puzzles by technique.
#[derive(Clone)]
pub struct WithTutor {
    practice: Practice,
    workshop: Workshop<Tutor>,
}

impl Help for WithTutor {}

impl Helper for WithTutor {
    const NEW: Self = Self {
        practice: Practice::new(),
        workshop: Workshop::NEW,
    };
    const HAS_TUTOR: bool = true;

    fn generator(&mut self) -> &mut Generator {
        self.workshop.generator()
    }

    fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        self.workshop.seeker().load_position(puzzle, position)
    }

    fn think(&mut self) -> bool {
        matches!(self.workshop.seeker().step(1), Step::Pending)
    }

    fn hint(&self) -> Option<&Hint> {
        self.lesson().map(|lesson| lesson.hint())
    }

    fn lesson(&self) -> Option<Lesson<'_>> {
        self.workshop.last_seeker()?.lesson()
    }

    fn load_practice(&mut self, seed: u64, technique: Technique) {
        // The menu has only techniques that it accepts.
        _ = self.practice.load(seed, technique, Symmetry::HalfTurn);
    }

    fn practise(&mut self) -> Step<Puzzle> {
        if self.practice.is_digging() {
            self.practice.dig(self.workshop.generator());
            return Step::Pending;
        }
        self.practice.try_in(self.workshop.seeker())
    }
}

crate::format::opaque!(PlainHints);
crate::format::opaque!(WithTutor);

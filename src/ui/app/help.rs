//! The two kinds of help. Only the one that an app names is linked.

use crate::sudoku::{
    Candidates, Game, Generator, Hint, Hinter, Lesson, Marks, Practice, Puzzle, Step, Symmetry,
    Technique, Tutor,
};

/// The help that an [`App`](super::App) gives: [`PlainHints`] or [`WithTutor`].
#[expect(private_bounds, reason = "no other type can give help")]
pub trait Help: Helper {}

pub(super) trait Helper: Clone {
    /// All zeros.
    const NEW: Self;
    const HAS_TUTOR: bool = false;

    /// Starts to seek a hint, unless the player has made a mistake.
    fn load(&mut self, game: &Game, marks: Marks) -> bool;

    /// Does one unit of work, and tells whether there is more.
    fn think(&mut self) -> bool;

    /// The hint that was found, and the candidates that it was found among.
    fn hint(&self) -> Option<(&Hint, &Candidates)>;

    fn lesson(&self) -> Option<Lesson<'_>> {
        None
    }

    fn load_practice(&mut self, _: u64, _: Technique) {}

    /// Does one unit of work on the practice puzzle.
    fn practise(&mut self, _: &mut Generator) -> Step<Puzzle> {
        Step::Done
    }
}

/// Hints for every puzzle up to hard. Beyond that, a hint may only reveal a digit.
#[derive(Clone)]
pub struct PlainHints(Hinter);

impl Help for PlainHints {}

impl Helper for PlainHints {
    const NEW: Self = Self(Hinter::new());

    fn load(&mut self, game: &Game, marks: Marks) -> bool {
        self.0.load(game, marks).is_ok()
    }

    fn think(&mut self) -> bool {
        matches!(self.0.step(1), Step::Pending)
    }

    fn hint(&self) -> Option<(&Hint, &Candidates)> {
        Some((self.0.hint()?, self.0.candidates()))
    }
}

/// Hints from the [`Tutor`], with chains link by link, and practice puzzles by technique.
#[derive(Clone)]
pub struct WithTutor {
    practice: Practice,
    tutor: Tutor,
}

impl Help for WithTutor {}

impl Helper for WithTutor {
    const NEW: Self = Self {
        practice: Practice::new(),
        tutor: Tutor::new(),
    };
    const HAS_TUTOR: bool = true;

    fn load(&mut self, game: &Game, marks: Marks) -> bool {
        (self
            .tutor
            .load_position(&game.puzzle(), &game.position(marks)))
        .is_ok()
    }

    fn think(&mut self) -> bool {
        matches!(self.tutor.step(1), Step::Pending)
    }

    fn hint(&self) -> Option<(&Hint, &Candidates)> {
        (self.lesson()).map(|lesson| (lesson.hint(), lesson.candidates()))
    }

    fn lesson(&self) -> Option<Lesson<'_>> {
        self.tutor.lesson()
    }

    fn load_practice(&mut self, seed: u64, technique: Technique) {
        // The menu has only techniques that it accepts.
        _ = self.practice.load(seed, technique, Symmetry::HalfTurn);
    }

    fn practise(&mut self, generator: &mut Generator) -> Step<Puzzle> {
        match self.practice.step(generator, &mut self.tutor, 1) {
            None => Step::Pending,
            Some(Ok(puzzle)) => Step::Solution(puzzle),
            Some(Err(_)) => Step::Done,
        }
    }
}

crate::format::opaque!(PlainHints);
crate::format::opaque!(WithTutor);

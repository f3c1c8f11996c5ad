use core::fmt::{self, Write};

use heapless::Vec;

use super::{LeftOut, Room};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::techniques::nets::{Fact, MOST_STATEMENTS};
use crate::sudoku::logic::tutor::Lesson;

/// What is left of a job's answer line after `sudoku-find `.
const MOST_BYTES: usize = 815;

/// A [`Lesson`] that has outlived its tutor: the answer to `sudoku-find`.
///
/// `Display` writes one line: `w-wing r5c1<>5: why`. Where a chain's statements do not fit, it says
/// so.
#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    hint: Hint,
    proof: Vec<Fact, MOST_STATEMENTS, u8>,
    candidates: Candidates,
}

impl Finding {
    /// Never handed out before a `load`.
    pub(crate) const fn new() -> Self {
        Self {
            hint: Hint::new(),
            proof: Vec::new(),
            candidates: Candidates::NONE,
        }
    }

    /// In place, since a finding is too large to copy about a small stack.
    pub(crate) fn load(&mut self, lesson: Lesson<'_>) {
        (self.hint, self.candidates) = (lesson.hint.clone(), *lesson.candidates);
        self.proof.clear();
        // The tutor's proof has the same capacity.
        _ = self.proof.extend_from_slice(lesson.proof);
    }

    /// The whole step, as data and in words.
    #[must_use]
    pub fn lesson(&self) -> Lesson<'_> {
        Lesson {
            hint: &self.hint,
            proof: &self.proof,
            candidates: &self.candidates,
        }
    }

    fn write(&self, is_whole: bool, f: &mut dyn Write) -> fmt::Result {
        let hint = &self.hint;
        write!(f, "{} {}: {hint}", hint.technique(), hint.conclusion())?;
        match is_whole {
            true => self.lesson().write_statements(f),
            false => write!(f, "{}", LeftOut(self.proof.len())),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fits = self.write(true, &mut Room(MOST_BYTES)).is_ok();
        self.write(fits, f)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Finding({self})")
    }
}

crate::format::log_as_display!(Finding);

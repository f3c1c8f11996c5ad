//! Steps in words, on one line that says when it leaves something out.

mod finding;

use core::fmt::{self, Write};

use heapless::Deque;

use super::lesson::Lesson;
use crate::sudoku::logic::board::Candidate;
use crate::sudoku::logic::scale::{Rating, Technique};
use crate::sudoku::values::{Cell, Digit};
pub use finding::Finding;

/// What is left of a job's answer line after its name, the longest technique, the digit and the
/// count of omitted steps.
const MOST_BYTES: usize = 740;

/// No statement takes more, with its reason.
const LONGEST_STATEMENT: usize = ", then r1c1 is 1 (last place in column 1)".len();

/// What may follow the last statement.
const LONGEST_ENDING: usize = ", but it cannot be both".len();

/// A longer chain is named but not spelt out. That leaves room for other steps, and keeps its
/// wording within one slice.
const MOST_STATEMENTS: usize = 12;

/// Stands for the `;` that starts a step, since a step may hold others.
const NEXT_STEP: u8 = b'\n';

/// The next digit that logic places, and the steps that it depends on. An
/// [`Explainer`](super::Explainer) makes one.
///
/// `Display` writes one line: `pointing r5c4=3: why; then why`. Where the earliest steps or a
/// chain's statements do not fit, it says how many.
/// [`step_lesson`](super::Explainer::step_lesson) gives them all.
#[derive(Clone)]
pub struct Explanation {
    placement: Option<Candidate>,
    hardest: (Rating, Technique),
    omitted: u8,
    /// How many of the words belong to the latest step.
    latest: u16,
    words: Deque<u8, MOST_BYTES>,
}

impl Explanation {
    pub(crate) const fn new() -> Self {
        Self {
            placement: None,
            hardest: (Rating::ZERO, Technique::LastCell),
            omitted: 0,
            latest: 0,
            words: Deque::new(),
        }
    }

    /// The cell that gets the digit.
    #[must_use]
    pub fn cell(&self) -> Cell {
        self.placement.map_or(Cell::at(0), |(cell, _)| cell)
    }

    /// The digit.
    #[must_use]
    pub fn digit(&self) -> Digit {
        self.placement.map_or(Digit::One, |(_, digit)| digit)
    }

    /// The technique of the hardest step that the digit depends on, omitted or not.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.hardest.1
    }

    /// How many of those steps do not fit the line.
    #[must_use]
    pub const fn omitted(&self) -> usize {
        self.omitted as usize
    }

    /// Copies `other` in place, since an explanation is too large to copy about a small stack.
    pub(crate) fn load(&mut self, other: &Self) {
        (self.placement, self.hardest) = (other.placement, other.hardest);
        (self.omitted, self.latest) = (other.omitted, other.latest);
        self.words.clear();
        for &byte in &other.words {
            _ = self.words.push_back(byte);
        }
    }

    pub(super) fn clear(&mut self) {
        (self.hardest.0, self.omitted) = (Rating::ZERO, 0);
        self.words.clear();
    }

    // Out of line, its locals do not lie under the tutor's stack.
    #[inline(never)]
    pub(super) fn add_sentence(&mut self, lesson: Lesson<'_>) {
        let hint = lesson.hint();
        self.placement = hint.placement();
        if hint.rating() > self.hardest.0 {
            self.hardest = (hint.rating(), hint.technique());
        }
        self.latest = 0;
        // Here and below, writing cannot fail: the words make room.
        if !self.words.is_empty() {
            _ = write!(Words(self), "{} then ", char::from(NEXT_STEP));
        }
        _ = write!(Words(self), "{hint}");
    }

    // Out of line, its locals do not lie under the tutor's stack.
    #[inline(never)]
    pub(super) fn add_statements(&mut self, lesson: Lesson<'_>) {
        let count = lesson.statements().len();
        let most = usize::from(self.latest) + count * LONGEST_STATEMENT + LONGEST_ENDING;
        // A named chain, such as a W-wing, says it all in its sentence.
        let is_said = lesson.write_statements(&mut Room(0)).is_ok();
        _ = match is_said || count <= MOST_STATEMENTS && most <= MOST_BYTES {
            true => lesson.write_statements(&mut Words(self)),
            false => write!(Words(self), "{}", LeftOut(count)),
        };
    }
}

/// The note that stands for so many statements.
struct LeftOut(usize);

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " (its {} statements do not fit this line)", self.0)
    }
}

/// Keeps nothing, and fails once it is given more than so many bytes.
struct Room(usize);

impl Write for Room {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

/// Adds to the words, and makes room by dropping the earliest step.
struct Words<'a>(&'a mut Explanation);

impl Write for Words<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Explanation {
            words,
            omitted,
            latest,
            ..
        } = self.0;
        for byte in text.bytes() {
            if words.is_full() {
                while words.pop_front().is_some_and(|byte| byte != NEXT_STEP) {}
                *omitted = omitted.saturating_add(1);
            }
            words.push_back(byte).or(Err(fmt::Error))?;
            *latest += 1;
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}={}: ", self.technique(), self.cell(), self.digit())?;
        // The words then start with the " then " of the first step that is kept.
        match self.omitted {
            0 => {}
            1 => f.write_str("1 earlier step does not fit this line;")?,
            count => write!(f, "{count} earlier steps do not fit this line;")?,
        }
        self.words.iter().try_for_each(|&byte| match byte {
            NEXT_STEP => f.write_char(';'),
            _ => f.write_char(byte.into()),
        })
    }
}

impl PartialEq for Explanation {
    fn eq(&self, other: &Self) -> bool {
        let head = |it: &Self| (it.placement, it.hardest, it.omitted);
        head(self) == head(other) && self.words.iter().eq(other.words.iter())
    }
}

impl Eq for Explanation {}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Explanation({self})")
    }
}

crate::format::log_as_display!(Explanation);

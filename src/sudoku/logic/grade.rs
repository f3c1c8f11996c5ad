use core::fmt;
use core::str::FromStr;

use super::Candidates;
use super::ladder::LADDER;
use crate::sudoku::values::{CellSet, Grid, Puzzle};

/// How hard a puzzle is, by the hardest [`Technique`](super::Technique) that it needs.
///
/// `Display` writes the name in lower case, and `FromStr` reads it in any case.
///
/// ```
/// use pocketgrid::sudoku::Grade;
///
/// assert_eq!("Hard".parse(), Ok(Grade::Hard));
/// assert_eq!(Grade::Hard.to_string(), "hard");
/// assert!(Grade::Hard < Grade::Diabolical);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Grade {
    /// Needs only last cells of units and hidden singles in boxes.
    Easy,
    /// Needs other singles too.
    Medium,
    /// Needs more than singles, but yields to the techniques.
    Hard,
    /// Is beyond the techniques.
    Diabolical,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The name that `Display` writes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, ParseGradeError> {
        Self::ALL
            .into_iter()
            .find(|grade| text.eq_ignore_ascii_case(grade.name()))
            .ok_or(ParseGradeError)
    }
}

/// The text is not the name of a [`Grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseGradeError;

impl fmt::Display for ParseGradeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grade is easy, medium, hard or diabolical")
    }
}

impl core::error::Error for ParseGradeError {}

/// Takes the same steps as [`Hints`](super::Hints), but one technique at a time.
#[derive(Clone)]
pub(crate) struct Grader {
    candidates: Candidates,
    /// The rung to try next.
    height: u8,
    /// Of the techniques that have been needed.
    hardest: Grade,
}

impl Grader {
    pub(crate) const fn new() -> Self {
        Self {
            candidates: Candidates::NONE,
            height: 0,
            hardest: Grade::Easy,
        }
    }

    /// `givens` must have exactly one solution.
    pub(crate) fn load_givens(&mut self, givens: &Grid) {
        self.candidates.load(givens);
        self.height = 0;
        self.hardest = Grade::Easy;
    }

    /// Tries one technique. Returns the grade once it is known, or any grade above `ceiling` once
    /// the puzzle is known to be harder than that.
    pub(crate) fn advance(&mut self, ceiling: Grade) -> Option<Grade> {
        if self.unsolved().is_empty() {
            return Some(self.hardest);
        }
        let rung = LADDER.get(usize::from(self.height));
        let Some(rung) = rung.filter(|rung| rung.grade <= ceiling) else {
            return Some(Grade::Diabolical);
        };
        if let Some(deduction) = &(rung.find)(&self.candidates) {
            self.candidates.apply(&deduction.effect);
            self.hardest = self.hardest.max(rung.grade);
            self.height = 0;
        } else {
            self.height += 1;
        }
        None
    }

    /// The cells that logic has not filled so far.
    pub(crate) const fn unsolved(&self) -> CellSet {
        self.candidates.blank()
    }
}

impl Puzzle {
    /// The grade of the hardest technique in [`hints`](Self::hints), or
    /// [`Diabolical`](Grade::Diabolical) if they run out. The number of clues plays no part.
    ///
    /// Blocks, in under 1 KiB of stack; `hints` gives the same steps one at a time.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Grade, Puzzle};
    ///
    /// let grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///             7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// assert_eq!(Puzzle::new(&grid)?.grade(), Grade::Easy);
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn grade(&self) -> Grade {
        let mut grader = Grader::new();
        grader.load_givens(&self.givens());
        loop {
            if let Some(grade) = grader.advance(Grade::Diabolical) {
                return grade;
            }
        }
    }
}

use super::board::Candidates;
use super::engine::{Engine, Progress};
use super::hint::Hint;
use super::scale::Technique::*;
use super::scale::{Grade, TechniqueSet};
use super::techniques::{Ladder, PLAIN};
use crate::sudoku::values::Puzzle;

/// The rungs left out join other steps into one easier step, which matters only below hard.
static ONCE_HARD: Ladder = PLAIN.without(TechniqueSet::of(&[
    LastCell,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    DirectHiddenTriple,
]));

/// [`Puzzle::grade`], in memory that the caller owns and in slices of work.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::sudoku::{Grade, Grader, Puzzle, Symmetry};
///
/// let mut grader = Grader::new();
/// grader.load(&Puzzle::generate(7, Grade::Hard, Symmetry::None));
/// let grade = loop {
///     match grader.step(10) {
///         Some(grade) => break grade,
///         None => { /* feed the watchdog */ }
///     }
/// };
/// assert_eq!(grade, Grade::Hard);
/// ```
#[derive(Clone)]
pub struct Grader {
    engine: Engine,
    hint: Hint,
    /// Of the steps so far.
    hardest: Grade,
}

impl Grader {
    /// A grader with nothing loaded, which grades as a full grid does.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            engine: Engine::new(),
            hint: Hint::new(),
            hardest: Grade::Easy,
        }
    }

    /// Starts on `puzzle`, and forgets any earlier one.
    // Out of line, its copy of the givens does not lie under the finders' stack.
    #[inline(never)]
    pub fn load(&mut self, puzzle: &Puzzle) {
        self.restart().load(&puzzle.givens());
    }

    /// Starts anew, and lends the board to be written. It must have exactly one solution.
    pub(crate) fn restart(&mut self) -> &mut Candidates {
        self.hardest = Grade::Easy;
        self.engine.reset()
    }

    /// Does at most `budget` units of work. Gives the grade once it is known, and ever after.
    pub fn step(&mut self, budget: u32) -> Option<Grade> {
        let grade = (0..budget).find_map(|_| self.advance(Grade::Hard));
        grade.or_else(|| self.verdict(Grade::Hard))
    }

    /// Does one unit of work. Returns the grade once it is known, or `Diabolical` once the puzzle
    /// is known to be harder than `ceiling`.
    // In line, it adds no frame above the finders.
    #[inline(always)]
    pub(crate) fn advance(&mut self, ceiling: Grade) -> Option<Grade> {
        let verdict = self.verdict(ceiling);
        if verdict.is_none() && self.seek() {
            self.hardest = self.hardest.max(self.hint.rating().grade());
            self.engine.apply(&self.hint);
        }
        verdict
    }

    /// Does a slice of looking, and tells whether there is a step to take.
    ///
    /// Below unique rectangles no step spoils another, so their order matters only to the grade.
    fn seek(&mut self) -> bool {
        let ladder = match self.hardest {
            Grade::Hard => &ONCE_HARD,
            _ => &PLAIN,
        };
        self.engine.step(ladder, &mut self.hint, None) == Progress::Found
            || self.engine.has_find() && self.hint.rating() < UniqueRectangle.rating()
    }

    fn verdict(&self, ceiling: Grade) -> Option<Grade> {
        if self.engine.board().blank().is_empty() {
            return Some(self.hardest);
        }
        (self.engine.floor(PLAIN.rungs).grade() > ceiling.min(Grade::Hard))
            .then_some(Grade::Diabolical)
    }
}

impl Default for Grader {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Grader);

impl Puzzle {
    /// The band of the puzzle's [`Rating`](super::Rating): the grade of the hardest technique in
    /// [`hints`](Self::hints), or [`Diabolical`](Grade::Diabolical) if they run out. The number of
    /// clues plays no part.
    ///
    /// Blocks, in about 1 KiB of stack; a [`Grader`] works in slices.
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
        // A constant is built in place; a call would leave a copy on the stack.
        let mut grader = const { Grader::new() };
        grader.load(self);
        loop {
            if let Some(grade) = grader.advance(Grade::Hard) {
                return grade;
            }
        }
    }
}

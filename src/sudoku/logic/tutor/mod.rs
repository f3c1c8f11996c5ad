//! The whole scale, step by step, with a proof for each chain.

mod absences;
mod explainer;
mod explanation;
mod lesson;

pub use explainer::*;
pub use explanation::*;
pub use lesson::{Lesson, Link, Statement};

use super::hint::Hint;
use super::mistake::Mistake;
use super::position::Position;
use super::scale::{Rating, Technique, TechniqueSet};
use super::solve::Solve;
use super::techniques::{Ladder, Nets, WHOLE_SCALE};
use crate::sudoku::values::{Grid, Puzzle, Step};

// With the 1 KiB that stepping may take of the stack, a tutor stays within 4 KiB.
const _: () = assert!(size_of::<Tutor>() <= 3 * 1024);

/// Solves by logic up to dynamic forcing chains, and explains and rates each step. It works in
/// memory that the caller owns and in slices, from the candidates alone.
///
/// A tutor is all zeros when new, so that a `static` one costs no flash. It can be abandoned or
/// loaded again at any time.
///
/// ```
/// use pocketgrid::sudoku::{Puzzle, Step, Tutor};
///
/// let grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///             7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut tutor = Tutor::new();
/// tutor.load(&Puzzle::new(&grid)?);
/// loop {
///     match tutor.step(20) {
///         Step::Pending => { /* feed the watchdog */ }
///         Step::Solution(lesson) => println!("{}: {lesson}", lesson.hint().rating()),
///         Step::Done => break,
///     }
/// }
/// assert_eq!(tutor.rating().unwrap().tenths(), 12);
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Tutor {
    /// Where the techniques that it may use differ from the rated ones, so that at first it is zero.
    limit: TechniqueSet,
    solve: Solve,
    hint: Hint,
    nets: Nets,
}

impl Tutor {
    /// A tutor with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        // As one constant, it is cleared in one go.
        const {
            Self {
                limit: TechniqueSet::EMPTY,
                solve: Solve::new(),
                hint: Hint::new(),
                nets: Nets::new(),
            }
        }
    }

    /// Starts on `puzzle`, and forgets any earlier one.
    pub fn load(&mut self, puzzle: &Puzzle) {
        // The givens hold no mistake.
        _ = self.load_position(puzzle, &Position::new(&puzzle.givens()));
    }

    /// Starts from a `position` in `puzzle`, and forgets any earlier one. The rating is then that
    /// of the rest of the solve.
    ///
    /// Each lesson enters a digit or erases a candidate that the position shows. With
    /// [`Marks::Partial`](super::Marks::Partial), the steps between are taken in silence.
    ///
    /// # Errors
    /// The first wrong digit, or else the first erased true candidate. The tutor is then as it was.
    pub fn load_position(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        self.solve.load(puzzle, position)
    }

    /// Uses only these `techniques` from now on, also after a load. At first they are
    /// [`TechniqueSet::RATED`]. A lesson that is current is dropped, and not applied.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Grade, Puzzle, Step, Symmetry, Technique, Tutor};
    ///
    /// let mut tutor = Tutor::new();
    /// tutor.limit(Technique::Pointing.into());
    /// tutor.load(&Puzzle::generate(7, Grade::Hard, Symmetry::None));
    /// while let Step::Solution(lesson) = tutor.step(u32::MAX) {
    ///     assert_eq!(lesson.hint().technique(), Technique::Pointing);
    /// }
    /// ```
    pub fn limit(&mut self, techniques: TechniqueSet) {
        self.limit = techniques.differing(TechniqueSet::RATED);
        self.solve.look_again();
    }

    /// The techniques that it may use.
    #[must_use]
    pub const fn techniques(&self) -> TechniqueSet {
        self.limit.differing(TechniqueSet::RATED)
    }

    /// Does at most `budget` units of work, and stops early at a lesson or the end. A lesson is
    /// applied before the next is sought. `Done` means solved, or that logic has run out.
    ///
    /// How the work is sliced changes no lesson.
    pub fn step(&mut self, budget: u32) -> Step<Lesson<'_>> {
        self.step_with(self.techniques(), budget)
    }

    /// The same with other techniques than its own, which must not change until the next load.
    pub(crate) fn step_with(&mut self, wanted: TechniqueSet, budget: u32) -> Step<Lesson<'_>> {
        let rungs = WHOLE_SCALE;
        let ladder = &Ladder { rungs, wanted };
        let nets = Some(&mut self.nets);
        match self.solve.step(ladder, &mut self.hint, nets, budget) {
            Step::Pending => Step::Pending,
            Step::Solution(()) | Step::Done => self.lesson().map_or(Step::Done, Step::Solution),
        }
    }

    /// The least that the step being sought can rate.
    pub(crate) fn floor(&self) -> Rating {
        self.solve.seeker.floor(WHOLE_SCALE)
    }

    /// The givens of the puzzle that is loaded.
    pub(crate) fn givens(&self) -> Grid {
        self.solve.position().givens()
    }

    /// The lesson that the latest [`step`](Self::step) ended at, to show again.
    #[must_use]
    pub fn lesson(&self) -> Option<Lesson<'_>> {
        self.solve.is_showing().then(|| Lesson {
            hint: &self.hint,
            proof: match self.hint.form.is_chain() {
                true => self.nets.proof(),
                false => &[],
            },
            candidates: self.solve.seeker.candidates(),
        })
    }

    /// The rating of the hardest step, once they have solved the puzzle. A grid that was full
    /// already rates 0.0.
    #[must_use]
    pub fn rating(&self) -> Option<Rating> {
        Some(self.solve.seeker.hardest()?.0)
    }

    /// The technique that set the [`rating`](Self::rating). `None` for a grid that was full.
    #[must_use]
    pub fn hardest(&self) -> Option<Technique> {
        let (rating, technique) = self.solve.seeker.hardest()?;
        (rating != Rating::ZERO).then_some(technique)
    }
}

impl Default for Tutor {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Tutor);

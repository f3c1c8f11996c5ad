//! New puzzles: fill a grid, dig out every clue that can go, then put clues back until the puzzle
//! is no harder than asked for. If it is easier, start again.
//!
//! A seed gives the same puzzle for good, so the recipe in `docs/generator.md` is fixed. Of the
//! search it asks only whether there is a solution, and of the grader only the grade.

mod digger;
mod draft;
mod filler;
mod practice;
mod practice_error;
mod random;
mod solution;
mod symmetry;

use core::cmp::Ordering;

use crate::sudoku::logic::{Grade, Grader};
use crate::sudoku::search::Search;
use crate::sudoku::values::{CellSet, Puzzle, Step};
use draft::Draft;
pub use practice::Practice;
pub use practice_error::PracticeError;
use random::Random;
pub use symmetry::Symmetry;

const MOST_CLUES: usize = 36;

// With the 1 KiB that stepping may take of the stack, a generator stays within 3.5 KiB.
const _: () = assert!(size_of::<Generator>() <= 2560);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Not loaded, or finished.
    Idle,
    Drafting,
    /// Singles have no say in a grade from hard up, so they are filled before it is sought.
    FillingSingles,
    Grading,
    /// A [`Practice`] steps the draft.
    Lent,
}

/// Makes a puzzle of a chosen grade, in memory that the caller owns and in slices of work.
///
/// The puzzle has exactly one solution, exactly that grade and at most 36 clues. The same seed,
/// grade and symmetry give the same puzzle in every release from 1.1.0, on every target, and
/// however the work is sliced.
///
/// A generator is all zeros when new, so that a `static` one costs no flash. It can be abandoned
/// or loaded again at any time.
///
/// ```
/// use pocketgrid::sudoku::{Generator, Grade, Step, Symmetry};
///
/// let mut generator = Generator::new();
/// generator.load(2024, Grade::Hard, Symmetry::HalfTurn);
/// loop {
///     match generator.step(20) {
///         Step::Pending => { /* feed the watchdog */ }
///         Step::Solution(puzzle) => assert_eq!(puzzle.grade(), Grade::Hard),
///         Step::Done => break,
///     }
/// }
/// ```
#[derive(Clone)]
pub struct Generator {
    phase: Phase,
    grade: Grade,
    /// Where the random numbers began for the draft that is lent.
    lent_from: Random,
    draft: Draft,
    grader: Grader,
}

impl Generator {
    /// A generator with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            grade: Grade::Easy,
            lent_from: Random::new(0),
            draft: Draft::new(),
            grader: Grader::new(),
        }
    }

    /// Starts on a new puzzle, and forgets any earlier one. Any seed is as good as any other.
    pub fn load(&mut self, seed: u64, grade: Grade, symmetry: Symmetry) {
        self.grade = grade;
        self.draft.symmetry = symmetry;
        // Otherwise a day's easy puzzle would give away the solution of its hard one.
        self.draft.random = Random::new(seed ^ (grade as u64) << 62 ^ (symmetry as u64) << 56);
        self.start_drafting();
    }

    /// Does at most `budget` units of work. Gives the puzzle once, and then `Done`.
    ///
    /// A unit is one cell filled, one node of a search or one unit of a [`Grader`], and takes
    /// fewer than 100,000 Cortex-M0 instructions.
    pub fn step(&mut self, mut budget: u32) -> Step<Puzzle> {
        loop {
            match self.phase {
                Phase::Idle | Phase::Lent => return Step::Done,
                _ if budget == 0 => return Step::Pending,
                Phase::Drafting => {
                    if self.draft.step() {
                        self.start_grading();
                    }
                }
                Phase::FillingSingles => self.fill_singles(),
                Phase::Grading => self.adjust(),
            }
            if self.phase == Phase::Idle {
                return Step::Solution(self.draft.puzzle());
            }
            budget -= 1;
        }
    }

    /// Lends the generator's [`Search`], so that a game needs only one.
    ///
    /// A puzzle in progress is abandoned: `step` gives `Done` until the next `load`. The search
    /// keeps what you load into it from one loan to the next, until the generator is loaded
    /// again. It never shows the generator's own work, and is found unloaded after any.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Error, Generator, Grid};
    ///
    /// let mut generator = Generator::new();
    /// generator.search().load(&Grid::EMPTY);
    /// while generator.search().puzzle().is_none() {
    ///     let _ = generator.search().step(10);
    /// }
    /// assert_eq!(generator.search().puzzle(), Some(Err(Error::ManySolutions)));
    /// ```
    pub fn search(&mut self) -> &mut Search {
        if self.phase != Phase::Idle {
            self.stop();
        }
        &mut self.draft.digger.search
    }

    /// Lends the generator's [`Grader`]. A puzzle in progress is abandoned.
    #[cfg(feature = "ui")]
    pub(crate) fn grader(&mut self) -> &mut Grader {
        self.search();
        &mut self.grader
    }

    /// Lends the draft that began with `random`. It begins again if it is gone, or if asked to.
    fn lend_draft(&mut self, random: &Random, symmetry: Symmetry, anew: bool) -> &mut Draft {
        if anew || self.phase != Phase::Lent || self.lent_from != *random {
            (self.phase, self.lent_from) = (Phase::Lent, *random);
            (self.draft.random, self.draft.symmetry) = (*random, symmetry);
            self.draft.start();
        }
        &mut self.draft
    }

    /// A search with a digit forbidden could pass off an open grid as a puzzle, so none is left.
    fn stop(&mut self) {
        self.phase = Phase::Idle;
        self.draft.digger.search.unload();
    }

    fn start_drafting(&mut self) {
        self.draft.start();
        self.phase = Phase::Drafting;
    }

    // Out of line, here and below, its locals do not lie under the search's stack.
    #[inline(never)]
    fn adjust(&mut self) {
        let verdict = self.grader.advance(self.grade);
        match verdict.map(|grade| grade.cmp(&self.grade)) {
            None => {}
            Some(Ordering::Less) => self.start_drafting(),
            Some(Ordering::Equal) => self.stop(),
            Some(Ordering::Greater) => self.add_clue(),
        }
    }

    fn add_clue(&mut self) {
        let draft = &mut self.draft;
        if let Some(cell) = draft.random.cell(CellSet::ALL - draft.given) {
            draft.given = draft.given | draft.symmetry.orbit(cell);
        }
        self.start_grading();
    }

    #[inline(never)]
    fn start_grading(&mut self) {
        if self.draft.given.len() > MOST_CLUES {
            return self.start_drafting();
        }
        self.grader.restart().load(&self.draft.puzzle().givens());
        self.phase = Phase::FillingSingles;
    }

    #[inline(never)]
    fn fill_singles(&mut self) {
        if self.grade < Grade::Hard || !self.draft.solution.fill_singles(self.grader.restart()) {
            self.phase = Phase::Grading;
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Generator);

impl Puzzle {
    /// The puzzle that a [`Generator`] makes. Keeps one on the stack, about 3 KiB in all, and
    /// blocks until it is done.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Grade, Puzzle, Symmetry};
    ///
    /// let puzzle = Puzzle::generate(7, Grade::Medium, Symmetry::None);
    /// assert_eq!(puzzle.grade(), Grade::Medium);
    /// assert_eq!(puzzle.givens().count_solutions(2), 1);
    /// ```
    #[must_use]
    pub fn generate(seed: u64, grade: Grade, symmetry: Symmetry) -> Self {
        // A constant is built in place; a call would copy the search, and double the stack.
        let mut generator = const { Generator::new() };
        generator.load(seed, grade, symmetry);
        loop {
            if let Step::Solution(puzzle) = generator.step(u32::MAX) {
                return puzzle;
            }
        }
    }
}

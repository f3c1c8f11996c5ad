//! New puzzles: fill a grid, dig out every clue that can go, then put clues back until the puzzle
//! is no harder than asked for. If it is easier, start again.

mod random;
mod symmetry;

use crate::sudoku::logic::{Grade, Grader};
use crate::sudoku::search::Search;
use crate::sudoku::values::{Cell, CellSet, Digit, Grid, Puzzle, Step, Unit};
use random::Random;
pub use symmetry::Symmetry;

const MOST_CLUES: usize = 36;

// With the 1 KiB that stepping may take of the stack, a generator stays within 6 KiB.
const _: () = assert!(size_of::<Generator>() <= 5 * 1024);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Not loaded, or finished.
    Idle,
    /// The search is completing a grid.
    Filling,
    /// The search is looking for a second solution, without a clue that is on trial.
    Digging,
    /// The grader is solving the givens.
    Grading,
}

/// Makes a puzzle of a chosen grade, in memory that the caller owns and in slices of work.
///
/// The puzzle has exactly one solution, exactly that grade and at most 36 clues. The same seed,
/// grade and symmetry give the same puzzle on every target and however the work is sliced, but
/// not in every release: to keep a puzzle, keep its givens.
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
    symmetry: Symmetry,
    random: Random,
    solution: Grid,
    /// These clues always allow only `solution`, and always have the symmetry.
    given: CellSet,
    /// The clues that have not been on trial yet.
    untried: CellSet,
    /// The clues on trial, which go together or not at all.
    on_trial: CellSet,
    /// Those on trial whose search has not begun.
    waiting: CellSet,
    search: Search,
    grader: Grader,
}

impl Generator {
    /// A generator with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            grade: Grade::Easy,
            symmetry: Symmetry::None,
            random: Random::new(0),
            solution: Grid::EMPTY,
            given: CellSet::EMPTY,
            untried: CellSet::EMPTY,
            on_trial: CellSet::EMPTY,
            waiting: CellSet::EMPTY,
            search: Search::new(),
            grader: Grader::new(),
        }
    }

    /// Starts on a new puzzle, and forgets any earlier one. Any seed is as good as any other.
    pub fn load(&mut self, seed: u64, grade: Grade, symmetry: Symmetry) {
        self.grade = grade;
        self.symmetry = symmetry;
        // Otherwise a day's easy puzzle would give away the solution of its hard one.
        self.random = Random::new(seed ^ (grade as u64) << 62 ^ (symmetry as u64) << 56);
        self.start_filling();
    }

    /// Does at most `budget` units of work. Gives the puzzle once, and then `Done`.
    ///
    /// A unit is one node of a search or one technique tried, and takes fewer than 250,000
    /// Cortex-M4 instructions.
    pub fn step(&mut self, mut budget: u32) -> Step<Puzzle> {
        loop {
            match self.phase {
                Phase::Idle => return Step::Done,
                _ if budget == 0 => return Step::Pending,
                Phase::Filling => self.fill(),
                Phase::Digging => self.dig(),
                Phase::Grading => self.adjust(),
            }
            if self.phase == Phase::Idle {
                return Step::Solution(Puzzle::from_parts(self.solution, self.given));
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
        &mut self.search
    }

    /// A search with a digit forbidden could pass off an open grid as a puzzle, so none is left.
    fn stop(&mut self) {
        self.phase = Phase::Idle;
        self.search.unload();
    }

    /// The boxes on the diagonal share no row or column, so they can be filled at random.
    #[inline(never)]
    fn start_filling(&mut self) {
        self.solution = Grid::EMPTY;
        for index in [0, 4, 8] {
            for (cell, digit) in Unit::box_at(index).cells().iter().zip(self.random.digits()) {
                self.solution.set(cell, Some(digit));
            }
        }
        self.search.load(&self.solution);
        self.phase = Phase::Filling;
    }

    #[inline(never)]
    fn fill(&mut self) {
        match &self.search.step(1) {
            Step::Pending => {}
            Step::Solution(filled) => self.start_digging(filled),
            Step::Done => self.start_filling(),
        }
    }

    #[inline(never)]
    fn start_digging(&mut self, filled: &Grid) {
        // The search tries low digits first. New labels leave no trace of that.
        self.solution = Grid::EMPTY;
        for (&old, new) in Digit::ALL.iter().zip(self.random.digits()) {
            self.solution.fill(filled.places(old), new);
        }
        self.given = CellSet::ALL;
        self.untried = CellSet::ALL;
        self.phase = Phase::Digging;
        self.start_trial();
    }

    fn start_trial(&mut self) {
        let Some(cell) = self.random.cell(self.untried) else {
            return self.start_grading();
        };
        self.on_trial = self.symmetry.orbit(cell);
        self.untried = self.untried - self.on_trial;
        self.waiting = self.on_trial;
        self.search_without(cell);
    }

    /// A second solution would have to differ in the clue that goes, so forbidding its digit there
    /// leaves just one search to refute.
    #[inline(never)]
    fn search_without(&mut self, cell: Cell) {
        self.waiting.remove(cell);
        let clues = (self.given - self.on_trial) | self.waiting;
        self.search.load(&self.solution.only(clues));
        if let Some(digit) = self.solution.get(cell) {
            self.search.forbid(cell, digit);
        }
    }

    #[inline(never)]
    fn dig(&mut self) {
        match (self.search.step(1), self.waiting.iter().next()) {
            (Step::Pending, _) => {}
            (Step::Solution(_), _) => self.start_trial(),
            (Step::Done, Some(next)) => self.search_without(next),
            (Step::Done, None) => {
                self.given = self.given - self.on_trial;
                self.start_trial();
            }
        }
    }

    #[inline(never)]
    fn start_grading(&mut self) {
        if self.given.len() > MOST_CLUES {
            return self.start_filling();
        }
        self.grader.load_givens(&self.solution.only(self.given));
        self.phase = Phase::Grading;
    }

    #[inline(never)]
    fn adjust(&mut self) {
        let Some(grade) = self.grader.advance(self.grade) else {
            return;
        };
        if grade == self.grade {
            self.stop();
        } else if let Some(cell) = self.random.cell(self.grader.unsolved()) {
            // Too hard. A clue where logic is stuck may spare earlier steps too, so grade afresh.
            self.given = self.given | self.symmetry.orbit(cell);
            self.start_grading();
        } else {
            // Solved too easily.
            self.start_filling();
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
    /// The puzzle that a [`Generator`] makes. Keeps one on the stack, about 4 KiB in all, and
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

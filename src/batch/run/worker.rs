use super::answer::Answer;
use super::solver::Solver;
use super::step::Goal;
use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::sudoku::TechniqueSet;

const _: () = assert!(size_of::<Worker>() <= 6 * 1024);

/// Runs any [`Job`], in memory that the caller owns and in slices of work.
///
/// It holds one solver's memory at a time: at most 6 KiB, with 1.5 KiB of stack. It is all zeros
/// when new, so that a `static` one costs no flash, and can be loaded again at any time.
///
/// ```
/// use pocketgrid::batch::Worker;
///
/// let mut worker = Worker::new();
/// worker.load(&"knight 3 2 0 0".parse()?);
/// let answer = loop {
///     match worker.step(1) {
///         Some(result) => break result?,
///         None => { /* feed the watchdog */ }
///     }
/// };
/// assert_eq!(answer.to_string(), "knight 0.0625");
/// # Ok::<(), pocketgrid::batch::Error>(())
/// ```
#[derive(Clone)]
pub struct Worker {
    solver: Solver,
    goal: Goal,
    is_loaded: bool,
}

impl Worker {
    /// A worker with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            solver: Solver::Nothing,
            goal: Goal {
                kind: Kind::Pizza,
                square: (0, 0),
                limit: 0,
                found: 0,
                has_position: false,
                techniques: TechniqueSet::EMPTY,
            },
            is_loaded: false,
        }
    }

    /// Starts on `job`, and forgets any earlier one.
    // Inlined, its locals and those of `step` would stay on the stack while the caller prints.
    #[inline(never)]
    pub fn load(&mut self, job: &Job) {
        let goal = &mut self.goal;
        (goal.kind, goal.found) = (job.kind(), 0);
        goal.has_position = job.grid().is_none();
        match *job.arguments() {
            Arguments::KnightAt { row, column, .. } => goal.square = (row, column),
            Arguments::SudokuCount { limit, .. } => goal.limit = limit,
            Arguments::SudokuFind { techniques, .. } => goal.techniques = techniques,
            _ => {}
        }
        if let Err(error) = self.solver.load(job) {
            self.solver = Solver::Refused(error);
        }
        self.is_loaded = true;
    }

    /// Does at most `budget` units of work, and gives the result once there is one.
    ///
    /// A unit is that of the job's solver, and takes at most 100,000 Cortex-M0 instructions. How
    /// the work is sliced does not change the result.
    ///
    /// # Errors
    /// Those of [`Job::run`]. [`Error::NoJob`] if nothing was loaded since the last result.
    #[must_use = "the result is handed out only once"]
    // Not inlined, for the same reason as `load`.
    #[inline(never)]
    pub fn step(&mut self, budget: u32) -> Option<Result<Answer, Error>> {
        if !self.is_loaded {
            return Some(Err(Error::NoJob));
        }
        if !self.solver.advance(&mut self.goal, budget) {
            return None;
        }
        self.is_loaded = false;
        Some(self.solver.result(&self.goal))
    }
}

impl Default for Worker {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Worker);

impl Job {
    /// Works out the answer. This links every solver, keeps a [`Worker`] on the stack, up to about
    /// 8 KiB in all, and blocks until it is done.
    ///
    /// # Errors
    /// What the solver refuses: a number of pieces, a square off the board, clashing givens, a
    /// player's mistake, a technique for which no puzzle is made or, where logic needs a puzzle, a
    /// grid without exactly one solution.
    // Inlined, its worker would be on the caller's stack while a line is parsed or printed too.
    #[inline(never)]
    pub fn run(&self) -> Result<Answer, Error> {
        let mut worker = Worker::new();
        worker.load(self);
        while !worker.solver.advance(&mut worker.goal, u32::MAX) {}
        worker.solver.result(&worker.goal)
    }
}

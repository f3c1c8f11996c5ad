use core::str::FromStr;

use super::arguments::Arguments;
use super::parameter::{LIMIT, PIECES, SEED, TO_COLUMN, TO_ROW};
use super::solvers::{self, KnightSolver, PizzaSolver, SudokuSolver};
use super::usage::{self, Form};
use super::{Answer, Error, Usage};
use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{Grade, Grid};

/// One question for a solver, parsed from a line such as `pizza A../AAA/... 3`.
///
/// [`Usage::ALL`] lists the jobs. A line may use any letter case, commas, a trailing `#` comment,
/// and arguments as a problem page prints them.
///
/// ```
/// use pocketgrid::batch::Job;
///
/// let job: Job = r#"pizza = ["A..","AAA","..."], k = 3"#.parse()?;
/// assert_eq!(job.run()?.to_string(), "pizza 3");
/// # Ok::<(), pocketgrid::batch::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Job {
    usage: &'static Usage,
    task: Task,
}

#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is no heap to box a pizza in"
)]
enum Task {
    Pizza(PizzaSolver, Pizza, u8),
    Knight(KnightSolver, (Knight, u16)),
    KnightAt((Knight, u16), u8, u8),
    Sudoku(SudokuSolver, Grid),
    SudokuCount(Grid, u32),
    SudokuNew(u64, Grade),
}

impl Job {
    /// The `sudoku` job for a grid that came from elsewhere, such as a file.
    #[must_use]
    pub const fn sudoku(grid: &Grid) -> Self {
        Self {
            usage: &usage::SUDOKU,
            task: Task::Sudoku(solvers::sudoku, *grid),
        }
    }

    /// Works out the answer. This blocks, links every solver, and keeps the working memory of the
    /// one that it runs on the stack: up to about 8 KiB.
    ///
    /// # Errors
    /// What the solver refuses: a number of pieces, a square off the board, clashing givens, or,
    /// for a hint or a grade, a grid without exactly one solution.
    pub fn run(&self) -> Result<Answer, Error> {
        let value = match &self.task {
            Task::Pizza(solver, pizza, pieces) => solver(pizza, *pieces)?,
            &Task::Knight(solver, (knight, moves)) => solver(knight, moves),
            &Task::KnightAt((knight, moves), row, column) => {
                solvers::knight_at(knight, moves, row, column)?
            }
            Task::Sudoku(solver, grid) => solver(grid)?,
            Task::SudokuCount(grid, limit) => solvers::sudoku_count(grid, *limit),
            &Task::SudokuNew(seed, grade) => solvers::sudoku_new(seed, grade),
        };
        Ok(Answer::new(self.usage, value))
    }

    /// A pizza job's pizza and number of pieces.
    #[must_use]
    pub const fn pizza(&self) -> Option<(&Pizza, u8)> {
        match &self.task {
            Task::Pizza(_, pizza, pieces) => Some((pizza, *pieces)),
            _ => None,
        }
    }

    /// A knight job's knight and number of moves.
    #[must_use]
    pub const fn knight(&self) -> Option<(Knight, u16)> {
        match self.task {
            Task::Knight(_, walk) | Task::KnightAt(walk, ..) => Some(walk),
            _ => None,
        }
    }

    /// The grid that a sudoku job was given.
    #[must_use]
    pub const fn grid(&self) -> Option<Grid> {
        match self.task {
            Task::Sudoku(_, grid) | Task::SudokuCount(grid, _) => Some(grid),
            _ => None,
        }
    }
}

impl FromStr for Job {
    type Err = Error;

    // Inlined, its copies of a pizza would stay on the caller's stack while the job runs.
    #[inline(never)]
    fn from_str(line: &str) -> Result<Self, Error> {
        let mut line = Arguments::new(line)?;
        let usage = line.usage;
        let task = match usage.form {
            Form::Pizza(solver) => Task::Pizza(solver, line.pizza()?, line.byte(&PIECES)?),
            Form::Knight(solver) => Task::Knight(solver, line.walk()?),
            Form::KnightAt => {
                Task::KnightAt(line.walk()?, line.byte(&TO_ROW)?, line.byte(&TO_COLUMN)?)
            }
            Form::Sudoku(solver) => Task::Sudoku(solver, line.grid()?),
            Form::SudokuCount => Task::SudokuCount(line.grid()?, line.number(&LIMIT)?),
            Form::SudokuNew => Task::SudokuNew(line.number(&SEED)?, line.grade()?),
        };
        line.finish()?;
        Ok(Self { usage, task })
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Job {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Job({=str})", self.usage.name());
    }
}

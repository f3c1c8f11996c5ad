use super::kind::{Form, Kind};
use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{self, Grade, Grid};

/// One question for a solver, parsed from a line such as `pizza A../AAA/... 3`.
///
/// [`Kind`] lists the jobs. A line may use any letter case, commas, a trailing `#` comment,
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
    pub(super) kind: Kind,
    /// Those of the kind's [`Form`].
    pub(super) arguments: Arguments,
    /// Parsing checks the givens, but a grid from elsewhere is taken as it is.
    pub(super) may_clash: bool,
}

/// What a [`Job`] was given. Jobs that are written alike share a variant.
///
/// ```
/// use pocketgrid::batch::{Arguments, Job, Kind};
///
/// let job: Job = "knight-ln 8 30 0 1".parse()?;
/// assert_eq!(job.kind(), Kind::KnightLn);
/// assert!(matches!(job.arguments(), Arguments::Knight { moves: 30, .. }));
/// # Ok::<(), pocketgrid::batch::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "there is no heap to box a pizza in"
)]
pub enum Arguments {
    /// Of `pizza`, `pizza-exact` and `pizza-cut`.
    Pizza {
        /// What is cut.
        pizza: Pizza,
        /// Into how many pieces. Running the job checks the number.
        pieces: u8,
    },
    /// Of `knight` and `knight-ln`.
    Knight {
        /// The board and the start.
        knight: Knight,
        /// How many moves it makes.
        moves: u16,
    },
    /// Of `knight-at`. Running the job checks that the square is on the board.
    KnightAt {
        /// The board and the start.
        knight: Knight,
        /// How many moves it makes.
        moves: u16,
        /// The row to end in.
        row: u8,
        /// The column to end in.
        column: u8,
    },
    /// Of every job that takes one grid and nothing else.
    Sudoku {
        /// The givens.
        grid: Grid,
    },
    /// Of `sudoku-count`.
    SudokuCount {
        /// The givens.
        grid: Grid,
        /// Where counting stops.
        limit: u32,
    },
    /// Of `sudoku-new`.
    SudokuNew {
        /// Which puzzle.
        seed: u64,
        /// How hard it is.
        grade: Grade,
    },
}

impl Job {
    /// The `sudoku` job for a grid that came from elsewhere, such as a file.
    #[must_use]
    pub const fn sudoku(grid: &Grid) -> Self {
        Self {
            kind: Kind::Sudoku,
            arguments: Arguments::Sudoku { grid: *grid },
            may_clash: true,
        }
    }

    /// Any job that takes one grid and nothing else, for a grid that came from elsewhere. `None`
    /// for the other kinds. Givens that clash are refused when it runs.
    ///
    /// ```
    /// use pocketgrid::batch::{Job, Kind, Usage};
    /// use pocketgrid::sudoku::Grid;
    ///
    /// let kind = Usage::named("sudoku-candidates").unwrap().kind();
    /// let job = Job::on_grid(kind, &Grid::EMPTY).unwrap();
    /// assert!(job.run()?.to_string().starts_with("sudoku-candidates 123456789 "));
    /// assert!(Job::on_grid(Kind::SudokuCount, &Grid::EMPTY).is_none());
    /// # Ok::<(), pocketgrid::batch::Error>(())
    /// ```
    #[must_use]
    pub const fn on_grid(kind: Kind, grid: &Grid) -> Option<Self> {
        match kind.form() {
            Form::Sudoku => Some(Self {
                kind,
                ..Self::sudoku(grid)
            }),
            _ => None,
        }
    }

    pub(in crate::batch) fn check_givens(&self) -> Result<(), sudoku::Error> {
        match &self.arguments {
            Arguments::Sudoku { grid } if self.may_clash => grid.check(),
            _ => Ok(()),
        }
    }

    /// Which job it is.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// What it was given.
    #[must_use]
    pub const fn arguments(&self) -> &Arguments {
        &self.arguments
    }

    /// A pizza job's pizza and number of pieces.
    #[must_use]
    pub const fn pizza(&self) -> Option<(&Pizza, u8)> {
        match &self.arguments {
            Arguments::Pizza { pizza, pieces } => Some((pizza, *pieces)),
            _ => None,
        }
    }

    /// A knight job's knight and number of moves.
    #[must_use]
    pub const fn knight(&self) -> Option<(Knight, u16)> {
        match self.arguments {
            Arguments::Knight { knight, moves } | Arguments::KnightAt { knight, moves, .. } => {
                Some((knight, moves))
            }
            _ => None,
        }
    }

    /// The grid that a sudoku job was given.
    #[must_use]
    pub const fn grid(&self) -> Option<Grid> {
        match self.arguments {
            Arguments::Sudoku { grid } | Arguments::SudokuCount { grid, .. } => Some(grid),
            _ => None,
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Job {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Job({=str})", self.kind.name());
    }
}

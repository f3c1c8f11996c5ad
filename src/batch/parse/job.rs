use super::arguments::Arguments;
use super::kind::{Form, Kind};
use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{self, Grid, Position};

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
    /// Parsing checks a grid, but one from elsewhere is taken as it is.
    pub(super) may_clash: bool,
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

    /// Any job that takes `CELLS` and nothing else, for a position that came from elsewhere. `None`
    /// for the other kinds.
    #[must_use]
    pub const fn on_position(kind: Kind, position: &Position) -> Option<Self> {
        match kind.form() {
            Form::Sudoku => Some(Self {
                kind,
                arguments: Arguments::SudokuPosition {
                    position: *position,
                },
                may_clash: true,
            }),
            _ => None,
        }
    }

    /// For the jobs that have no search to find a clash.
    pub(in crate::batch) fn check_digits(&self) -> Result<(), sudoku::Error> {
        match &self.arguments {
            Arguments::Sudoku { grid } if self.may_clash => grid.check(),
            Arguments::SudokuPosition { position } => position.grid().check(),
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

    /// The grid that a sudoku job was given. `None` for a position, and for `sudoku-find`.
    #[must_use]
    pub const fn grid(&self) -> Option<Grid> {
        match self.arguments {
            Arguments::Sudoku { grid } | Arguments::SudokuCount { grid, .. } => Some(grid),
            _ => None,
        }
    }

    /// Where a job with `CELLS` starts from. A grid is a position with no entries and all its
    /// candidates.
    #[must_use]
    pub fn position(&self) -> Option<Position> {
        match self.arguments {
            Arguments::SudokuPosition { position } | Arguments::SudokuFind { position, .. } => {
                Some(position)
            }
            _ => self.grid().as_ref().map(Position::new),
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Job {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Job({=str})", self.kind.name());
    }
}

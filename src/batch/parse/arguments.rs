use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{Grade, Grid, Position, Symmetry, Technique, TechniqueSet};

/// What a [`Job`](crate::batch::Job) was given. Jobs that are written alike share a variant.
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
    /// Of `sudoku-count` with a grid.
    SudokuCount {
        /// The givens.
        grid: Grid,
        /// Where counting stops.
        limit: u32,
    },
    /// Of `sudoku-new` with a grade, and no symmetry.
    SudokuNew {
        /// Which puzzle.
        seed: u64,
        /// How hard it is.
        grade: Grade,
    },
    /// Of `sudoku-new` with a grade and a symmetry.
    #[non_exhaustive]
    SudokuNewSymmetric {
        /// Which puzzle.
        seed: u64,
        /// How hard it is.
        grade: Grade,
        /// The pattern of its clues.
        symmetry: Symmetry,
    },
    /// Of `sudoku-new` with a technique.
    #[non_exhaustive]
    SudokuPractice {
        /// Which puzzle.
        seed: u64,
        /// Its hardest step.
        technique: Technique,
        /// The pattern of its clues.
        symmetry: Symmetry,
    },
    /// Of a job that was given a position in place of a grid. `sudoku-count` needs no limit then,
    /// as it refuses a position with more than one solution.
    #[non_exhaustive]
    SudokuPosition {
        /// Where the player stands.
        position: Position,
    },
    /// Of `sudoku-find`.
    #[non_exhaustive]
    SudokuFind {
        /// Those of the name: one, but two for `hidden-single`.
        techniques: TechniqueSet,
        /// Where to look.
        position: Position,
    },
}

//! One solver's memory at a time, and how each is loaded.

use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::knight::{Knight, Landing, Walk};
use crate::pizza::{Counter, Cuttings};
use crate::sudoku::{Generator, Grid, Puzzle, Search, Symmetry};

/// The `repr` makes `Idle` all zeros, and leaves no padding between the tag and a solver. That lets
/// a blank solver be written in place, where it would otherwise be copied from the stack.
#[derive(Clone)]
#[repr(u64)]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Solver {
    Idle,
    Refused(Error),
    Counter(Counter),
    Cuttings(Cuttings),
    Walk(Walk),
    Landing(Landing),
    Search(Search),
    Candidates(Grid),
    Logic(Puzzle),
    Generator(Generator),
}

impl Solver {
    pub(super) fn load(&mut self, job: &Job) -> Result<(), Error> {
        self.make_blank(job.kind());
        match (self, job.arguments()) {
            (Self::Counter(counter), Arguments::Pizza { pizza, pieces }) => {
                counter.load(pizza, *pieces)?;
            }
            (Self::Cuttings(cuttings), Arguments::Pizza { pizza, pieces }) => {
                cuttings.load(pizza, *pieces)?;
            }
            (Self::Walk(walk), Arguments::Knight { knight, moves }) => walk.load(knight, *moves),
            (
                Self::Landing(landing),
                &Arguments::KnightAt {
                    knight,
                    moves,
                    row,
                    column,
                },
            ) => {
                Knight::new(knight.size(), row, column)?;
                landing.load(&knight, moves);
            }
            (
                Self::Search(search),
                Arguments::Sudoku { grid } | Arguments::SudokuCount { grid, .. },
            ) => search.load(grid),
            (Self::Candidates(givens), Arguments::Sudoku { grid }) => {
                grid.check()?;
                *givens = *grid;
            }
            (Self::Generator(generator), &Arguments::SudokuNew { seed, grade }) => {
                generator.load(seed, grade, Symmetry::None);
            }
            // `make_blank` chose a solver that takes the job's arguments.
            _ => {}
        }
        Ok(())
    }

    /// Each is a constant and fills its variant, or it too would pass through the stack.
    fn make_blank(&mut self, kind: Kind) {
        match kind {
            Kind::Pizza | Kind::PizzaExact => *self = Self::Counter(const { Counter::new() }),
            Kind::PizzaCut => *self = Self::Cuttings(const { Cuttings::new() }),
            Kind::Knight | Kind::KnightLn => *self = Self::Walk(const { Walk::new() }),
            Kind::KnightAt => *self = Self::Landing(const { Landing::new() }),
            Kind::Sudoku | Kind::SudokuCount | Kind::SudokuHint | Kind::SudokuGrade => {
                *self = Self::Search(const { Search::new() })
            }
            Kind::SudokuCandidates | Kind::SudokuPropagate => *self = Self::Candidates(Grid::EMPTY),
            Kind::SudokuNew => *self = Self::Generator(const { Generator::new() }),
        }
    }
}

//! One solver's memory at a time, and how each is loaded.

use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::knight::{Knight, Landing, Walk};
use crate::pizza::{Counter, Cuttings};
use crate::sudoku::{
    Candidates, Explainer, Generator, Grader, Grid, Propagator, Puzzle, Search, Symmetry, Tutor,
};

/// A solver must never pass through the stack. So it is set to a blank constant and then loaded
/// where it lies, it is alone in its variant, and the `repr` leaves no padding before it. The
/// `repr` also makes `Nothing` all zeros.
#[derive(Clone)]
#[repr(u64)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub(super) enum Solver {
    Nothing,
    Refused(Error),
    Counter(Counter),
    Cuttings(Cuttings),
    Walk(Walk),
    Landing(Landing),
    /// Solves, counts, or shows that a grid is a puzzle before logic takes over.
    Search(Search),
    Generator(Generator),
    /// What a search or a generator found, or the grid whose candidates are asked for.
    Grid(Grid),
    Propagator(Propagator),
    Grader(Grader),
    Explainer(Explainer),
    Tutor(Tutor),
    /// The puzzle leaves nothing to explain or rate.
    Full,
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
            (Self::Generator(generator), &Arguments::SudokuNew { seed, grade }) => {
                generator.load(seed, grade, Symmetry::None);
            }
            (Self::Grid(givens), Arguments::Sudoku { grid }) => {
                job.check_givens()?;
                *givens = *grid;
            }
            (Self::Propagator(propagator), Arguments::Sudoku { grid }) => {
                job.check_givens()?;
                propagator.load(&Candidates::new(grid));
            }
            // The solver was chosen to take the job's arguments.
            _ => {}
        }
        Ok(())
    }

    fn make_blank(&mut self, kind: Kind) {
        match kind {
            Kind::Pizza | Kind::PizzaExact => *self = Self::Counter(const { Counter::new() }),
            Kind::PizzaCut => *self = Self::Cuttings(const { Cuttings::new() }),
            Kind::Knight | Kind::KnightLn => *self = Self::Walk(const { Walk::new() }),
            Kind::KnightAt => *self = Self::Landing(const { Landing::new() }),
            Kind::Sudoku
            | Kind::SudokuCount
            | Kind::SudokuHint
            | Kind::SudokuGrade
            | Kind::SudokuRate => *self = Self::Search(const { Search::new() }),
            Kind::SudokuCandidates => *self = Self::Grid(Grid::EMPTY),
            Kind::SudokuPropagate => *self = Self::Propagator(const { Propagator::new() }),
            Kind::SudokuNew => *self = Self::Generator(const { Generator::new() }),
        }
    }

    /// Goes on from the search that found `puzzle`.
    pub(super) fn load_logic(&mut self, kind: Kind, puzzle: &Puzzle) {
        match kind {
            Kind::SudokuGrade => *self = Self::Grader(const { Grader::new() }),
            _ if puzzle.givens() == puzzle.solution() => *self = Self::Full,
            Kind::SudokuHint => *self = Self::Explainer(const { Explainer::new() }),
            _ => *self = Self::Tutor(const { Tutor::new() }),
        }
        match self {
            Self::Grader(grader) => grader.load(puzzle),
            Self::Explainer(explainer) => explainer.load(puzzle),
            Self::Tutor(tutor) => tutor.load(puzzle),
            _ => {}
        }
    }
}

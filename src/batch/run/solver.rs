//! One solver's memory at a time, and how each is loaded.

use super::proof::Proof;
use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::knight::{Knight, Landing, Walk};
use crate::pizza::{Counter, Cuttings};
use crate::sudoku::{
    Candidates, Explainer, Generator, Grader, Grid, Practice, Propagator, Search, Symmetry, Tutor,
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
    /// Solves or counts.
    Search(Search),
    Proof(Proof),
    Generator(Generator),
    Dealer(Dealer),
    /// What was solved or made.
    Grid(Grid),
    Candidates(Candidates),
    Propagator(Propagator),
    Grader(Grader),
    Explainer(Explainer),
    Tutor(Tutor),
    /// The puzzle leaves nothing for logic to do.
    Full,
    /// A position has no solution.
    Unsolvable,
}

/// All that it takes to make a puzzle for a technique.
#[derive(Clone)]
pub(super) struct Dealer {
    pub(super) practice: Practice,
    pub(super) generator: Generator,
    pub(super) tutor: Tutor,
}

impl Dealer {
    const fn new() -> Self {
        Self {
            practice: Practice::new(),
            generator: Generator::new(),
            tutor: Tutor::new(),
        }
    }
}

impl Solver {
    pub(super) fn load(&mut self, job: &Job) -> Result<(), Error> {
        self.make_blank(job);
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
            (
                Self::Generator(generator),
                &Arguments::SudokuNewSymmetric {
                    seed,
                    grade,
                    symmetry,
                },
            ) => generator.load(seed, grade, symmetry),
            (
                Self::Dealer(dealer),
                &Arguments::SudokuPractice {
                    seed,
                    technique,
                    symmetry,
                },
            ) => dealer
                .practice
                .load(seed, technique, symmetry)
                .map_err(Error::Practice)?,
            (Self::Proof(proof), arguments) => proof.load(arguments),
            (Self::Candidates(candidates), _) => *candidates = candidates_of(job)?,
            (Self::Propagator(propagator), _) => propagator.load(&candidates_of(job)?),
            // The solver was chosen to take the job's arguments.
            _ => {}
        }
        Ok(())
    }

    fn make_blank(&mut self, job: &Job) {
        match (job.kind(), job.arguments()) {
            (Kind::Pizza | Kind::PizzaExact, _) => *self = Self::Counter(const { Counter::new() }),
            (Kind::PizzaCut, _) => *self = Self::Cuttings(const { Cuttings::new() }),
            (Kind::Knight | Kind::KnightLn, _) => *self = Self::Walk(const { Walk::new() }),
            (Kind::KnightAt, _) => *self = Self::Landing(const { Landing::new() }),
            (Kind::Sudoku, Arguments::Sudoku { .. }) | (_, Arguments::SudokuCount { .. }) => {
                *self = Self::Search(const { Search::new() });
            }
            (Kind::SudokuCandidates, _) => *self = Self::Candidates(Candidates::NONE),
            (Kind::SudokuPropagate, _) => *self = Self::Propagator(const { Propagator::new() }),
            (_, Arguments::SudokuPractice { .. }) => *self = Self::Dealer(const { Dealer::new() }),
            (Kind::SudokuNew, _) => *self = Self::Generator(const { Generator::new() }),
            (
                Kind::Sudoku
                | Kind::SudokuCount
                | Kind::SudokuHint
                | Kind::SudokuGrade
                | Kind::SudokuRate
                | Kind::SudokuFind,
                _,
            ) => *self = Self::Proof(const { Proof::new() }),
        }
    }
}

fn candidates_of(job: &Job) -> Result<Candidates, Error> {
    job.check_digits()?;
    match job.arguments() {
        Arguments::Sudoku { grid } => Ok(Candidates::new(grid)),
        Arguments::SudokuPosition { position } => Ok(position.candidates()),
        _ => Err(Error::NoJob),
    }
}

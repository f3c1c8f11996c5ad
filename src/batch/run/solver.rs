//! One solver's memory at a time, and how each is loaded.

use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::knight::{Knight, Landing, Walk};
use crate::pizza::{Counter, Cuttings};
use crate::sudoku::{Generator, Grid, Puzzle, Search, Symmetry};

/// The `repr` makes `Idle` all zeros.
#[derive(Clone)]
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Solver {
    Idle,
    Refused(Error),
    Counter(Counter),
    Cuttings(Cuttings),
    Walk(Walk),
    Landing {
        landing: Landing,
        row: u8,
        column: u8,
    },
    Search(Search),
    Tally {
        search: Search,
        found: u32,
        limit: u32,
    },
    /// Logic needs a puzzle, so a search first shows that the grid is one.
    Proof(Search),
    Candidates(Grid),
    Logic(Puzzle),
    Generator(Generator),
}

// A solver is made blank from a constant, and then loaded where it lies. Made by a call, or loaded
// first, it would pass through the stack.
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
                Self::Landing {
                    landing,
                    row,
                    column,
                },
                Arguments::KnightAt { knight, moves, .. },
            ) => {
                Knight::new(knight.size(), *row, *column)?;
                landing.load(knight, *moves);
            }
            (Self::Search(search) | Self::Proof(search), Arguments::Sudoku { grid })
            | (Self::Tally { search, .. }, Arguments::SudokuCount { grid, .. }) => {
                search.load(grid)
            }
            (Self::Candidates(grid), _) => grid.check()?,
            (Self::Generator(generator), &Arguments::SudokuNew { seed, grade }) => {
                generator.load(seed, grade, Symmetry::None);
            }
            _ => {}
        }
        Ok(())
    }

    fn make_blank(&mut self, job: &Job) {
        match (job.arguments(), job.kind()) {
            (Arguments::Pizza { .. }, Kind::PizzaCut) => {
                *self = Self::Cuttings(const { Cuttings::new() })
            }
            (Arguments::Pizza { .. }, _) => *self = Self::Counter(const { Counter::new() }),
            (Arguments::Knight { .. }, _) => *self = Self::Walk(const { Walk::new() }),
            (&Arguments::KnightAt { row, column, .. }, _) => {
                *self = Self::Landing {
                    landing: const { Landing::new() },
                    row,
                    column,
                };
            }
            (Arguments::Sudoku { .. }, Kind::Sudoku) => {
                *self = Self::Search(const { Search::new() })
            }
            (&Arguments::Sudoku { grid }, Kind::SudokuCandidates | Kind::SudokuPropagate) => {
                *self = Self::Candidates(grid)
            }
            (Arguments::Sudoku { .. }, _) => *self = Self::Proof(const { Search::new() }),
            (&Arguments::SudokuCount { limit, .. }, _) => {
                *self = Self::Tally {
                    search: const { Search::new() },
                    found: 0,
                    limit,
                };
            }
            (Arguments::SudokuNew { .. }, _) => *self = Self::Generator(const { Generator::new() }),
        }
    }

    /// Goes on from the proof.
    pub(super) fn load_logic(&mut self, _kind: Kind, puzzle: &Puzzle) {
        *self = Self::Logic(*puzzle);
    }
}

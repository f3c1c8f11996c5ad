use super::answer::{Explanation, Value};
use crate::batch::parse::{Arguments, Error, Job, Kind};
use crate::sudoku::{self, Candidates, Hint, Puzzle, Symmetry};

#[derive(Clone)]
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Solver {
    Idle,
    Refused(Error),
    Loaded(Arguments),
}

impl Solver {
    pub(super) fn load(&mut self, job: &Job) -> Result<(), Error> {
        job.grid().map_or(Ok(()), |grid| grid.check())?;
        *self = Self::Loaded(*job.arguments());
        Ok(())
    }

    pub(super) fn refuse(&mut self, error: Error) {
        *self = Self::Refused(error);
    }

    pub(super) fn step(&mut self, kind: Kind, budget: u32) -> Option<Result<Value, Error>> {
        (budget > 0).then(|| match self {
            Self::Idle => Err(Error::NoJob),
            Self::Refused(error) => Err(*error),
            Self::Loaded(arguments) => solve(kind, arguments),
        })
    }
}

fn solve(kind: Kind, arguments: &Arguments) -> Result<Value, Error> {
    Ok(match *arguments {
        Arguments::Pizza { ref pizza, pieces } => match kind {
            Kind::Pizza => Value::Count(pizza.ways(pieces)?.into()),
            Kind::PizzaExact => Value::Count(pizza.ways_exact(pieces)?),
            _ => (pizza.cuttings(pieces)?.next()).map_or(Value::None, Value::Plan),
        },
        Arguments::Knight { knight, moves } => match kind {
            Kind::Knight => Value::Chance(knight.survival(moves)),
            _ => Value::LnChance(knight.ln_survival(moves)),
        },
        Arguments::KnightAt {
            knight,
            moves,
            row,
            column,
        } => Value::Chance(knight.landing_chance(moves, row, column)?),
        Arguments::Sudoku { grid } => match kind {
            Kind::SudokuCandidates => Value::Candidates(Candidates::new(&grid)),
            Kind::SudokuPropagate => {
                let mut candidates = Candidates::new(&grid);
                (candidates.propagate()).map_or(Value::None, |()| Value::Candidates(candidates))
            }
            Kind::SudokuHint => hint(&Puzzle::new(&grid)?),
            Kind::SudokuGrade => Value::Grade(Puzzle::new(&grid)?.grade()),
            _ => match grid.solve() {
                Err(sudoku::Error::NoSolution) => Value::None,
                solution => Value::Solution(solution?),
            },
        },
        Arguments::SudokuCount { grid, limit } => Value::Count(grid.count_solutions(limit).into()),
        Arguments::SudokuNew { seed, grade } => {
            Value::Givens(Puzzle::generate(seed, grade, Symmetry::None).givens())
        }
    })
}

fn hint(puzzle: &Puzzle) -> Value {
    if puzzle.solution() == puzzle.givens() {
        return Value::Solved;
    }
    let mut removal: Option<Hint> = None;
    for placement in puzzle.hints() {
        if placement.placement().is_some() {
            return Value::Hint(Explanation { removal, placement });
        }
        if (removal.as_ref()).is_none_or(|so_far| placement.technique() > so_far.technique()) {
            removal = Some(placement);
        }
    }
    Value::None
}

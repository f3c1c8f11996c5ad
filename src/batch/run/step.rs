//! How each solver is stepped, and its result made a [`Value`]. `None` asks for more budget.

use super::answer::{Explanation, Value};
use super::solver::Solver;
use super::worker::Worker;
use crate::batch::parse::{Error, Kind};
use crate::sudoku::{self, Candidates, Hint, Puzzle, Search, Step};

impl Worker {
    pub(super) fn advance(&mut self, mut budget: u32) -> Option<Result<Value, Error>> {
        let kind = self.kind;
        if let Solver::Search(search) = &mut self.solver
            && matches!(kind, Kind::SudokuHint | Kind::SudokuGrade)
        {
            match prove(search, &mut budget)? {
                Ok(puzzle) => self.solver = Solver::Logic(puzzle),
                Err(error) => return Some(Err(error.into())),
            }
        }
        let value = match &mut self.solver {
            Solver::Idle => return Some(Err(Error::NoJob)),
            Solver::Refused(error) => return Some(Err(*error)),
            _ if budget == 0 => return None,
            Solver::Counter(counter) => {
                counter.step(budget);
                Value::Count(match kind {
                    Kind::PizzaExact => counter.count_exact()?,
                    _ => counter.count()?.into(),
                })
            }
            Solver::Cuttings(cuttings) => cuttings.next().map_or(Value::None, Value::Plan),
            Solver::Walk(walk) => {
                walk.step(budget);
                match kind {
                    Kind::KnightLn => Value::LnChance(walk.ln_survival()?),
                    _ => Value::Chance(walk.survival()?),
                }
            }
            Solver::Landing(landing) => {
                landing.step(budget);
                Value::Chance(landing.chance(self.square.0, self.square.1)?)
            }
            Solver::Search(search) if kind == Kind::SudokuCount => {
                Value::Count(tally(search, &mut self.found, self.limit, budget)?.into())
            }
            Solver::Search(search) => match search.step(budget) {
                Step::Pending => return None,
                Step::Solution(solution) => Value::Solution(solution),
                Step::Done => match search.puzzle() {
                    Some(Err(clash @ sudoku::Error::Clash { .. })) => {
                        return Some(Err(clash.into()));
                    }
                    _ => Value::None,
                },
            },
            Solver::Candidates(grid) if kind == Kind::SudokuPropagate => {
                let mut candidates = Candidates::new(grid);
                (candidates.propagate()).map_or(Value::None, |()| Value::Candidates(candidates))
            }
            Solver::Candidates(grid) => Value::Candidates(Candidates::new(grid)),
            Solver::Logic(puzzle) if kind == Kind::SudokuGrade => Value::Grade(puzzle.grade()),
            Solver::Logic(puzzle) => hint(puzzle),
            Solver::Generator(generator) => match generator.step(budget) {
                Step::Solution(puzzle) => Value::Givens(puzzle.givens()),
                Step::Pending | Step::Done => return None,
            },
        };
        Some(Ok(value))
    }
}

/// The verdict costs a unit too, which pays for loading the next solver.
fn prove(search: &mut Search, budget: &mut u32) -> Option<Result<Puzzle, sudoku::Error>> {
    loop {
        *budget = budget.checked_sub(1)?;
        if let verdict @ Some(_) = search.puzzle() {
            return verdict;
        }
        let _ = search.step(1);
    }
}

/// A search stops at each solution without telling what is left of its budget, so it gets one unit
/// at a time.
fn tally(search: &mut Search, found: &mut u32, limit: u32, budget: u32) -> Option<u32> {
    for _ in 0..budget {
        let step = search.step(1);
        *found += u32::from(matches!(step, Step::Solution(_)));
        if *found == limit || matches!(step, Step::Done) {
            return Some(*found);
        }
    }
    None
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

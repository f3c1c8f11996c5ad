//! How each solver is asked for its result.
//!
//! An answer is large. So that it passes the stack only once, and never under a working solver, it
//! starts blank and is written where it lies.

use super::answer::{Answer, Value};
use super::solver::Solver;
use super::step::{Goal, Words};
use crate::batch::parse::{Error, Kind};
use crate::sudoku::{Explanation, Finding};

/// What a worker hands out, with the value that `write` leaves.
#[inline(never)]
pub(super) fn answer(
    kind: Kind,
    write: impl FnOnce(&mut Value) -> Result<(), Error>,
) -> Option<Result<Answer, Error>> {
    let value = Value::None;
    let mut result = Some(Ok(Answer { kind, value }));
    if let Some(Ok(answer)) = &mut result
        && let Err(error) = write(&mut answer.value)
    {
        return Some(Err(error));
    }
    result
}

impl Words<'_> {
    pub(super) fn write_value(self, value: &mut Value) {
        match self {
            Self::Hint(_) => *value = Value::Hint(Explanation::new()),
            Self::Step(_) => *value = Value::Step(Finding::new()),
        }
        match (value, self) {
            (Value::Hint(blank), Self::Hint(explanation)) => blank.load(explanation),
            (Value::Step(blank), Self::Step(lesson)) => blank.load(lesson),
            _ => {}
        }
    }
}

impl Solver {
    /// Writes the result of a solver that is done, unless it found nothing.
    pub(super) fn write_value(&mut self, goal: &Goal, value: &mut Value) -> Result<(), Error> {
        match (self, goal.kind) {
            (Self::Nothing | Self::Proof(_) | Self::Generator(_) | Self::Dealer(_), _) => {
                return Err(Error::NoJob);
            }
            (Self::Refused(error), _) => return Err(*error),
            (Self::Counter(counter), Kind::PizzaExact) => {
                set(value, counter.count_exact(), Value::Count)
            }
            (Self::Counter(counter), _) => set(value, counter.count().map(u64::from), Value::Count),
            (Self::Cuttings(cuttings), _) => set(value, cuttings.next(), Value::Plan),
            (Self::Walk(walk), Kind::KnightLn) => set(value, walk.ln_survival(), Value::LnChance),
            (Self::Walk(walk), _) => set(value, walk.survival(), Value::Chance),
            (Self::Landing(landing), _) => set(
                value,
                landing.chance(goal.square.0, goal.square.1),
                Value::Chance,
            ),
            (Self::Grid(_), Kind::SudokuCount) => *value = Value::Count(1),
            (_, Kind::SudokuCount) => *value = Value::Count(goal.found.into()),
            (Self::Grid(grid), Kind::Sudoku) => *value = Value::Solution(*grid),
            (Self::Grid(grid), _) => *value = Value::Givens(*grid),
            (Self::Candidates(candidates), _) => *value = Value::Candidates(*candidates),
            (Self::Propagator(propagator), _) => set(
                value,
                propagator.step(0).and_then(Result::ok),
                Value::Candidates,
            ),
            (Self::Grader(grader), _) => set(value, grader.step(0), Value::Grade),
            (Self::Tutor(tutor), Kind::SudokuRate) => match tutor.rating().zip(tutor.hardest()) {
                Some((rating, technique)) => *value = Value::Rating(rating, technique),
                None => *value = Value::Beyond,
            },
            (Self::Full, _) => *value = Value::Solved,
            (Self::Search(_) | Self::Explainer(_) | Self::Tutor(_) | Self::Unsolvable, _) => {}
        }
        Ok(())
    }
}

#[inline(always)]
fn set<T>(value: &mut Value, found: Option<T>, variant: impl FnOnce(T) -> Value) {
    if let Some(found) = found {
        *value = variant(found);
    }
}

//! How each solver is asked for its result.
//!
//! An answer is large. So that it passes the stack only once, and never under a working solver, it
//! starts blank and is written where it lies.

use super::answer::{Answer, Value};
use super::solver::Solver;
use super::step::Goal;
use crate::batch::parse::{Error, Kind};
use crate::sudoku::{Explainer, Explanation, Finding, Tutor};

impl Solver {
    /// The result of a solver that is done.
    #[inline(never)]
    pub(super) fn result(&mut self, goal: &Goal) -> Result<Answer, Error> {
        let (kind, value) = (goal.kind, Value::None);
        let mut result = Ok(Answer { kind, value });
        if let Ok(answer) = &mut result {
            let value = &mut answer.value;
            match self {
                Self::Explainer(explainer) => write_hint(value, explainer),
                Self::Tutor(tutor) if kind == Kind::SudokuFind => write_step(value, tutor),
                _ => self.write_small_value(goal, value)?,
            }
        }
        result
    }

    /// Leaves `value` as it is if nothing was found.
    // Out of line, here and below, only one kind of value has its locals on the stack.
    #[inline(never)]
    fn write_small_value(&mut self, goal: &Goal, value: &mut Value) -> Result<(), Error> {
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
            (Self::Tutor(tutor), _) => match tutor.rating().zip(tutor.hardest()) {
                Some((rating, technique)) => *value = Value::Rating(rating, technique),
                None => *value = Value::Beyond,
            },
            (Self::Full, _) => *value = Value::Solved,
            (Self::Search(_) | Self::Explainer(_) | Self::Unsolvable, _) => {}
        }
        Ok(())
    }
}

#[inline(never)]
fn write_step(value: &mut Value, tutor: &Tutor) {
    let Some(lesson) = tutor.lesson() else { return };
    *value = Value::Step(Finding::new());
    if let Value::Step(blank) = value {
        blank.load(lesson);
    }
}

#[inline(never)]
fn write_hint(value: &mut Value, explainer: &Explainer) {
    let Some(explanation) = explainer.explanation() else {
        return;
    };
    *value = Value::Hint(Explanation::new());
    if let Value::Hint(blank) = value {
        blank.load(explanation);
    }
}

#[inline(always)]
fn set<T>(value: &mut Value, found: Option<T>, variant: impl FnOnce(T) -> Value) {
    if let Some(found) = found {
        *value = variant(found);
    }
}

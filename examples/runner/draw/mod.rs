//! The pictures of `--draw`. Colour only adds to what the characters already tell.

mod frame;
mod ink;
mod knight;
mod lesson;
mod pizza;
mod sudoku;

use pocketgrid::batch::{Answer, Arguments, Job, Value};

pub(crate) use lesson::draw as lesson;

/// The lines that follow a job's answer.
pub(crate) fn picture(job: &Job, answer: &Answer) -> String {
    match (job.arguments(), answer.value()) {
        (Arguments::Pizza { pizza, .. }, Value::Plan(plan)) => pizza::draw(pizza, Some(plan)),
        (Arguments::Pizza { pizza, .. }, Value::None) => pizza::draw(pizza, None),
        // A count holds no plan, so the picture shows the first.
        (Arguments::Pizza { pizza, pieces }, _) => {
            let mut plans = pizza.cuttings(*pieces).into_iter().flatten();
            pizza::draw(pizza, plans.next().as_ref())
        }
        (Arguments::Knight { knight, moves } | Arguments::KnightAt { knight, moves, .. }, _) => {
            knight::draw(*knight, *moves)
        }
        (_, Value::Step(finding)) => lesson(&finding.lesson()),
        (_, Value::Givens(givens)) => sudoku::draw(givens, givens, None),
        (_, value) => job.position().map_or_else(String::new, |position| {
            let (grid, hinted) = match value {
                Value::Solution(solution) => (*solution, None),
                Value::Hint(hint) => (position.grid(), Some((hint.cell(), hint.digit()))),
                _ => (position.grid(), None),
            };
            sudoku::draw(&position.givens(), &grid, hinted)
        }),
    }
}

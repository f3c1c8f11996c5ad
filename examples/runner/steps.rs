//! The lines of `--steps`.

use std::io;

use pocketgrid::batch::{Answer, Job, Kind, Value};
use pocketgrid::sudoku::{Explainer, Lesson, Puzzle, Step, Tutor};

/// The jobs that have steps.
pub(crate) const KINDS: [Kind; 3] = [Kind::SudokuRate, Kind::SudokuHint, Kind::SudokuFind];

/// Shows each step behind `answer`. That has no room for many, so the logic is gone over again.
pub(crate) fn for_each(
    job: &Job,
    answer: &Answer,
    mut show: impl FnMut(&Lesson<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let start = || {
        let position = job.position()?;
        Some((Puzzle::new(&position.givens()).ok()?, position))
    };
    let mut goes_on = |step: Step<Lesson<'_>>| match step {
        Step::Pending => Ok(true),
        Step::Solution(lesson) => show(&lesson).map(|()| true),
        Step::Done => Ok(false),
    };
    match answer.value() {
        Value::Step(finding) => _ = goes_on(Step::Solution(finding.lesson()))?,
        Value::Hint(_) => {
            let mut explainer = Explainer::new();
            start().and_then(|(puzzle, position)| explainer.load_position(&puzzle, &position).ok());
            while goes_on(explainer.step_lesson(u32::MAX))? {}
        }
        Value::Rating(..) | Value::Beyond => {
            let mut tutor = Tutor::new();
            start().and_then(|(puzzle, position)| tutor.load_position(&puzzle, &position).ok());
            while goes_on(tutor.step(u32::MAX))? {}
        }
        _ => {}
    }
    Ok(())
}

/// `  4.2 xy-wing r7c9<>7 r3c3<>7: why`, or `  1.2 hidden-single r5c4=3: why`.
pub(crate) fn line(lesson: &Lesson<'_>, in_eureka: bool) -> String {
    let hint = lesson.hint();
    let chain = lesson.eureka().filter(|_| in_eureka);
    let why = chain.map_or_else(|| lesson.to_string(), |chain| chain.to_string());
    let (rating, technique, conclusion) = (hint.rating(), hint.technique(), hint.conclusion());
    format!("  {rating} {technique} {conclusion}: {why}\n")
}

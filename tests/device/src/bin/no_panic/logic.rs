//! Candidates, hints, grades and the tutor.

use core::hint::black_box;

use pocketgrid::sudoku::{
    Candidates, Cell, Digit, Explainer, Grade, Grader, Hint, Lesson, Position, Propagator, Puzzle,
    Step, Technique, TechniqueSet, Tutor,
};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    let mut candidates = black_box(Candidates::new(&any()));
    if let (Some(cell), Some(digit)) = (Cell::new(any(), any()), Digit::new(any())) {
        candidates.remove(black_box(cell), black_box(digit));
        keep(candidates.get(black_box(cell)));
    }
    keep(candidates.propagate());
    keep(candidates.blank());
    show(candidates);

    black_box(&mut Propagator::new()).load(&candidates);
    keep(any::<Propagator>().step(any()));

    match any::<&str>().parse::<Grade>() {
        Ok(grade) => {
            keep(grade.name());
            show(grade);
        }
        Err(error) => show(error),
    }

    if let Ok(puzzle) = black_box(Puzzle::new(&any())) {
        keep(puzzle.grade());
        let mut hints = black_box(puzzle.hints());
        hints.by_ref().map(black_box).for_each(explain);
        keep((hints.is_solved(), hints.candidates()));

        black_box(&mut Grader::new()).load(&puzzle);
        black_box(&mut Tutor::new()).load(&puzzle);
        let position = black_box(Position::new(&any()));
        keep((position.givens(), position.grid(), position.candidates()));
        if let Err(mistake) = black_box(&mut Tutor::new()).load_position(&puzzle, &position) {
            keep(mistake.cell());
            show(mistake);
        }
        black_box(&mut Explainer::new()).load(&puzzle);
    }
    keep(any::<Grader>().step(any()));

    let mut tutor: Tutor = any();
    match any::<&str>().parse::<TechniqueSet>() {
        Ok(named) => {
            let technique = black_box(Technique::WWing);
            let others = TechniqueSet::of(black_box(&[technique])) | technique.into();
            keep((
                named.contains(technique),
                named.iter().collect::<TechniqueSet>(),
            ));
            tutor.limit(named - others);
        }
        Err(error) => show(error),
    }
    keep((tutor.techniques(), tutor.lesson()));
    if let Step::Solution(lesson) = tutor.step(any()) {
        teach(black_box(lesson));
    }
    keep((tutor.rating(), tutor.hardest()));

    if let Step::Solution(why) = black_box(any::<Explainer>().step(any())) {
        keep((why.cell(), why.digit(), why.technique(), why.omitted()));
        keep(why == black_box(&why.clone()));
        show(why);
    }
}

fn teach(lesson: Lesson<'_>) {
    keep((lesson.hint(), lesson.candidates()));
    for statement in lesson.statements().map(black_box) {
        keep((statement.cell(), statement.digit(), statement.is_true()));
        keep((statement.link(), statement.premises()));
        show(statement);
    }
    show(lesson);
}

fn explain(hint: Hint) {
    keep((hint.cells(), hint.digits(), hint.placement()));
    hint.removals().for_each(keep);
    hint.units().for_each(keep);
    hint.candidates().for_each(keep);
    keep((hint.rating().tenths(), hint.rating().grade()));
    show(hint.rating());
    let technique = hint.technique();
    keep((technique.grade(), technique < black_box(technique)));
    keep((technique.name(), technique.rating()));
    show(technique);
    show(hint.clone());
}

//! An explanation names the steps that its digit depends on: all of them, and no other.

use fastrand::Rng;
use pocketgrid::sudoku::{Explainer, Explanation, Grid, Position, Puzzle, Step, Tutor};

use super::board::Board;
use super::course::{Taught, puzzles};

fn explain(
    puzzle: &Puzzle,
    explainer: &mut Explainer,
    mut budget: impl FnMut() -> u32,
) -> Option<Explanation> {
    explainer.load(puzzle);
    loop {
        match explainer.step(budget()) {
            Step::Pending => {}
            Step::Solution(explanation) => return Some(explanation.clone()),
            Step::Done => return None,
        }
    }
}

fn lessons(explainer: &mut Explainer, mut budget: impl FnMut() -> u32) -> Vec<String> {
    let mut lessons = Vec::new();
    loop {
        match explainer.step_lesson(budget()) {
            Step::Pending => {}
            Step::Solution(lesson) => lessons.push(lesson.to_string()),
            Step::Done => return lessons,
        }
    }
}

/// The tutor's lessons, up to the first that places a digit.
fn way_to_a_digit(puzzle: &Puzzle) -> Vec<Taught> {
    let (mut tutor, mut steps) = (Tutor::new(), Vec::<Taught>::new());
    tutor.load(puzzle);
    while steps.last().is_none_or(|it| it.hint.placement().is_none()) {
        steps.push(Taught::next(&mut tutor, || u32::MAX).unwrap());
    }
    steps
}

/// Whether each of `steps` follows from the givens and those before it.
fn replays(givens: &Grid, steps: &[&Taught]) -> bool {
    let mut board = Board::of_grid(givens);
    steps.iter().all(|step| {
        let follows = step.claim.follows(&board).is_ok();
        step.claim.apply(&mut board);
        follows
    })
}

/// Leaves out, from the latest back, each step that the last can do without.
fn needed<'a>(givens: &Grid, way: &'a [Taught]) -> Vec<&'a Taught> {
    let mut steps = Vec::from_iter(way);
    assert!(replays(givens, &steps));
    for index in (0..steps.len() - 1).rev() {
        let left_out = steps.remove(index);
        if !replays(givens, &steps) {
            steps.insert(index, left_out);
        }
    }
    steps
}

fn assert_names(explanation: &Explanation, steps: &[&Taught]) {
    let (cell, digit) = steps.last().unwrap().hint.placement().unwrap();
    assert_eq!((explanation.cell(), explanation.digit()), (cell, digit));

    let text = explanation.to_string();
    let (head, body) = text.split_once(": ").unwrap();
    let mut said = Vec::from_iter(body.split("; then "));
    match explanation.omitted() {
        0 => {}
        1 => assert_eq!(said.remove(0), "1 earlier step does not fit this line"),
        count => assert_eq!(
            said.remove(0),
            format!("{count} earlier steps do not fit this line")
        ),
    }
    let words = Vec::from_iter(steps.iter().map(|step| &step.words));
    assert_eq!(
        explanation.omitted() + said.len(),
        steps.len(),
        "{text}\n{words:#?}"
    );
    for (said, step) in said.iter().zip(&steps[explanation.omitted()..]) {
        // A long chain is named, and said not to be spelt out.
        let count = step.words.matches(", then ").count() + step.words.matches(" if r").count();
        let cut = format!(
            "{} (its {count} statements do not fit this line)",
            step.hint
        );
        assert!(*said == step.words || *said == cut, "{text}\n{words:#?}");
    }
    let hints = steps.iter().map(|step| &step.hint);
    let hardest = hints
        .rev()
        .max_by_key(|hint| hint.rating())
        .unwrap()
        .technique();
    assert_eq!(explanation.technique(), hardest);
    assert_eq!(head, format!("{hardest} {cell}={digit}"));
}

/// Enters digit after digit, and checks each explanation. Counts those that have steps to leave
/// out, several to name, and more than fit.
pub(crate) fn explain_to_the_end(puzzle: &Puzzle, seen: &mut [usize; 3]) {
    let (mut rng, mut explainer) = (Rng::with_seed(9), Explainer::new());
    let mut grid = puzzle.givens();
    while grid != puzzle.solution() {
        let position = Puzzle::new(&grid).unwrap();
        let explanation = explain(&position, &mut explainer, || rng.u32(..9)).unwrap();
        assert_eq!(explainer.step(1), Step::Done);
        let way = way_to_a_digit(&position);
        let steps = needed(&grid, &way);
        assert_names(&explanation, &steps);
        explainer.load(&position);
        let whole = steps.iter().map(|step| step.words.clone());
        assert_eq!(
            lessons(&mut explainer, || rng.u32(..9)),
            Vec::from_iter(whole)
        );

        seen[0] += usize::from(steps.len() < way.len());
        seen[1] += usize::from(steps.len() > 2);
        seen[2] += usize::from(explanation.omitted() > 0);
        assert_eq!(
            puzzle.solution().get(explanation.cell()),
            Some(explanation.digit())
        );
        grid.set(explanation.cell(), Some(explanation.digit()));
    }
}

#[test]
fn digit_after_digit_is_explained_by_just_what_it_depends_on() {
    let mut seen = [0; 3];
    // The last is by far the slowest, since each digit starts its nets afresh.
    for puzzle in puzzles().take(puzzles().count() - 1) {
        explain_to_the_end(&puzzle, &mut seen);
    }
    assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn a_removal_that_plays_no_part_is_not_cited() {
    let grid = "2..963871836147952791528463.23.5.71...731452.1...7.63.3.....1.7.72..13...1.73.28.";
    let puzzle = Puzzle::new(&grid.parse().unwrap()).unwrap();
    let explanation = explain(&puzzle, &mut Explainer::new(), || u32::MAX).unwrap();
    assert_eq!(
        explanation.to_string(),
        "pointing r8c5=8: the 8 of box 7 must be in row 7, so r7c4 and r7c5 cannot be 8; then the \
         only place for 8 in column 5 is r8c5"
    );
    assert_names(
        &explanation,
        &needed(&puzzle.givens(), &way_to_a_digit(&puzzle)),
    );
}

#[test]
fn a_used_explainer_in_slices_says_what_a_new_one_does_at_once() {
    let (mut rng, mut used) = (Rng::with_seed(10), Explainer::new());
    assert_eq!(used.step(1), Step::Done);
    for puzzle in puzzles() {
        // Where singles run out, there is something to depend on.
        let mut grid = puzzle.givens();
        for (cell, digit) in puzzle.hints().map_while(|hint| hint.placement()) {
            grid.set(cell, Some(digit));
        }
        let position = Puzzle::new(&grid).unwrap();
        let whole = explain(&position, &mut Explainer::new(), || u32::MAX);
        assert_eq!(whole.is_none(), grid == puzzle.solution());
        assert_eq!(explain(&position, &mut used, || rng.u32(..4)), whole);

        used.load(&position);
        let _ = used.step(rng.u32(..2000));
    }
}

#[test]
fn a_proof_that_is_left_out_is_said_to_be_and_can_be_had_whole() {
    let grid = "...4..3795.3.6981....3.1.56....1..25...6.31.8..1.2..63.2....5.7....3.6..4..5....1";
    let (puzzle, mut explainer) = (
        Puzzle::new(&grid.parse().unwrap()).unwrap(),
        Explainer::new(),
    );
    let line = explain(&puzzle, &mut explainer, || 1).unwrap().to_string();
    assert!(
        line.ends_with("so r2c9 must be 4 (its 13 statements do not fit this line)"),
        "{line}"
    );

    explainer.load(&puzzle);
    let whole = lessons(&mut explainer, || 1).concat();
    for case in [": if r6c2 is 4", "; if r6c6 is 4", "; if r6c7 is 4"] {
        assert!(whole.contains(case), "{whole}");
    }
}

#[test]
fn a_position_is_explained_from_its_marks_and_a_mistake_changes_nothing() {
    let grid = "2..963871836147952791528463.23.5.71...731452.1...7.63.3.....1.7.72..13...1.73.28.";
    let (puzzle, mut explainer) = (
        Puzzle::new(&grid.parse().unwrap()).unwrap(),
        Explainer::new(),
    );
    let without = |deleted| format!("{grid}:{deleted}").parse::<Position>().unwrap();
    explainer.load_position(&puzzle, &without("874")).unwrap();
    let mistake = explainer
        .load_position(&puzzle, &without("885"))
        .unwrap_err();
    assert_eq!(mistake.cell().to_string(), "r8c5");
    assert_eq!(
        lessons(&mut explainer, || 1),
        [
            "the 8 of box 7 must be in row 7, so r7c5 cannot be 8",
            "the only place for 8 in column 5 is r8c5"
        ]
    );
}

//! The tutor's lessons, against the solution, the checker and the plain hints.

use std::collections::BTreeSet;

use fastrand::Rng;
use pocketgrid::sudoku::{Grade, Puzzle, Step, Technique, Tutor};

use super::board::Board;
use super::course::{COURSES, Course, Taught, lessons, puzzles, random_puzzle};
use super::oracle::is_plain;
use super::walks::{assert_sound, band};

/// Each lesson must be true, pass the checker, and start where the one before left off.
fn assert_replays(course: &Course) {
    let puzzle = course.game.puzzle();
    let mut board = Board::of_game(&course.game);
    for step in &course.steps {
        assert_sound(&step.hint, &puzzle);
        assert_eq!(step.board, board, "{puzzle}: {}", step.words);
        assert_eq!(step.claim.check(&board), Ok(()), "{puzzle}: {}", step.words);
        step.claim.apply(&mut board);
    }
    assert_eq!(course.rating.is_some(), board.blanks(0..81).is_empty());
}

#[test]
fn every_lesson_is_true_and_follows_from_its_candidates() {
    COURSES.iter().for_each(assert_replays);
}

#[test]
fn so_it_is_on_random_puzzles() {
    let (mut rng, mut tutor) = (Rng::with_seed(5), Tutor::new());
    for _ in 0..60 {
        let puzzle = random_puzzle(&mut rng);
        let course = Course::take(&puzzle, &mut tutor, || u32::MAX);
        assert_replays(&course);
        assert_eq!(course.rating.map(band), Some(puzzle.grade()), "{puzzle}");
    }
}

/// Direct claiming is never the simplest step. Say that a row has a digit only in one box, which
/// leaves a second row one place, in a second box. The third box of that band has the digit only in
/// the third row, so the second box has a hidden single, or gets one by direct pointing.
#[test]
fn the_lessons_use_every_technique_but_direct_claiming() {
    let used = BTreeSet::from_iter(lessons().map(|step| step.hint.technique()));
    let all = BTreeSet::from_iter(Technique::ALL.iter().copied());
    assert_eq!(Vec::from_iter(&all - &used), [Technique::DirectClaiming]);
    assert!(used.is_subset(&all));
}

#[test]
fn a_harder_lesson_comes_only_when_no_plain_one_is_left() {
    for course in COURSES.iter() {
        // The oracle is slow, and the walks try it on the simplest steps.
        let steps = course.steps.iter().filter(|step| step.claim.tenths > 36);
        for Taught { board, hint, .. } in steps.take(6) {
            board.assert_simplest(Some(hint).filter(|hint| is_plain(hint.technique())));
        }
    }
}

#[test]
fn the_lessons_start_with_the_plain_hints() {
    for (puzzle, course) in puzzles().zip(COURSES.iter()) {
        let hints = course.steps.iter().map(|step| step.hint.clone());
        let plain = hints.take_while(|hint| is_plain(hint.technique()));
        assert!(plain.eq(puzzle.hints()), "{puzzle}");
    }
}

#[test]
fn the_first_of_the_hardest_lessons_sets_the_rating_and_the_grade() {
    let mut grades = BTreeSet::new();
    for (puzzle, course) in puzzles().zip(COURSES.iter()) {
        let hints = course.steps.iter().map(|step| &step.hint);
        let hardest = hints.rev().max_by_key(|hint| hint.rating()).unwrap();
        assert_eq!(course.rating, Some(hardest.rating()));
        assert_eq!(course.hardest, Some(hardest.technique()));

        let (rating, grade) = (hardest.rating(), band(hardest.rating()));
        assert_eq!((puzzle.grade(), rating.grade()), (grade, grade));
        let number = f64::from(rating.tenths()) / 10.0;
        assert_eq!(rating.to_string(), format!("{number:.1}"));
        grades.insert(grade);
    }
    assert!(grades.into_iter().eq(Grade::ALL));
}

#[test]
fn there_is_no_rating_until_the_puzzle_is_solved() {
    let mut tutor = Tutor::new();
    assert_eq!(tutor.step(1), Step::Done);
    assert_eq!((tutor.rating(), tutor.hardest()), (None, None));

    tutor.load(&puzzles().next().unwrap());
    assert_eq!(tutor.step(0), Step::Pending);
    while Taught::next(&mut tutor, || 7).is_some() {
        assert_eq!((tutor.rating(), tutor.hardest()), (None, None));
    }
    assert_eq!(tutor.step(1), Step::Done);
    assert_eq!(tutor.rating(), COURSES[0].rating);
}

#[test]
fn a_full_grid_rates_zero() {
    let full = Puzzle::new(&puzzles().next().unwrap().solution()).unwrap();
    let course = Course::take(&full, &mut Tutor::new(), || 1);
    assert_eq!(course.rating.unwrap().to_string(), "0.0");
    assert_eq!((course.steps.len(), course.hardest), (0, None));
}

#[test]
fn a_hint_is_one_short_sentence_and_a_lesson_adds_its_statements() {
    for Taught { hint, words, .. } in lessons() {
        let sentence = hint.to_string();
        assert!(
            sentence.len() < 256 || !is_plain(hint.technique()),
            "{hint}"
        );
        assert!(words.starts_with(&sentence), "{words}");
        assert!(words.is_ascii() && !words.contains(['\n', '.']), "{words}");
        // A noun that came out empty leaves its spaces behind.
        let has_gap = words.contains("  ") || words.contains(" ,") || words.ends_with(' ');
        assert!(!has_gap, "{words}");
    }
}

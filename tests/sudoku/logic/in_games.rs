//! Hints and lessons for a game in progress, whatever its marks mean.

use fastrand::Rng;
use pocketgrid::sudoku::{Advice, Cell, Digit, DigitSet, Error, Game, Grade, Marks, Puzzle, Tutor};

use super::board::{Board, DIGITS, plain};
use super::checker::Claim;
use super::course::{COURSES, Taught, puzzles};
use super::made_up::MOST_STEPS;
use super::units;
use super::walks::assert_sound;

fn mark(game: &mut Game, (cell, digit): (usize, u8)) {
    let (cell, digit) = (Cell::from_index(cell).unwrap(), Digit::new(digit).unwrap());
    game.set_marks(cell, game.marks(cell) | digit.into())
        .unwrap();
}

/// Marks a digit wherever it has just two places in a box.
fn mark_pairs(game: &mut Game) {
    let board = Board::of_grid(&game.grid());
    for (unit, digit) in units().skip(18).flat_map(|unit| DIGITS.map(|d| (unit, d))) {
        if let [first, second] = board.candidates(&unit, &[digit])[..] {
            mark(game, first);
            mark(game, second);
        }
    }
}

/// A game with its pairs marked, and one with a few marks at random, legal or not.
fn sparsely_marked(puzzle: &Puzzle, rng: &mut Rng) -> [Game; 2] {
    let [mut pairs, mut random] = [Game::new(puzzle); 2];
    mark_pairs(&mut pairs);
    for cell in Cell::all().filter(|&cell| !pairs.is_given(cell)) {
        for _ in 0..rng.usize(..4) {
            mark(&mut random, (cell.index(), rng.u8(1..=9)));
        }
    }
    [pairs, random]
}

#[test]
fn following_each_lesson_keeps_the_marks_with_the_tutor_and_wins() {
    for course in COURSES.iter() {
        let mut game = course.game;
        for Taught { board, hint, .. } in &course.steps {
            assert_eq!(Board::of_game(&game), *board);
            assert_eq!(game.follow(hint), Ok(()));
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_hint_that_goes_against_the_solution_is_refused_and_changes_nothing() {
    let mut refused = [0; 2];
    for pair in COURSES.windows(2) {
        let solution = pair[0].game.puzzle().solution();
        let is_true = |&(cell, digit): &(Cell, Digit)| solution.get(cell) == Some(digit);
        for Taught { hint, .. } in &pair[1].steps {
            let mut game = pair[0].game;
            let wrong = hint.placement().filter(|placed| !is_true(placed));
            let wrong = wrong.or(hint.removals().find(is_true));
            match game.follow(hint) {
                Err(error @ Error::ForeignHint { cell, .. }) => {
                    assert_eq!((Some(cell), game), (wrong.map(|it| it.0), pair[0].game));
                    assert!(error.to_string().contains(&cell.to_string()));
                    refused[usize::from(hint.placement().is_some())] += 1;
                }
                other => assert_eq!((other, wrong), (Ok(()), None), "{hint}"),
            }
            // One that happens to be true must leave a game that can be saved and won.
            assert!(game.wrong().is_empty());
            assert_eq!(Game::restore(&game.save()), Ok(game));
        }
    }
    assert!(refused.iter().all(|&count| count > 20), "{refused:?}");
}

#[test]
fn a_tutor_does_not_start_from_a_mistake() {
    let (course, mut tutor) = (&COURSES[0], Tutor::new());
    let puzzle = course.game.puzzle();
    let cell = Cell::all().find(|&it| !course.game.is_given(it)).unwrap();
    let others = DigitSet::ALL - puzzle.solution().get(cell).unwrap().into();
    let [mut wrong, mut erased] = [course.game; 2];
    wrong.set_digit(cell, others.iter().next()).unwrap();
    erased.set_marks(cell, others).unwrap();

    tutor.load(&puzzle);
    let mistakes = [
        (wrong, Marks::Complete),
        (wrong, Marks::Partial),
        (erased, Marks::Complete),
    ];
    for ((game, marks), step) in mistakes.into_iter().zip(&course.steps) {
        let advice = tutor.load_game(&game, marks).unwrap_err();
        assert!(matches!(
            advice,
            Advice::WrongDigit { .. } | Advice::ErasedMark { .. }
        ));
        assert_eq!(Some(advice), game.hint_with(marks));
        assert_eq!(Taught::next(&mut tutor, || 5).as_ref(), Some(step));
    }
    assert_eq!(tutor.load_game(&erased, Marks::Partial), Ok(()));
}

#[test]
fn with_complete_marks_a_hint_rests_on_them() {
    for puzzle in puzzles() {
        let mut game = Game::new(&puzzle);
        while let Some(advice) = game.hint() {
            let shown = Board::new(&game.hint_candidates(Marks::Complete));
            assert_eq!(shown, Board::of_game(&game));
            if let Advice::Deduction(hint) = advice {
                assert_eq!(Claim::of_hint(&hint).check(&shown), Ok(()), "{hint}");
            }
            game.take_hint();
        }
    }
}

/// The plain hints from the digits alone, which know no marks, say what must happen.
#[test]
fn with_partial_marks_a_hint_is_the_first_deduction_that_shows_and_they_win() {
    let (mut rng, mut silent) = (Rng::with_seed(11), 0);
    let games = puzzles().flat_map(|puzzle| sparsely_marked(&puzzle, &mut rng));
    for mut game in games {
        let grade = game.puzzle().grade();
        while !game.is_won() {
            let (before, mut board) = (game, Board::of_grid(&game.grid()));
            let expected = Puzzle::new(&game.grid()).unwrap().hints().find(|hint| {
                let is_marked = |(cell, digit)| game.marks(cell).contains(digit);
                let shows = hint.placement().is_some() || hint.removals().any(is_marked);
                if !shows {
                    hint.removals().for_each(|lost| board.remove(plain(lost)));
                    silent += 1;
                }
                shows
            });
            assert_eq!(Board::new(&game.hint_candidates(Marks::Partial)), board);

            match game.take_hint_with(Marks::Partial).unwrap() {
                Advice::Deduction(hint) => {
                    assert_sound(&hint, &game.puzzle());
                    assert_eq!(Claim::of_hint(&hint).check(&board), Ok(()), "{hint}");
                    assert_eq!(Some(hint), expected);
                }
                Advice::Reveal { .. } => assert_eq!((expected, grade), (None, Grade::Diabolical)),
                mistake => panic!("{mistake}"),
            }
            assert_ne!(game, before);
            assert!(Cell::all().all(|cell| (game.marks(cell) - before.marks(cell)).is_empty()));
        }
    }
    assert!(silent > 50, "{silent}");
}

/// Plays by a tutor that is loaded anew for each step, as on a device that sleeps in between.
fn assert_reloading_wins(mut game: Game, marks: Marks, between: impl Fn(&mut Game)) {
    let (puzzle, mut tutor) = (game.puzzle(), Tutor::new());
    for _ in 0..MOST_STEPS {
        assert_eq!(tutor.load_game(&game, marks), Ok(()));
        let Some(step) = Taught::next(&mut tutor, || u32::MAX) else {
            break;
        };
        assert_eq!(
            step.claim.check(&step.board),
            Ok(()),
            "{puzzle}: {}",
            step.words
        );
        let before = game;
        assert_eq!(game.follow(&step.hint), Ok(()));
        assert_ne!(game, before, "{puzzle}: {}", step.words);
        if step.hint.placement().is_some() {
            between(&mut game);
        }
    }
    assert!(game.is_won(), "{puzzle}");
}

#[test]
fn a_tutor_that_is_reloaded_after_each_step_wins() {
    let mut rng = Rng::with_seed(12);
    for course in COURSES.iter() {
        assert_reloading_wins(course.game, Marks::Complete, |_| {});
        // With partial marks each load works through all the earlier removals again.
        if course.rating.unwrap().tenths() < 72 {
            let [pairs, random] = sparsely_marked(&course.game.puzzle(), &mut rng);
            assert_reloading_wins(pairs, Marks::Partial, mark_pairs);
            assert_reloading_wins(random, Marks::Partial, |_| {});
        }
    }
}

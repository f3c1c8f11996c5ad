//! Tutors that know only some techniques.

use fastrand::Rng;
use pocketgrid::sudoku::Technique::{self, *};
use pocketgrid::sudoku::{Step, TechniqueSet, Tutor};

use super::course::{COURSES, Course, Taught, games, puzzles};
use super::walks::assert_sound;

#[test]
fn what_the_rated_solve_takes_is_found_alone_and_rates_the_same() {
    for (game, step) in games().filter(|(_, step)| step.claim.tenths > 15) {
        let alone = Taught::among(step.hint.technique().into(), &game);
        let alone = alone.map(|it| (it.hint.technique(), it.hint.rating()));
        assert_eq!(
            alone,
            Some((step.hint.technique(), step.hint.rating())),
            "{}",
            step.words
        );
    }
}

/// The finders meet boards here on which simpler steps have not been taken.
#[test]
fn a_technique_is_found_just_where_it_applies() {
    let mut rng = Rng::with_seed(21);
    let games = Vec::from_iter(games());
    for &technique in Technique::ALL {
        let tries = if technique < Nishio { 40 } else { 4 };
        for (game, Taught { board, claim, .. }) in rng.choose_multiple(games.iter(), tries) {
            let has_no_singles = claim.tenths > 25;
            let step = Taught::among(technique.into(), game);
            if let Some(Taught {
                hint, claim, words, ..
            }) = &step
            {
                assert_eq!(hint.technique(), technique);
                assert_sound(hint, &game.puzzle());
                assert_eq!(claim.check(board), Ok(()), "{technique}: {words}");
            }
            if has_no_singles && NAMED.contains(technique) {
                assert_eq!(
                    step.is_some(),
                    board.has_instance(technique),
                    "{technique}: {board:?}"
                );
            }
        }
    }
}

/// Those whose definition does not turn on simpler steps, singles aside.
const NAMED: TechniqueSet = TechniqueSet::of(&[
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    XWing,
    Skyscraper,
    TwoStringKite,
    EmptyRectangle,
    XyWing,
    XyzWing,
]);

#[test]
fn a_tutor_solves_with_what_it_knows_or_stops() {
    let (mut rng, mut tutor, mut outcomes) = (Rng::with_seed(22), Tutor::new(), [0; 2]);
    for puzzle in puzzles() {
        let known = TechniqueSet::ALL
            .iter()
            .filter(|&it| it < Nishio && rng.u8(..4) > 0);
        tutor.limit(known.collect());
        let course = Course::take(&puzzle, &mut tutor, || 50);
        for Taught {
            hint, claim, board, ..
        } in &course.steps
        {
            assert!(tutor.techniques().contains(hint.technique()));
            assert_eq!(claim.check(board), Ok(()), "{hint:?}");
        }
        outcomes[usize::from(course.rating.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 2), "{outcomes:?}");
}

#[test]
fn a_new_limit_takes_effect_at_once_and_loses_no_step() {
    let (course, mut tutor) = (&COURSES[5], Tutor::new());
    tutor.load(&course.game.puzzle());
    for step in &course.steps {
        tutor.limit(TechniqueSet::EMPTY);
        assert_eq!(
            (tutor.step(u32::MAX) == Step::Done, tutor.lesson()),
            (true, None)
        );
        tutor.limit(TechniqueSet::RATED);
        assert_eq!(Taught::next(&mut tutor, || 9).as_ref(), Some(step));
        assert_eq!(tutor.lesson().map(|it| it.hint()), Some(&step.hint));
        // One unit applies the lesson.
        _ = tutor.step(1);
    }
    assert_eq!(tutor.rating(), course.rating);
}

//! Slicing changes no result, and neither does what the memory was used for before.

use fastrand::Rng;
use pocketgrid::sudoku::{Candidates, Cell, Digit, Error, Grade, Grader, Propagator, Tutor};

use super::course::{COURSES, Course, puzzles};

/// Steps in small random slices until there is a result.
fn finish<T>(rng: &mut Rng, mut step: impl FnMut(u32) -> Option<T>) -> T {
    std::iter::repeat_with(|| step(rng.u32(..4)))
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn a_used_tutor_in_slices_teaches_as_a_new_one_does_at_once() {
    let (mut rng, mut tutor) = (Rng::with_seed(6), Tutor::new());
    for whole in COURSES.iter() {
        // Abandon another puzzle anywhere, even in the middle of a net.
        let other = rng.choice(COURSES.iter()).unwrap();
        tutor.load(&other.game.puzzle());
        for _ in 0..rng.usize(..8000) {
            let _ = tutor.step(1);
        }

        let sliced = Course::take(&whole.game.puzzle(), &mut tutor, || rng.u32(..4));
        assert!(sliced == *whole, "{}", whole.game.puzzle());
    }
}

#[test]
fn a_used_grader_in_slices_gives_the_grade() {
    let (mut rng, mut grader) = (Rng::with_seed(7), Grader::new());
    assert_eq!(grader.step(0), Some(Grade::Easy));
    let puzzles = Vec::from_iter(puzzles());
    for puzzle in &puzzles {
        grader.load(rng.choice(&puzzles).unwrap());
        grader.step(rng.u32(..400));

        grader.load(puzzle);
        assert_eq!(grader.step(0), None);
        let grade = finish(&mut rng, |budget| grader.step(budget));
        assert_eq!((grade, grader.step(1)), (puzzle.grade(), Some(grade)));
    }
}

#[test]
fn a_used_propagator_in_slices_narrows_as_propagate_does() {
    let (mut rng, mut propagator) = (Rng::with_seed(8), Propagator::new());
    assert_eq!(propagator.step(1), Some(Err(Error::NoSolution)));
    let mut outcomes = [0; 2];
    for puzzle in puzzles() {
        let mut candidates = Candidates::new(&puzzle.givens());
        for _ in 0..8 {
            propagator.load(&candidates);
            propagator.step(rng.u32(..40));
            // Sooner or later this strikes out a true one.
            let cell = Cell::from_index(rng.usize(..81)).unwrap();
            candidates.remove(cell, Digit::ALL[rng.usize(..9)]);

            propagator.load(&candidates);
            let outcome = finish(&mut rng, |budget| propagator.step(budget));
            let mut expected = candidates;
            assert_eq!(outcome, expected.propagate().map(|()| expected));
            assert_eq!(propagator.step(0), Some(outcome));
            outcomes[usize::from(outcome.is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

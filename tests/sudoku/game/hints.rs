//! Hints in a game: mistakes first, and always progress.

use fastrand::Rng;
use pocketgrid::sudoku::{Advice, Candidates, Cell, Digit, DigitSet, Game};

use super::model::random_game;
use super::{at, example};

#[test]
fn a_wrong_digit_comes_first_then_an_erased_mark_then_logic() {
    let mut game = example();
    let first = game.hint().unwrap();
    let expected = game.puzzle().hints().next().unwrap();
    assert_eq!(first.to_string(), expected.to_string());
    assert_eq!(first, Advice::Deduction(expected));

    game.set_marks(at(1, 3), DigitSet::from_iter([Digit::One, Digit::Two]))
        .unwrap();
    game.set_digit(at(9, 1), Some(Digit::Two)).unwrap();
    assert_eq!(
        game.take_hint().unwrap().to_string(),
        "the 2 in r9c1 is wrong"
    );
    assert_eq!(game.grid(), example().grid());
    assert_eq!(
        game.take_hint().unwrap().to_string(),
        "4 is still possible in r1c3, but its mark is missing"
    );
    assert!(
        game.marks(at(1, 3))
            .iter()
            .eq([Digit::One, Digit::Two, Digit::Four])
    );
    assert!(matches!(game.hint(), Some(Advice::Deduction(_))));
}

#[test]
fn marks_under_a_digit_are_no_mistake() {
    let mut game = example();
    game.set_marks(at(1, 3), Digit::One.into()).unwrap();
    game.reveal(at(1, 3));
    assert!(matches!(game.hint(), Some(Advice::Deduction(_))));
}

/// Wrong digits, then erased marks, then blanks, then candidates: each hint must lower this.
fn distance(game: &Game) -> [usize; 4] {
    let (grid, solution) = (game.grid(), game.puzzle().solution());
    let legal = Candidates::new(&grid);
    let mut distance = [game.wrong().len(), 0, 0, 0];
    for cell in Cell::all().filter(|&cell| grid.get(cell).is_none()) {
        let marks = Some(game.marks(cell))
            .filter(|marks| !marks.is_empty())
            .unwrap_or(DigitSet::ALL);
        distance[1] += usize::from(!marks.contains(solution.get(cell).unwrap()));
        distance[2] += 1;
        distance[3] += (marks & legal.get(cell)).len();
    }
    distance
}

#[test]
fn hint_after_hint_wins_from_any_state() {
    let mut rng = Rng::with_seed(2);
    let mut seen = [0; 5];
    for round in 0..60 {
        let mut game = random_game([0, 0, 10, 100][round % 4], &mut rng);
        while let Some(advice) = game.hint() {
            let before = game;
            assert_eq!(game.take_hint().as_ref(), Some(&advice));
            assert!(distance(&game) < distance(&before), "{advice}");
            seen[match advice {
                Advice::WrongDigit { .. } => 0,
                Advice::ErasedMark { .. } => 1,
                Advice::Deduction(hint) => 2 + usize::from(hint.placement().is_none()),
                Advice::Reveal { cell, digit, .. } => {
                    assert_eq!(game.grid().get(cell), Some(digit));
                    assert!(
                        advice
                            .to_string()
                            .ends_with(&format!("has {digit} in {cell}"))
                    );
                    4
                }
                _ => unreachable!(),
            }] += 1;
        }
        assert!(game.is_won());
        assert_eq!(game.take_hint(), None);
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

//! Whole solves, with every step held against the oracle and the solution.

use std::collections::BTreeSet;

use fastrand::Rng;
use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Grade, Hint, Puzzle, Rating};

use super::board::Board;
use super::checker::Claim;
use super::course::{puzzles, random_puzzle};
use oracles::sudoku as plain;

pub(crate) fn assert_sound(hint: &Hint, puzzle: &Puzzle) {
    let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
    let sound = hint.placement().is_none_or(is_true) && !hint.removals().any(is_true);
    assert!(sound, "{puzzle}: {hint}");
}

/// The bands of the rating scale.
pub(crate) fn band(rating: Rating) -> Grade {
    Grade::ALL[[15, 25, 50].partition_point(|&start| start <= rating.tenths())]
}

#[test]
fn each_hint_is_the_simplest_and_the_hardest_sets_the_grade() {
    let mut rng = Rng::with_seed(2);
    let mut used = BTreeSet::new();
    for puzzle in puzzles().chain((0..40).map(|_| random_puzzle(&mut rng))) {
        let (mut grid, mut hints) = (puzzle.givens(), puzzle.hints());
        let mut hardest = Grade::Easy;
        loop {
            let board = Board::new(hints.candidates());
            let hint = hints.next();
            board.assert_simplest(hint.as_ref());
            let Some(hint) = hint else { break };

            assert_sound(&hint, &puzzle);
            assert_eq!(Claim::of_hint(&hint).check(&board), Ok(()), "{hint}");
            let is_gone = |(cell, digit)| !hints.candidates().get(cell).contains(digit);
            assert!(hint.removals().all(is_gone));
            if let Some((cell, digit)) = hint.placement() {
                grid.set(cell, Some(digit));
                assert_eq!(hints.candidates().get(cell), digit.into());
            }
            hardest = hardest.max(band(hint.rating()));
            used.insert(hint.technique());
        }
        assert_eq!(hints.next(), None);
        assert_eq!(hints.is_solved(), grid == puzzle.solution());
        let expected = if hints.is_solved() {
            hardest
        } else {
            Grade::Diabolical
        };
        assert_eq!(puzzle.grade(), expected);
    }
    assert!(used.len() >= 17, "{used:?}");
}

/// A player may erase false candidates that no technique would, which makes other patterns.
#[test]
fn hints_hold_whatever_false_marks_are_erased() {
    let mut rng = Rng::with_seed(3);
    for puzzle in puzzles().filter(|puzzle| puzzle.grade() == Grade::Diabolical) {
        let mut game = Game::new(&puzzle);
        game.fill_marks();
        while let Some(advice) = game.hint() {
            if let Advice::Deduction(hint) = advice {
                let board = Board::of_game(&game);
                board.assert_simplest(Some(&hint));
                assert_eq!(Claim::of_hint(&hint).check(&board), Ok(()), "{hint}");
                assert_sound(&hint, &puzzle);
                game.take_hint();
                continue;
            }
            Board::of_game(&game).assert_simplest(None);
            let before = game;
            while game == before {
                let cell = Cell::new(rng.u8(..9), rng.u8(..9)).unwrap();
                let digit = Digit::ALL[rng.usize(..9)];
                if game.grid().get(cell).is_none() && puzzle.solution().get(cell) != Some(digit) {
                    game.set_marks(cell, game.marks(cell) - digit.into())
                        .unwrap();
                }
            }
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_full_grid_is_easy_and_needs_no_hint() {
    let full = plain::grid(&plain::random_solution(&mut Rng::with_seed(4)));
    let puzzle = Puzzle::new(&full).unwrap();
    assert!(puzzle.hints().is_solved());
    assert_eq!((puzzle.hints().next(), puzzle.grade()), (None, Grade::Easy));
}

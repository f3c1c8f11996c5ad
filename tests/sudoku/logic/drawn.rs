//! Boards drawn in text: a digit for a filled cell, and a blank's candidates in brackets.

use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Grid, Puzzle, Technique};

use super::board::Board;
use super::course::Taught;
use super::oracle::is_plain;

fn game(picture: &str) -> Game {
    let words = picture.split_whitespace().filter(|&word| word != "|");
    let cells: Vec<(Cell, &str)> = Cell::all().zip(words).collect();
    assert_eq!(cells.len(), 81);

    let mut givens = Grid::EMPTY;
    for &(cell, word) in &cells {
        givens.set(cell, word.parse().ok().and_then(Digit::new));
    }
    let mut game = Game::new(&Puzzle::new(&givens).unwrap());
    for (cell, word) in cells.into_iter().filter(|(_, word)| word.starts_with('(')) {
        let marks = Digit::ALL
            .into_iter()
            .filter(|digit| word.contains(&digit.to_string()));
        game.set_marks(cell, marks.collect()).unwrap();
    }
    game
}

pub(crate) fn check(technique: Technique, picture: &str, expected: &str) {
    check_game(technique, &game(picture), expected);
}

/// Checks the game's first lesson against the checker and the oracle, that the game gives the same
/// hint if it is a plain one, and that it reads `name: words`.
pub(crate) fn check_game(technique: Technique, game: &Game, expected: &str) {
    let Taught {
        hint, claim, words, ..
    } = Taught::first(game);
    assert_eq!(hint.technique(), technique);
    assert_eq!(format!("{technique}: {words}"), expected);
    assert_eq!(format!("{hint:?}"), format!("Hint({technique}: {hint})"));
    assert_eq!(format!("{hint:9}"), hint.to_string());

    let board = Board::of_game(game);
    assert_eq!(claim.check(&board), Ok(()));
    board.assert_simplest(is_plain(technique).then_some(&hint));
    match game.hint().unwrap() {
        Advice::Deduction(plain) => assert_eq!(plain, hint),
        other => assert!(matches!(other, Advice::Reveal { .. }) && !is_plain(technique)),
    }
}

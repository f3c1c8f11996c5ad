//! Boards drawn in text: a digit for a filled cell, and a blank's candidates in brackets.

use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Grid, Puzzle, Technique};

use super::board::Board;

/// Checks the board's hint against the oracle, and that it reads `name: sentence`.
pub(crate) fn check(technique: Technique, picture: &str, expected: &str) {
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

    let Some(Advice::Deduction(hint)) = game.hint() else {
        panic!("no deduction");
    };
    Board::of_game(&game).assert_simplest(Some(&hint));
    assert_eq!(hint.technique(), technique);
    assert_eq!(format!("{technique}: {hint}"), expected);
    assert_eq!(format!("{hint:?}"), format!("Hint({expected})"));
    assert_eq!(format!("{hint:9}"), hint.to_string());
}

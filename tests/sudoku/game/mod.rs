//! Play, undo and saves, against a plain model.

mod hints;
mod history;
mod model;
mod saved_history;
mod saves;

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Game, Puzzle};

/// The example puzzle of Wikipedia's article on sudoku, and its solution.
const GIVENS: &str =
    "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79";
const SOLUTION: &str =
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179";

fn example() -> Game {
    Game::new(&Puzzle::new(&GIVENS.parse().unwrap()).unwrap())
}

/// Rows and columns from 1, as in messages.
fn at(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn marks(digits: &[u8]) -> DigitSet {
    digits
        .iter()
        .filter_map(|&digit| Digit::new(digit))
        .collect()
}

fn from_hex(text: &str) -> Vec<u8> {
    let byte = |hex| u8::from_str_radix(hex, 16).unwrap();
    text.split_whitespace().map(byte).collect()
}

//! Chains on one digit that are too long to count as strong links. No puzzle of 25,000 needed one,
//! so these games have no givens, and only marks of the 5 are erased.

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Game, Grid, Puzzle, Technique};

use super::drawn::check_game;
use super::made_up::without_givens;

pub(crate) const CYCLE: &str = "
    x . . | x . x | . . X
    . . . | x . X | x . x
    . X . | . x x | . . .
    X . . | . . . | . . x
    x x x | X . x | . . x
    . x x | . . x | . X x
    . x x | x X x | . . .
    . . X | . . . | x x .
    . . . | x . . | X . .";

pub(crate) const CHAIN: &str = "
    . . X | . . . | . . x
    . x . | . . X | . x .
    . . . | . x . | . . X
    . . . | . . x | . X .
    . X . | x . . | x . .
    x x . | . X . | . . .
    . . x | . x . | X . x
    X . . | x . . | . x .
    . . . | X . . | x . .";

/// A 5 may stand at each `x`, and does at each `X`.
pub(crate) fn game(picture: &str) -> Game {
    let words = picture.split_whitespace().filter(|&word| word != "|");
    let cells = Vec::from_iter(Cell::all().zip(words));
    let mut fives = Grid::EMPTY;
    for &(cell, word) in &cells {
        fives.set(cell, (word == "X").then_some(Digit::Five));
    }
    let full = Puzzle::new(&fives.solve().unwrap()).unwrap();
    let mut game = without_givens(&full, Cell::all());
    for (cell, _) in cells.into_iter().filter(|&(_, word)| word == ".") {
        let others = DigitSet::ALL - Digit::Five.into();
        game.set_marks(cell, others).unwrap();
    }
    game
}

#[test]
fn x_cycle() {
    check_game(
        Technique::XCycle,
        &game(CYCLE),
        "x-cycle: a chain closes on itself, and holds one way round or the other, so r3c6, r5c1, \
         r5c9, r6c9, r7c4, r7c6 and r8c7 cannot be 5: if r1c1 is not 5, then r3c2 is 5 (last \
         place in box 1), then r3c5 is not 5, then r7c5 is 5 (last place in column 5), then r9c4 \
         is not 5, then r9c7 is 5 (last place in row 9), then r8c8 is not 5, then r6c8 is 5 (last \
         place in column 8), then r4c9 is not 5, then r4c1 is 5 (last place in row 4), then r1c1 \
         is not 5",
    );
}

#[test]
fn x_chain() {
    check_game(
        Technique::XChain,
        &game(CHAIN),
        "x-chain: a chain shows that r8c1 is 5 or r9c4 is 5, so r8c4 cannot be 5: if r8c1 is not \
         5, then r7c3 is 5 (last place in box 7), then r1c3 is not 5, then r2c2 is 5 (last place \
         in box 1), then r2c6 is not 5, then r4c6 is 5 (last place in column 6), then r4c8 is not \
         5, then r5c7 is 5 (last place in box 6), then r9c7 is not 5, then r9c4 is 5 (last place \
         in row 9)",
    );
}

//! The whole game, played by its keys and seen on a screen that is only memory.

mod drawing;
mod hints;
mod marks;
mod new_games;
mod pictures;
mod play;
mod player;
mod screen;
mod stored;
mod words;

/// The example of Wikipedia's article on sudoku.
const EASY: &str =
    "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79";

/// Made with pocketgrid. It needs a forcing chain.
const DIABOLICAL: &str =
    "7...5...6 8.2...71. ...92.5.. ..4...... .....943. 3..1.58.. 2.8...... ..367.... .....2..3";

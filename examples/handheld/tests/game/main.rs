//! The whole game, on a board that is only memory.

mod board;
mod buttons;
mod hints;
mod pictures;
mod power_cuts;

use handheld::Session;
use pocketgrid::sudoku::Puzzle;

use board::Bench;

/// The example of Wikipedia's article on sudoku.
const EASY: &str =
    "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79";

/// Made with pocketgrid, as are the other puzzles that name no source.
const DIABOLICAL: &str =
    "8...6...1.1.8......621..34......1.34.9.....1.48.2......56..842......4.8.3...7...5";

fn session(givens: &str) -> Session {
    let puzzle = Puzzle::new(&givens.parse().unwrap()).unwrap();
    Session::new(&puzzle, puzzle.grade(), false)
}

/// A board that will resume `session`.
fn bench(session: &Session) -> Bench {
    let mut bench = Bench::new();
    assert!(session.save(&mut bench));
    bench
}

/// Fills in the marks, and takes hints until one is of this technique.
fn up_to(givens: &str, technique: &str) -> Bench {
    let mut bench = bench(&session(givens));
    bench.play("B v A");
    while !bench.play("B A").panel.contains(technique) {
        assert!(!bench.play("B A A").panel.contains("won"), "no {technique}");
    }
    bench
}

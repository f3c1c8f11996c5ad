//! Play and saves.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Game, Puzzle};
use pocketgrid_device::{Row, benchmark, puzzles};

benchmark!(run);

fn run() {
    let names = ["game: take a hint", "game: save", "game: restore"];
    let [mut hint, mut save, mut restore] =
        names.map(|name| Row::new(name, "game", size_of::<Game>()));
    for grid in puzzles::hard().take(8) {
        let mut game = Game::new(&Puzzle::new(&grid).unwrap());
        game.fill_marks();
        let bytes = save.measure(|| game.save());
        assert_eq!(restore.measure(|| Game::restore(&bytes)), Ok(game));
        while hint.measure(|| game.take_hint()).is_some() {
            assert!(game.wrong().is_empty());
        }
        assert!(game.is_won());
    }
    [hint, save, restore].iter().for_each(Row::report);
}

//! Play, undo and saves.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Cell, Digit, Game, History, Puzzle};
use pocketgrid_device::{Row, benchmark, puzzles};

benchmark!(run);

type Undo = History<256>;

fn run() {
    let names = [
        "game: take a hint",
        "game: save",
        "game: restore",
        "game: all visible marks",
    ];
    let [mut hint, mut save, mut restore, mut visible] =
        names.map(|name| Row::new(name, "game", size_of::<Game>()));
    for grid in puzzles::hard().take(8) {
        let mut game = Game::new(&Puzzle::new(&grid).unwrap());
        game.fill_marks();
        let bytes = save.measure(|| game.save());
        assert_eq!(restore.measure(|| Game::restore(&bytes)), Ok(game));
        assert!(
            visible
                .measure(|| Cell::all().all(|cell| game.visible_marks(cell) == game.marks(cell)))
        );
        while hint.measure(|| game.take_hint()).is_some() {
            assert!(game.wrong().is_empty());
        }
        assert!(game.is_won());
    }
    for row in [hint, save, restore, visible] {
        row.within_ram(1280, 1536).report();
    }
    history();
}

/// Fills a history to the brim, with a mistake as its first move.
fn history() {
    let names = [
        "history: play a move",
        "history: undo or redo",
        "history: undo mistakes, 256 cells",
        "history: save 256 cells",
        "history: restore 256 cells",
    ];
    let [mut play, mut undo, mut rewind, mut save, mut restore] =
        names.map(|name| Row::new(name, "game_history", size_of::<(Game, Undo)>()));
    let puzzle = Puzzle::new(&puzzles::hard().next().unwrap()).unwrap();
    let (mut game, mut history) = (Game::new(&puzzle), Undo::new());

    let blank = Cell::all().find(|&cell| !game.is_given(cell)).unwrap();
    let wrong = Digit::new(puzzle.solution().get(blank).unwrap().get() % 9 + 1);
    history
        .play(&mut game, |game| game.set_digit(blank, wrong))
        .unwrap();
    play.measure(|| history.play(&mut game, Game::fill_marks));
    assert!(undo.measure(|| history.undo(&mut game)));
    assert!(undo.measure(|| history.redo(&mut game)));
    let marked = Cell::all()
        .filter(|&cell| !game.marks(cell).is_empty())
        .count();
    for digit in Digit::ALL.into_iter().cycle().take(255 - marked) {
        let outcome =
            play.measure(|| history.play(&mut game, |game| game.set_marks(blank, digit.into())));
        assert!(outcome.is_ok() && undo.measure(|| history.undo(&mut game)));
        assert!(undo.measure(|| history.redo(&mut game)));
    }

    let mut slot = [0; Undo::SAVE_SIZE];
    let saved = save.measure(|| history.save(&game, &mut slot).map(<[u8]>::len));
    assert_eq!(saved, Some(Undo::SAVE_SIZE));
    assert_eq!(restore.measure(|| history.restore(&game, &slot)), Ok(()));
    assert!(rewind.measure(|| history.undo_mistakes(&mut game)));
    assert_eq!(game, Game::new(&puzzle));
    for row in [play, undo, rewind, save, restore] {
        row.within_ram(1280, 2304).report();
    }
}

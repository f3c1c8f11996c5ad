//! `flash-1.1.0.bin` is the 16 pages of saves that the handheld of release 1.1.0 left in QEMU. Its
//! player filled the history, took five hints and undid the last.

use handheld::Storage;
use pocketgrid::sudoku::{Cell, Digit, DigitSet, Game, Grid};
use pocketgrid::ui::{App, Key, Phrase};

use crate::flash::Flash;
use crate::{Store, switch_on};

const GIVENS: &str =
    "8...6...1 .1.8..... .621..34. .....1.34 .9.....1. 48.2..... .56..842. .....4.8. 3...7...5";
/// As its terminal showed it.
const GRID: &str =
    "83..6...1 .1.8..... .621..348 .....1.34 .93....1. 4812..... .56..842. .....4.8. 3...7...5";

/// How many times in a row the menu's item at `index` changes the game.
fn moves(mut app: App, index: usize) -> usize {
    app.press(Key::B);
    (0..index).for_each(|_| app.press(Key::Down));
    let mut changes = || {
        let before: Option<Game> = app.game().copied();
        app.press(Key::A);
        app.game() != before.as_ref()
    };
    (0..).take_while(|_| changes()).count()
}

fn assert_whole(app: &App) {
    let game = app.game().unwrap();
    assert_eq!(game.puzzle().givens(), GIVENS.parse::<Grid>().unwrap());
    assert_eq!(game.grid(), GRID.parse::<Grid>().unwrap());
    let marks = DigitSet::from_iter([2, 7].map(|digit| Digit::new(digit).unwrap()));
    assert_eq!(game.visible_marks(Cell::from_index(28).unwrap()), marks);
    assert_eq!(app.seconds(), 10);
    assert_eq!(app.scene().panel.title, Phrase::Diabolical);
    // Of the history's 256 cells, filling in the marks took the 53 blanks, and each other move one.
    assert_eq!((moves(app.clone(), 1), moves(app.clone(), 2)), (203, 1));
}

#[test]
fn its_game_opens_whole_and_can_be_saved_again() {
    let flash = Flash::holding(include_bytes!("flash-1.1.0.bin").to_vec());
    let mut store: Store<4, 1024, 16384> = Storage(flash);
    let app = switch_on(&mut store);
    assert_whole(&app);

    assert!(store.save(|| {}, |buffer| app.save(buffer)));
    assert_whole(&switch_on(&mut store));
}

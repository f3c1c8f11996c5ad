//! Any bytes as a saved game or history: as they are, and as changes to a real save whose checksum is then
//! repaired, so that the checks behind it are reached.
#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketgrid::sudoku::{Cell, Digit, Game, History, Puzzle};
use pocketgrid_fuzz::message;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

type Undo = History<64>;

/// A game, and the save of a history that has moves to undo and to redo in it.
static REAL: LazyLock<(Game, Vec<u8>)> = LazyLock::new(|| {
    let mut game = Game::new(&Puzzle::new(&PUZZLE.parse().unwrap()).unwrap());
    let mut history = Undo::new();
    history.play(&mut game, Game::fill_marks);
    for _ in 0..4 {
        history.play(&mut game, Game::take_hint);
    }
    assert!(history.undo(&mut game));
    (game, saved(&history, &game))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (game, history) = &*REAL;
    try_edits(&game.save(), bytes, restore);
    try_edits(history, bytes, |slot| restore_history(*game, slot));
});

fn try_edits(real: &[u8], bytes: &[u8], restore: impl Fn(&[u8])) {
    restore(bytes);
    let mut save = real.to_vec();
    for &[place, change] in bytes.as_chunks().0 {
        save[usize::from(place) % real.len()] ^= change;
    }
    restore(&save);
    let (checked, tail) = save.split_at_mut(real.len() - 6);
    tail[..4].copy_from_slice(&CRC.checksum(checked).to_le_bytes());
    restore(&save);
}

fn saved(history: &Undo, game: &Game) -> Vec<u8> {
    let mut buffer = [0; Undo::SAVE_SIZE];
    history.save(game, &mut buffer).unwrap().to_vec()
}

/// Whatever is accepted must lead only to valid games, and back to where it started.
fn restore_history(start: Game, slot: &[u8]) {
    let (mut game, mut history) = (start, Undo::new());
    if let Err(error) = history.restore(&game, slot) {
        return drop(message(error));
    }
    let before = saved(&history, &game);
    assert!(slot.starts_with(&before) || slot.len() > Undo::SAVE_SIZE);
    let is_valid = |game: &Game| Game::restore(&game.save()) == Ok(*game);
    let (mut undone, mut redone) = (0, 0);
    while history.undo(&mut game) {
        assert!(is_valid(&game));
        undone += 1;
    }
    while history.redo(&mut game) {
        assert!(is_valid(&game));
        redone += 1;
    }
    assert!((undone..redone).all(|_| history.undo(&mut game)));
    assert_eq!((game, saved(&history, &game)), (start, before));
}

fn restore(bytes: &[u8]) {
    match Game::restore(bytes) {
        Ok(game) => {
            assert_eq!(game.save(), bytes);
            assert_eq!(CRC.checksum(&bytes[..194]).to_le_bytes(), bytes[194..198]);
            assert_eq!(Game::restore_padded(&[bytes, bytes].concat()), Ok(game));
            play(game);
        }
        Err(error) => drop(message(error)),
    }
}

/// Takes a few hints, then reveals the rest, which must win.
fn play(mut game: Game) {
    let (givens, solution) = (game.puzzle().givens(), game.puzzle().solution());
    assert!(solution.filled().len() == 81 && solution.check().is_ok());
    assert_eq!(game.is_won(), game.grid() == solution);
    for cell in Cell::all() {
        let is_wrong = game
            .grid()
            .get(cell)
            .is_some_and(|digit| Some(digit) != solution.get(cell));
        assert_eq!(game.wrong().contains(cell), is_wrong);
    }
    assert!(game.clashing().is_empty() || !game.wrong().is_empty());

    for _ in 0..3 {
        let (hint, wrong) = (game.hint(), game.wrong());
        assert_eq!(game.take_hint(), hint);
        assert!((game.wrong() - wrong).is_empty(), "{hint:?} made a mistake");
        hint.map(message);
    }
    game.fill_marks();
    assert_eq!(Game::restore(&game.save()).as_ref(), Ok(&game));

    for cell in Cell::all() {
        let is_given = givens.get(cell).is_some();
        assert_eq!(game.set_digit(cell, Some(Digit::One)).is_err(), is_given);
        game.reveal(cell);
    }
    assert!(game.is_won() && game.grid() == solution);
}

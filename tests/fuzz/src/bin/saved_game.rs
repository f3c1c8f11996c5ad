//! Any bytes as a saved game: as they are, and as changes to a real save whose checksum is then
//! repaired, so that the checks behind it are reached.
#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketgrid::sudoku::{Cell, Digit, Game, Puzzle};
use pocketgrid_fuzz::message;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const CRC_AT: usize = 194;

static REAL: LazyLock<[u8; Game::SAVE_SIZE]> =
    LazyLock::new(|| Game::new(&Puzzle::new(&PUZZLE.parse().unwrap()).unwrap()).save());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    restore(bytes);

    let mut save = *REAL;
    for &[place, change] in bytes.as_chunks().0 {
        save[usize::from(place) % Game::SAVE_SIZE] ^= change;
    }
    restore(&save);
    let checksum = CRC.checksum(&save[..CRC_AT]).to_le_bytes();
    save[CRC_AT..][..4].copy_from_slice(&checksum);
    restore(&save);
});

fn restore(bytes: &[u8]) {
    match Game::restore(bytes) {
        Ok(game) => {
            assert_eq!(game.save(), bytes);
            assert_eq!(
                CRC.checksum(&bytes[..CRC_AT]).to_le_bytes(),
                bytes[CRC_AT..][..4]
            );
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

//! The stored format: golden bytes, and every way a save goes bad.

use fastrand::Rng;
use pocketgrid::sudoku::{Digit, Game, RestoreError};

use super::model::random_game;
use super::{SOLUTION, at, example, from_hex, marks};

type Save = [u8; Game::SAVE_SIZE];

/// Format 1, encoded from its specification and not by the library. These bytes never change.
const FORMAT_1: &str = "
    50 47 01
    55 33 44 60 77 80 90 10 20
    66 70 20 11 99 55 30 40 80
    10 99 88 30 40 20 50 66 70
    88 50 90 70 66 10 40 20 33
    44 20 60 88 50 33 70 90 11
    77 10 30 90 22 40 80 50 66
    90 66 10 50 30 70 22 88 40
    20 80 70 44 11 99 60 30 55
    32 40 50 20 88 60 10 77 99
    13 72 18 8a 98 32 a2 30 9c 90 01
    00 00 00 00 00 00 00 00 00 41 00
    08 00 00 00 00 00 00 00 00 01 00
    00 00 00 00 00 00 00 00 00 01 00
    00 00 00 00 00 00 00 00 00 00 00
    00 00 00 00 00 00 00 00 00 00 00
    08 00 00 00 00 00 00 00 00 00 00
    00 00 00 00 00 00 00 00 00 00 00
    00 00 00 00 00 00 00 00 00 00 00
    00 00 00 00 00 00 00 00 00 40 00
    53 97 d9 1f
    47 50";

fn golden_bytes() -> Save {
    from_hex(FORMAT_1).try_into().unwrap()
}

pub(super) fn golden_game() -> Game {
    let mut game = example();
    game.set_digit(at(1, 3), Some(Digit::Four)).unwrap();
    game.set_digit(at(9, 1), Some(Digit::Two)).unwrap();
    game.set_marks(at(1, 4), marks(&[2, 6])).unwrap();
    game.set_marks(at(9, 1), marks(&[1, 2, 3])).unwrap();
    game.set_marks(at(9, 7), marks(&[1, 9])).unwrap();
    game
}

/// Makes the checksum of a saved game or history right.
pub(super) fn reseal(save: &mut [u8]) {
    let (checked, tail) = save.split_at_mut(save.len() - 6);
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(checked);
    tail[..4].copy_from_slice(&checksum.to_le_bytes());
}

/// Restores the golden bytes after an edit, with the checksum made right again.
fn restore_edited(edit: impl FnOnce(&mut Save)) -> Result<Game, RestoreError> {
    let mut save = golden_bytes();
    edit(&mut save);
    reseal(&mut save);
    Game::restore(&save)
}

#[test]
fn format_1_is_pinned() {
    let restored = Game::restore(&golden_bytes()).unwrap();
    assert_eq!(restored, golden_game());
    assert_eq!(Ok(restored.puzzle().solution()), SOLUTION.parse());
    assert_eq!(golden_game().save(), golden_bytes());
}

#[test]
fn only_restore_padded_takes_a_longer_slot() {
    for filler in [0, 0xff, b'P'] {
        for size in [201, 208, 224, 4096] {
            let mut slot = vec![filler; size];
            let unwritten = Game::restore(&slot[..200]);
            assert_eq!(Game::restore_padded(&slot), unwritten);
            slot[..200].copy_from_slice(&golden_bytes());
            assert_eq!(Game::restore_padded(&slot), Ok(golden_game()));
            let exact = Game::restore(&slot);
            assert!(matches!(exact, Err(RestoreError::Length { found, .. }) if found == size));
        }
    }
    let short = Game::restore_padded(&golden_bytes()[..192]);
    assert!(matches!(
        short,
        Err(RestoreError::Length { found: 192, .. })
    ));
}

#[test]
fn every_flipped_bit_is_damage() {
    for bit in 0..Game::SAVE_SIZE * 8 {
        let mut save = golden_bytes();
        save[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(
            Game::restore(&save),
            Err(RestoreError::Damaged),
            "bit {bit}"
        );
    }
}

#[test]
fn a_write_cut_off_at_any_byte_is_refused() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..10 {
        let save = random_game(50, &mut rng).save();
        for written in 0..Game::SAVE_SIZE {
            let over = |mut memory: Save| {
                memory[..written].copy_from_slice(&save[..written]);
                memory
            };
            for (filler, untouched) in [(0xff, RestoreError::Erased), (0, RestoreError::Zeroed)] {
                let expected = if written == 0 {
                    untouched
                } else {
                    RestoreError::CutOff
                };
                assert_eq!(
                    Game::restore(&over([filler; Game::SAVE_SIZE])),
                    Err(expected)
                );
            }
            let mixed = over(golden_bytes());
            if mixed != save && mixed != golden_bytes() {
                assert_eq!(Game::restore(&mixed), Err(RestoreError::Damaged));
            }
            let short = Game::restore(&save[..written]);
            assert!(matches!(short, Err(RestoreError::Length { found, .. }) if found == written));
        }
    }
}

#[test]
fn an_unknown_version_is_named() {
    for version in [0, 2, 255] {
        let outcome = restore_edited(|save| save[2] = version);
        assert!(matches!(outcome, Err(RestoreError::Version { found, .. }) if found == version));
    }
}

#[test]
fn an_impossible_game_is_refused_despite_its_checksum() {
    assert_eq!(restore_edited(|_| {}), Ok(golden_game()));
    for (what, offset, byte) in [
        ("a blank in the solution", 6, 0x00),
        ("10 in the solution", 6, 0xa0),
        ("a clash in the solution", 6, 0x50),
        ("10 entered", 6, 0x6a),
        ("a given cleared", 3, 0x50),
        ("a given changed", 3, 0x51),
        ("an 82nd given", 94, 0x03),
        ("a mark on a given", 95, 0x01),
        ("a mark in an 88th cell", 193, 0x80),
    ] {
        let outcome = restore_edited(|save| save[offset] = byte);
        assert_eq!(outcome, Err(RestoreError::Invalid), "{what}");
    }
    assert_eq!(
        restore_edited(|save| save[1] = b'X'),
        Err(RestoreError::Damaged)
    );
}

#[test]
fn a_solution_that_breaks_only_one_kind_of_unit_is_refused() {
    let restore = |digit: fn(u8, u8) -> u8| {
        restore_edited(|save| {
            save[3..194].fill(0);
            for (cell, byte) in (0..).zip(&mut save[3..84]) {
                *byte = (digit(cell / 9, cell % 9) % 9 + 1) << 4;
            }
        })
    };
    assert!(restore(|row, column| row * 3 + row / 3 + column).is_ok());
    let invalid = Err(RestoreError::Invalid);
    assert_eq!(restore(|row, column| row + column), invalid, "boxes");
    assert_eq!(restore(|row, column| row * 3 + column), invalid, "columns");
    assert_eq!(restore(|row, column| row + column * 3), invalid, "rows");
}

#[test]
fn each_refusal_says_what_it_can_tell() {
    let said = |outcome: Result<Game, RestoreError>| outcome.unwrap_err().to_string();
    assert_eq!(
        said(Game::restore(&[0; 201])),
        "a saved game has 200 bytes, not 201"
    );
    assert!(said(Game::restore(&[0xff; 200])).contains("erased"));
    assert!(said(Game::restore(&[0; 200])).contains("zeros"));
    assert!(said(Game::restore(&[b'P'; 200])).contains("checksum"));
    assert!(said(restore_edited(|save| save[199] = 0)).contains("cut off"));
    assert!(said(restore_edited(|save| save[2] = 7)).contains("format 7"));
    assert!(said(restore_edited(|save| save[3] = 0)).contains("no possible game"));

    let mut text = [b'a'; 200];
    text[199] = 0;
    assert_eq!(
        said(Game::restore(&text)),
        "these bytes are not a saved game"
    );
}

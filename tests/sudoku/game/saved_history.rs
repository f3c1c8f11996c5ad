//! The stored form of a history: golden bytes, and every way that it goes bad.

use pocketgrid::sudoku::{Digit, Game, History, RestoreError};

use super::saves::{golden_game, reseal};
use super::{at, example, from_hex, marks};

/// Format 1, encoded from its specification and not by the library. These bytes never change.
const FORMAT_1: &str = "
    50 48 01
    2a 00 00 00
    53 97 d9 1f
    05 00 00 00
    83 00 00
    c8 00 00  4e 00 00
    82 00 00
    c8 07 00
    82 00 90  03 02 61
    84 e9 59 f0
    48 50";

/// Four moves that lead to the golden game and a fifth that is undone, and the games around them.
fn golden_history() -> (History<16>, Vec<Game>) {
    let moves: [fn(&mut Game) -> _; 5] = [
        |game| game.set_marks(at(1, 4), marks(&[2, 6])),
        |game| {
            game.set_marks(at(9, 7), marks(&[1, 9]))?;
            game.set_marks(at(9, 1), marks(&[1, 2, 3]))
        },
        |game| game.set_digit(at(1, 3), Some(Digit::Four)),
        |game| game.set_digit(at(9, 1), Some(Digit::Two)),
        |game| {
            game.set_digit(at(1, 3), Some(Digit::Nine))?;
            game.set_digit(at(1, 4), Some(Digit::Six))?;
            game.set_marks(at(1, 4), marks(&[2, 9]))
        },
    ];
    let (mut game, mut history) = (example(), History::new());
    let mut games = vec![game];
    for act in moves {
        history.play(&mut game, act).unwrap();
        games.push(game);
    }
    assert!(history.undo(&mut game));
    (history, games)
}

/// Every game that `slot` can reach from the golden one, oldest first.
fn restore<const N: usize>(slot: &[u8]) -> Result<Vec<Game>, RestoreError> {
    let (mut game, mut history) = (golden_game(), History::<N>::new());
    history.restore(&game, slot)?;
    while history.undo(&mut game) {}
    let mut games = vec![game];
    while history.redo(&mut game) {
        games.push(game);
    }
    Ok(games)
}

fn restore_edited(edit: impl FnOnce(&mut Vec<u8>)) -> Result<Vec<Game>, RestoreError> {
    let mut save = from_hex(FORMAT_1);
    edit(&mut save);
    reseal(&mut save);
    restore::<16>(&save)
}

#[test]
fn format_1_is_pinned() {
    let ((history, games), golden) = (golden_history(), from_hex(FORMAT_1));
    assert_eq!(restore::<16>(&golden), Ok(games));
    assert_eq!(history.save(&golden_game(), &mut [7; 99]), Some(&*golden));
    assert_eq!(History::<7>::SAVE_SIZE, golden.len());
}

#[test]
fn saving_touches_only_what_it_returns() {
    let (history, _) = golden_history();
    let mut buffer = [7; 50];
    assert_eq!(history.save(&golden_game(), &mut buffer[..41]), None);
    assert_eq!(buffer, [7; 50]);
    assert!(history.save(&golden_game(), &mut buffer).is_some());
    assert_eq!(buffer[42..], [7; 8]);
}

#[test]
fn a_slot_may_be_padded_with_anything() {
    for filler in [0, 0xff, b'P'] {
        for size in [43, 48, 64, 4096] {
            let mut slot = from_hex(FORMAT_1);
            slot.resize(size, filler);
            assert_eq!(restore::<16>(&slot), Ok(golden_history().1));
        }
    }
}

#[test]
fn a_smaller_history_keeps_the_whole_moves_that_fit() {
    let ((_, games), golden) = (golden_history(), from_hex(FORMAT_1));
    assert_eq!(restore::<7>(&golden).unwrap(), games);
    assert_eq!(restore::<6>(&golden).unwrap(), games[..5]);
    assert_eq!(restore::<4>(&golden).unwrap(), games[1..5]);
    assert_eq!(restore::<3>(&golden).unwrap(), games[2..5]);
    assert_eq!(restore::<1>(&golden).unwrap(), games[3..5]);
    assert_eq!(restore::<0>(&golden).unwrap(), games[4..5]);
}

#[test]
fn any_other_game_is_refused_and_nothing_changes() {
    let ((mut history, games), golden) = (golden_history(), from_hex(FORMAT_1));
    for other in games.iter().filter(|&&game| game != golden_game()) {
        let error = history.restore(other, &golden).unwrap_err();
        assert_eq!(error, RestoreError::OtherGame);
        assert_eq!(error.to_string(), "the history was saved with another game");
    }
    assert_eq!(history.save(&golden_game(), &mut [0; 99]), Some(&*golden));
}

#[test]
fn every_flipped_bit_is_refused() {
    for bit in 0..from_hex(FORMAT_1).len() * 8 {
        let mut save = from_hex(FORMAT_1);
        save[bit / 8] ^= 1 << (bit % 8);
        let error = restore::<16>(&save).unwrap_err();
        let is_in_length = (3..7).contains(&(bit / 8));
        assert!(
            error == RestoreError::Damaged || is_in_length && error == RestoreError::CutOff,
            "bit {bit}: {error}"
        );
    }
}

#[test]
fn a_write_cut_off_at_any_byte_is_refused() {
    let golden = from_hex(FORMAT_1);
    for (filler, untouched) in [(0xff, RestoreError::Erased), (0, RestoreError::Zeroed)] {
        let mut slot = [filler; 64];
        assert_eq!(restore::<16>(&slot), Err(untouched));
        for written in 1..golden.len() {
            slot[..written].copy_from_slice(&golden[..written]);
            for slot in [&slot, &slot[..written]] {
                assert_eq!(restore::<16>(slot), Err(RestoreError::CutOff), "{written}");
            }
        }
    }
}

#[test]
fn other_bytes_and_other_versions_are_named() {
    for foreign in [&golden_game().save()[..], b"53..7....6..195....98....6."] {
        let error = restore::<16>(foreign).unwrap_err();
        assert_eq!(error.to_string(), "these bytes are not a saved history");
    }
    let outcome = restore_edited(|save| save[2] = 2);
    assert!(matches!(
        outcome,
        Err(RestoreError::Version { found: 2, .. })
    ));
}

#[test]
fn an_impossible_history_is_refused_despite_its_checksum() {
    assert!(restore_edited(|_| {}).is_ok());
    for (what, offset, byte) in [
        ("more changes stand than there are", 11, 8),
        ("half a move stands", 11, 6),
        ("no start to the first move", 15, 0x03),
        ("a change to a given", 15, 0x80),
        ("an 82nd cell", 15, 0xd1),
        ("a mark of 10", 17, 0x02),
        ("a digit of 10", 17, 0xa0),
        ("an undone change to a given", 33, 0x04),
    ] {
        let outcome = restore_edited(|save| save[offset] = byte);
        assert_eq!(outcome, Err(RestoreError::Invalid), "{what}");
    }
    let part_of_a_change = restore_edited(|save| {
        save[3] += 1;
        save.insert(36, 0);
    });
    assert_eq!(part_of_a_change, Err(RestoreError::Invalid));
}

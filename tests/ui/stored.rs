//! The stored bytes. The two files pin the formats: never change them.

use pocketgrid::sudoku::{Game, Grade, Grid, History, Puzzle, Symmetry};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, Phrase, PlainHints, SAVE_SIZE};

use crate::player::Player;

type Plain = App<PlainHints>;

/// The item that the handheld of release 1.1.0 left in its flash, in QEMU. Its player filled the
/// history, took five hints and undid the last.
const VERSION_1: &[u8] = include_bytes!("stored-1.bin");
/// What `played` stored when the format was new.
const VERSION_2: &[u8] = include_bytes!("stored-2.bin");

/// An easy game won in 5:00, and then 1:10 of a daily one, digit first and with a move undone.
fn played() -> Plain {
    let mut app = Plain::resume(&[]);
    app.set_today(20_000);
    app.tick(300);
    app.solve(0).pick(&[Daily, Medium, FillMarks]);
    app.read_hint().keys("a").read_hint().keys("a").tick(370);
    app.pick(&[Undo, DigitFirst]).keys("da");
    app
}

/// How many times in a row this item changes the game.
fn moves(app: &Plain, item: Phrase) -> usize {
    let mut app = app.clone();
    (0..)
        .take_while(|_| app.position() != app.pick(&[item]).position())
        .count()
}

fn best_easy(app: &Plain) -> String {
    app.scene()
        .panel
        .facts
        .fill(BestEasy, Phrase::english)
        .to_string()
}

#[test]
fn what_the_handheld_of_1_1_0_stored_opens_whole() {
    let old = Plain::resume(VERSION_1);
    let grid =
        "83..6...1 .1.8..... .621..348 .....1.34 .93....1. 4812..... .56..842. .....4.8. 3...7...5";
    for app in [Plain::resume(&old.stored()), old] {
        assert_eq!(app.position().grid(), grid.parse::<Grid>().unwrap());
        assert_eq!(app.position().save(), VERSION_1[6..206]);
        assert_eq!((app.seconds(), app.scene().panel.title), (10, Diabolical));
        assert_eq!((moves(&app, Undo), moves(&app, Redo)), (203, 1));
        assert_eq!(app.stored().len(), SAVE_SIZE);
    }
}

#[test]
fn a_daily_of_1_1_0_is_still_todays() {
    let mut game = Game::new(&Puzzle::generate(20_000, Grade::Medium, Symmetry::HalfTurn));
    game.fill_marks();
    let mut history = [0; 21];
    History::<0>::new().save(&game, &mut history).unwrap();
    let mut app = Plain::resume(&[&[44, 1, 0, 0, 1, 1][..], &game.save(), &history].concat());
    app.set_today(20_000);
    app.pick(&[NewGame, Daily, Medium]);
    assert_eq!(
        (app.position(), app.seconds(), app.keypad().status),
        (game, 300, DailyClock)
    );
}

#[test]
fn version_2_is_written_as_specified_and_opens_whole() {
    let stored = played().stored();
    assert_eq!(
        stored[..15],
        [2, 0x12, 0x83, 70, 0, 0, 0, 44, 1, 0, 0, 0, 0, 0, 0]
    );
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    assert_eq!(stored[15..19], crc.checksum(&stored[..15]).to_le_bytes());

    for padding in [&[][..], &[0xff; 700], &[0; 9], b"PG left over"] {
        let mut app = Plain::resume(&[VERSION_2, padding].concat());
        assert_eq!((app.stored(), app.says()), (VERSION_2.into(), vec![]));
        assert_eq!((app.seconds(), best_easy(&app)), (70, "Easy 5:00".into()));
        assert_eq!((moves(&app, Undo), moves(&app, Redo)), (2, 1));
        assert!(!app.take_save_due());
    }
}

#[test]
fn damage_to_any_byte_costs_only_its_part_and_is_told() {
    let whole = Plain::resume(VERSION_2);
    for index in 0..VERSION_2.len() {
        let mut stored = VERSION_2.to_vec();
        stored[index] ^= 1 << (index % 8);
        let mut app = Plain::resume(&stored);
        let lost = match index {
            ..19 => LostRecord,
            19..219 => LostGame,
            _ => LostHistory,
        };
        assert_eq!(app.says(), [lost], "byte {index}");
        // Nothing overwrites the bytes before the player has seen that, and played on.
        assert!(!app.keys("a").take_save_due());
        assert_eq!(app.game() == whole.game(), lost != LostGame);
        assert_eq!(best_easy(&app) == "Easy 5:00", lost != LostRecord);
        assert_eq!(moves(&app, Undo) == 2, lost == LostRecord);
    }
}

#[test]
fn a_save_that_is_cut_off_keeps_its_whole_parts() {
    for (stored, game_end) in [(VERSION_1, 206), (VERSION_2, 219)] {
        let whole = Plain::resume(stored);
        for length in (1..stored.len())
            .step_by(7)
            .chain([19, game_end - 1, game_end])
        {
            let app = Plain::resume(&stored[..length]);
            assert_eq!(
                app.says()[0],
                if length < game_end {
                    LostGame
                } else {
                    LostHistory
                }
            );
            assert_eq!(app.game() == whole.game(), length >= game_end);
        }
    }
}

#[test]
fn damage_to_version_1_costs_only_its_part() {
    let game = Plain::resume(VERSION_1).position();
    for (index, lost) in [(4, LostRecord), (5, LostRecord), (500, LostHistory)] {
        let mut stored = VERSION_1.to_vec();
        stored[index] ^= 0x40;
        let app = Plain::resume(&stored);
        assert_eq!((app.says(), app.position()), (vec![lost], game));
    }
}

#[test]
fn a_later_version_is_not_misread() {
    let mut stored = VERSION_2.to_vec();
    stored[0] = 3;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&stored[..15]);
    stored[15..19].copy_from_slice(&crc.to_le_bytes());
    let app = Plain::resume(&stored);
    assert_eq!((app.says(), app.seconds()), (vec![LostRecord], 0));
}

#[test]
fn nothing_stored_is_no_loss_but_other_bytes_are() {
    let mut dealing = Plain::new();
    dealing.start(&[], 0);
    for stored in [
        &[][..],
        &[0xff; SAVE_SIZE],
        &[0; SAVE_SIZE],
        &dealing.stored(),
    ] {
        assert_eq!(Plain::resume(stored).says(), []);
    }
    assert_eq!(
        Plain::resume(b"the settings of some other program").says(),
        [LostGame, LostRecord]
    );
}

#[test]
fn a_shorter_history_keeps_the_newest_moves() {
    // Of its 64 cells, filling in the marks takes 53.
    let mut app = App::<PlainHints, 64>::new();
    app.start(VERSION_1, 0);
    let app = Plain::resume(app.save(&mut [0; SAVE_SIZE]));
    assert_eq!(
        (app.position(), moves(&app, Undo)),
        (Plain::resume(VERSION_1).position(), 12)
    );
}

#[test]
fn a_failed_save_is_told() {
    let mut app = Plain::resume(VERSION_2);
    app.save_failed();
    assert_eq!(app.says(), [NotSaved]);
}

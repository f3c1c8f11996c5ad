//! The power fails at every byte that a save writes or erases.

use handheld::Session;
use pocketgrid::sudoku::{Cell, DigitSet, Game};

use crate::board::Bench;
use crate::{EASY, bench, session};

/// The clock, and every game that undo can reach.
fn contents(session: &Session) -> (u32, Game, Vec<u8>) {
    let mut buffer = [0; 1024];
    let history = session.history.save(&session.game, &mut buffer).unwrap();
    (session.seconds, session.game, history.to_vec())
}

fn cut_every_save<const WORD: usize, const PAGE: usize>() {
    let (mut bench, mut session) = (Bench::<WORD, PAGE>::new(), session(EASY));
    let mut old = None;
    // The history grows until it is full, and the saves go round the pages.
    for turn in 1..=18 {
        session.seconds += 1;
        session.history.play(&mut session.game, |game| {
            let marks = DigitSet::from_bits(turn).unwrap();
            Cell::all()
                .take(3 * usize::from(turn))
                .for_each(|cell| _ = game.set_marks(cell, marks));
        });
        let new = Some(contents(&session));

        for power in 0.. {
            let mut cut = bench.clone();
            cut.flash.power = power;
            let is_saved = session.save(&mut cut);
            cut.flash.power = usize::MAX;

            let found = Session::load(&mut cut).as_ref().map(contents);
            assert!(
                found == new || found == old && !is_saved,
                "turn {turn}, byte {power}"
            );
            if is_saved {
                bench = cut;
                break;
            }
            assert!(session.save(&mut cut), "turn {turn}, byte {power}");
            assert_eq!(Some(contents(&cut.saved())), new);
        }
        old = new;
    }
    assert!(bench.flash.erases >= 4, "too few pages were erased");
    assert!(old.unwrap().2.len() > 700, "the history did not fill up");
}

#[test]
fn a_cut_leaves_the_old_session_or_the_new() {
    cut_every_save::<4, 1024>();
}

#[test]
fn the_same_with_words_of_32_bytes() {
    cut_every_save::<32, 2048>();
}

#[test]
fn flash_that_holds_something_else_is_taken_over() {
    for filler in [0, 0x5a] {
        let mut bench: Bench = Bench::new();
        bench.flash.bytes.fill(filler);
        assert_eq!(bench.play("...").saved().seconds, 3);
    }
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let mut bench = bench(&session(EASY));
    bench.flash.power = 0;
    assert!(bench.play("BvA").panel.contains("Could not save!"));
}

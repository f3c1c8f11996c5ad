//! Where puzzles come from, and that none replaces a game unasked.

use pocketgrid::sudoku::{Digit, Game, Grade, Grid, Puzzle, Step, Symmetry, Technique, Tutor};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, Body, Key, Phrase, PlainHints, WithTutor};

use crate::player::{Player, cell};
use crate::{DIABOLICAL, EASY};

type Plain = App<PlainHints>;

#[test]
fn with_nothing_stored_it_deals_an_easy_game_however_the_work_is_sliced() {
    let mut app = Plain::new();
    app.start(&[], 9);
    assert!(app.step(0) && app.game().is_none());
    while app.step(1) {}
    let puzzle = Puzzle::generate(9, Grade::Easy, Symmetry::HalfTurn);
    assert_eq!(
        (app.position(), app.scene().panel.title),
        (Game::new(&puzzle), Easy)
    );
    assert!(app.take_save_due() && !app.take_save_due());
}

#[test]
fn no_new_puzzle_replaces_a_game_in_progress_unasked() {
    let mut app = App::<WithTutor>::resume(&[]);
    app.set_today(20_000);
    let untouched = app.position();
    assert_ne!(app.pick(&[NewGame, Easy]).position(), untouched);

    let game = app.pick(&[FillMarks]).position();
    let ways: [&[Phrase]; 4] = [
        &[NewGame, Medium],
        &[NewGame, Daily, Easy],
        &[BestTimes, BestEasy],
        &[NewGame, Practice, Pointing],
    ];
    for way in ways {
        assert_eq!(app.pick(way).scene().panel.title, GiveUp);
        // Neither a key that bounces nor B gives it up.
        assert_eq!(app.clone().keys("aaa").position().puzzle(), game.puzzle());
        assert_ne!(
            app.clone().pick(&[StartNew]).position().puzzle(),
            game.puzzle()
        );
        assert_eq!(app.keys("b").position(), game);
    }
    app.offer(&EASY.parse().unwrap());
    app.step(u32::MAX);
    assert_eq!((app.scene().panel.title, app.position()), (GiveUp, game));
}

#[test]
fn random_keys_lose_a_game_only_by_giving_it_up() {
    let (mut random, mut now, mut given_up) = (fastrand::Rng::with_seed(3), 0, 0);
    let mut app = Plain::playing(EASY);
    app.set_today(20_000);
    let mut stored = app.stored();
    for _ in 0..30_000 {
        let (game, panel) = (app.position(), app.scene().panel);
        let key = app.fidget(&mut random, &mut now);
        if app.position().puzzle() != game.puzzle()
            && game != Game::new(&game.puzzle())
            && !game.is_won()
        {
            assert!(
                key == Some(Key::A)
                    && matches!(panel.body, Body::Menu { items, chosen } if items[chosen] == StartNew)
            );
            given_up += 1;
        }
        // Whoever stores each save that is due always has the game.
        if app.take_save_due() {
            stored = app.stored();
        }
        if app.position() != game {
            assert_eq!(Plain::resume(&stored).game(), app.game());
        }
    }
    assert!(given_up > 0);
}

#[test]
fn todays_daily_is_everyones_and_choosing_it_again_resumes_it() {
    let mut app = Plain::resume(&[]);
    let menu = app.clone().pick(&[NewGame]).scene().panel.body;
    assert!(matches!(
        menu,
        Body::Menu {
            items: [Easy, Medium, Hard, Diabolical, TypeIn],
            chosen: 0
        }
    ));
    app.set_today(20_000);
    app.pick(&[NewGame, Daily, Medium, FillMarks]).tick(40);
    let game = app.position();
    assert_eq!(
        game.puzzle(),
        Puzzle::generate(20_000, Grade::Medium, Symmetry::HalfTurn)
    );

    app.pick(&[NewGame, Daily, Medium]);
    assert_eq!(
        (app.position(), app.seconds(), app.keypad().status),
        (game, 40, DailyClock)
    );
    app.set_today(20_001);
    assert_eq!(
        app.pick(&[NewGame, Daily, Medium]).scene().panel.title,
        GiveUp
    );
}

#[test]
fn a_newspapers_puzzle_is_typed_in_checked_and_graded() {
    let (mut app, givens) = (Plain::resume(&[]), DIABOLICAL.parse::<Grid>().unwrap());
    let game = app.position();
    assert_eq!(app.pick(&[NewGame, TypeIn, Done]).says(), [ManySolutions]);
    app.keys("a");
    for place in givens.filled() {
        app.go_to(place).key_in(givens.get(place).unwrap());
    }
    // The solution has a 4 here.
    for (slip, complaint) in [(Digit::Seven, Clash), (Digit::One, NoSolution)] {
        app.go_to(cell(1, 2)).key_in(slip);
        assert_eq!(app.pick(&[Done]).says(), [complaint]);
        app.keys("a a rrua");
    }
    // Leaving loses neither the game nor the typing.
    assert_eq!(app.pick(&[Leave]).position(), game);
    app.pick(&[NewGame, TypeIn, Done]);
    assert_eq!(
        (app.position().grid(), app.scene().panel.title),
        (givens, Diabolical)
    );
    assert_eq!(app.pick(&[NewGame, Easy]).scene().panel.title, GiveUp);
}

#[test]
fn a_practice_puzzle_needs_its_technique() {
    for (name, technique) in [
        (Pointing, Technique::Pointing),
        (XyWing, Technique::XyWing),
        (WWing, Technique::WWing),
    ] {
        let mut app = App::<WithTutor>::resume(&[]);
        let mut tutor = Tutor::new();
        tutor.load(&app.pick(&[NewGame, Practice, name]).position().puzzle());
        while !matches!(tutor.step(u32::MAX), Step::Done) {}
        assert_eq!(
            (tutor.hardest(), app.scene().panel.title),
            (Some(technique), Practice)
        );
    }
}

#[test]
fn b_cancels_a_deal() {
    let mut app = Plain::playing(EASY);
    let game = app.pick(&[NewGame]).keys("ddd").position();
    app.press(Key::A);
    assert!(app.step(5));
    app.press(Key::B);
    assert!(!app.step(0) && app.position() == game && app.keypad().chosen.is_none());
}

//! Digits, marks, new games and the clock.

use pocketgrid::sudoku::{
    Cell, Digit, DigitSet, Game, Grade, Grid, Puzzle, Step, Symmetry, Technique, Tutor,
};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, Body, CellRole, Key, Phrase, PlainHints, WithTutor};

use crate::player::{Player, cell};
use crate::{DIABOLICAL, EASY};

type Plain = App<PlainHints>;

fn best_times(app: &Plain) -> String {
    let facts = app.scene().panel.facts;
    [BestEasy, BestMedium]
        .map(|best| facts.fill(best, Phrase::english).to_string())
        .join(", ")
}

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
fn a_digit_takes_three_and_a_third_presses_on_average() {
    let (mut app, mut presses) = (Plain::playing(EASY), 0);
    for digit in Digit::ALL {
        presses += app.key_in(digit);
        assert_eq!(app.position().grid().get(cell(5, 5)), Some(digit));
    }
    assert_eq!(presses, 30);
    app.key_in(Digit::Nine);
    assert_eq!(app.position().grid().get(cell(5, 5)), None);
}

#[test]
fn digit_first_takes_one_press_and_outlasts_power_off() {
    let mut app = Plain::playing(EASY);
    app.pick(&[DigitFirst]).key_in(Digit::Four);
    let mut app = Plain::resume(&app.stored());
    for place in [cell(1, 3), cell(2, 8)] {
        assert_eq!(
            app.go_to(place).keys("a").position().grid().get(place),
            Some(Digit::Four)
        );
    }
    assert_eq!(app.pick(&[CellFirst]).keypad().held, None);
}

#[test]
fn the_same_digit_clashes_and_finished_digits_show() {
    let mut app = Plain::playing(EASY);
    let solution = app.position().puzzle().solution();
    for place in solution.places(Digit::Eight) - app.position().grid().filled() {
        assert!(app.keypad().finished.is_empty());
        app.go_to(place).key_in(Digit::Eight);
    }
    assert_eq!(app.keypad().finished, Digit::Eight.into());
    let scene = app.scene();
    let lit = Cell::all().filter(|&cell| scene.square(cell).role() == CellRole::SameDigit);
    assert!(lit.eq(solution.places(Digit::Eight)));

    app.go_to(cell(1, 3)).key_in(Digit::Eight);
    let (scene, clashing) = (app.scene(), app.position().clashing());
    assert!(
        Cell::all()
            .filter(|&cell| scene.square(cell).is_wrong())
            .eq(clashing)
    );
    assert!(clashing.len() > 2 && app.keypad().finished.is_empty());
}

#[test]
fn a_mark_that_is_ruled_out_is_refused_aloud() {
    let mut app = Plain::playing(EASY);
    app.go_to(cell(1, 3)).keys("a rra").key_in(Digit::Four);
    assert_eq!(app.keypad().marks, Digit::Four.into());
    app.key_in(Digit::Five);
    assert_eq!(app.says(), [RuledOut]);
    assert_eq!(app.position().marks(cell(1, 3)), Digit::Four.into());
}

#[test]
fn fill_marks_brings_back_none_that_the_player_took_out() {
    let mut app = Plain::playing(EASY);
    app.pick(&[FillMarks])
        .go_to(cell(1, 3))
        .keys("a rra")
        .key_in(Digit::One);
    let before = app.keys("b").position();
    assert_eq!(
        before.marks(cell(1, 3)),
        DigitSet::from_iter([Digit::Two, Digit::Four])
    );
    assert_eq!(app.pick(&[FillMarks]).position(), before);
}

#[test]
fn marks_that_are_filled_beside_a_wrong_digit_lack_nothing_once_it_is_gone() {
    let mut app = Plain::playing(EASY);
    app.go_to(cell(1, 4)).key_in(Digit::Four);
    app.pick(&[FillMarks]).key_in(Digit::Four);
    assert!(
        app.position()
            .visible_marks(cell(1, 3))
            .contains(Digit::Four)
    );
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

#[test]
fn a_pause_stops_the_clock_and_hides_the_grid() {
    let mut app = Plain::playing(EASY);
    app.tick(10);
    app.pick(&[Pause]).tick(500);
    assert!(Cell::all().all(|cell| app.scene().square(cell).digits().count() == 0));
    app.keys("a").tick(505);
    assert_eq!(app.seconds(), 15);
    app.tick(2);
    assert_eq!(app.seconds(), 15);
}

#[test]
fn only_a_faster_game_without_help_is_a_best_time() {
    let mut app = Plain::resume(&[]);
    let games: [(u32, &[Phrase], &str); 5] = [
        (300, &[FillMarks], "5:00"),
        (400, &[], "5:00"),
        (100, &[Hint], "5:00"),
        (100, &[UndoErrors], "5:00"),
        (61, &[], "1:01"),
    ];
    for (seconds, help, best) in games {
        if !app.pick(help).says().is_empty() {
            app.keys("b");
        }
        app = Plain::resume(&app.stored());
        app.tick(seconds);
        app.solve(0).tick(seconds + 50);
        assert_eq!(
            (app.seconds(), best_times(&app)),
            (seconds, format!("Easy {best}, Medium -"))
        );
        assert_eq!(app.says().contains(&NewBest), matches!(seconds, 300 | 61));
        app.pick(&[Easy]);
    }
    app.offer(&EASY.parse().unwrap());
    app.step(u32::MAX);
    app.tick(61 + 55);
    assert_eq!(best_times(app.solve(0)), "Easy 1:01, Medium -");
}

#[test]
fn undo_errors_goes_back_to_before_the_first_or_changes_nothing() {
    let mut app = Plain::playing(EASY);
    assert_eq!(app.pick(&[UndoErrors]).says(), [NoErrors]);
    let sound = app.keys("a").solve(48).position();
    app.go_to(cell(9, 1)).key_in(Digit::One);
    let mut old = app.solve(40).clone();
    assert_eq!(app.pick(&[UndoErrors]).position(), sound);

    // These moves fill the history.
    old.go_to(cell(5, 5)).keys(&"aa".repeat(256));
    let game = old.position();
    assert_eq!(
        (old.pick(&[UndoErrors]).says(), old.position()),
        (vec![OldError], game)
    );
}

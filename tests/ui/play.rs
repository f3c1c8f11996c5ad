//! Digits, marks and the clock.

use pocketgrid::sudoku::{Cell, Digit, DigitSet};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, CellRole, Phrase, PlainHints};

use crate::EASY;
use crate::player::{Player, cell};

type Plain = App<PlainHints>;

fn best_times(app: &Plain) -> String {
    let facts = app.scene().panel.facts;
    [BestEasy, BestMedium]
        .map(|best| facts.fill(best, Phrase::english).to_string())
        .join(", ")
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
    assert_eq!(app.position().visible_marks(cell(1, 3)), Digit::Four.into());
}

#[test]
fn a_mark_on_an_entered_digit_is_refused_aloud() {
    let mut app = Plain::playing(EASY);
    app.go_to(cell(1, 3)).key_in(Digit::Four);
    let game = app.keys("a rra").position();
    for digit in Digit::ALL {
        app.key_in(digit);
        assert_eq!((app.says(), app.position()), (vec![CellFilled], game));
        app.keys("a");
    }
    app.keys("b").pick(&[DigitFirst]).key_in(Digit::Two);
    assert_eq!(app.keys("a").says(), [CellFilled]);
    assert_eq!(app.position(), game);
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

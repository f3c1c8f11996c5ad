//! What hints make of the player's marks.

use std::collections::HashSet;

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Grade, Puzzle, Symmetry};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, DigitRole, Help, PlainHints, WithTutor};

use crate::EASY;
use crate::hints::shown;
use crate::player::{Player, cell};

const X_WING: &str =
    "....296.51..87.942.....1...9.3.1.5...68...12...1.9.8.4...7.....374.86..16.214....";

/// Toggles marks by hand, and goes back to entering digits.
fn mark<H: Help>(app: &mut App<H>, cell: Cell, digits: &[Digit]) {
    app.go_to(cell).keys("a rra");
    for &digit in digits {
        app.key_in(digit);
    }
    app.keys("b a rra b");
}

/// Wins by hints, and gives the text of each. Every single must follow from the digits on the grid
/// and the removals that were shown. `meddle` comes before each hint.
fn win<H: Help>(mut app: App<H>, mut meddle: impl FnMut(&mut App<H>)) -> Vec<String> {
    let (mut steps, mut removed) = (Vec::new(), HashSet::new());
    while !app.position().is_won() {
        meddle(&mut app);
        let (game, grid) = (app.position(), app.position().grid());
        let fits = |cell: Cell, digit| {
            let is_seen = (cell.peers().iter()).any(|peer| grid.get(peer) == Some(digit));
            grid.get(cell).is_none() && !is_seen && !removed.contains(&(cell, digit))
        };
        let why = app.pick(&[Hint]).keys("a").says()[0];
        steps.push(app.keys("a").text());
        if let [(cell, digit)] = shown(&app, DigitRole::Holds)[..] {
            let digits = Digit::ALL.iter().filter(|&&other| fits(cell, other));
            let places = (cell.units())
                .map(|unit| unit.cells().iter().filter(|&at| fits(at, digit)).count());
            assert!(why != WhyNakedSingle || digits.count() == 1, "{steps:?}");
            assert!(why != WhyHiddenSingle || places.contains(&1), "{steps:?}");
        }
        for lost in shown(&app, DigitRole::Removed) {
            assert!(removed.insert(lost), "{steps:?}");
        }
        assert!(
            app.says().contains(&SoEnter) || app.says() == [SoRemove],
            "{steps:?}"
        );
        let after = app.keys("a").position();
        for cell in Cell::all() {
            let mut lost = (game.visible_marks(cell) - after.marks(cell)).iter();
            assert!(lost.all(|digit| removed.contains(&(cell, digit))));
        }
    }
    steps
}

#[test]
fn a_player_with_no_marks_is_shown_each_removal() {
    let steps = win(App::<PlainHints>::playing(X_WING), |_| {});
    assert!(
        steps
            .iter()
            .any(|step| step.starts_with("X-wing: So rule out 5"))
    );
}

#[test]
fn a_practice_puzzle_names_its_technique() {
    for name in [
        Pointing,
        NakedPair,
        Skyscraper,
        XyWing,
        UniqueRectangle,
        WWing,
    ] {
        let mut app = App::<WithTutor>::resume(&[]);
        app.pick(&[NewGame, Practice, name]);
        let start = format!("{}: So rule out", name.english());
        let steps = win(app, |_| {});
        assert!(
            steps.iter().any(|step| step.starts_with(&start)),
            "{name:?}"
        );
    }
}

#[test]
fn notes_change_no_hint_through_fill_marks_undo_and_power_off() {
    for seed in 0..8 {
        let puzzle = Puzzle::generate(seed, Grade::Hard, Symmetry::None);
        let app = App::<PlainHints>::playing(&puzzle.to_string());
        let mut random = fastrand::Rng::with_seed(seed);
        let with_notes = win(app.clone(), |app| {
            for _ in 0..4 {
                let (game, cell) = (
                    app.position(),
                    random.choice(Vec::from_iter(Cell::all())).unwrap(),
                );
                let mut filled = game;
                filled.fill_marks();
                let digit = random.choice(Vec::from_iter(filled.visible_marks(cell)));
                if let Some(digit) = digit.filter(|_| game.visible_marks(cell).is_empty()) {
                    mark(app, cell, &[digit]);
                }
            }
            match random.u8(..24) {
                0 => _ = app.pick(&[FillMarks]),
                1..6 => *app = App::resume(&app.stored()),
                6..12 if app.position().grid().filled().len() < 80 => {
                    app.read_hint().keys("a").pick(&[Undo]).keys("b");
                }
                _ => {}
            }
        });
        assert_eq!(with_notes, win(app, |_| {}));
    }
}

#[test]
fn marks_by_hand_are_trusted_once_they_have_been_complete() {
    use Digit::{Four, One, Two};
    let mut app = App::<PlainHints>::playing(EASY);
    mark(&mut app, cell(1, 3), &[One, Two]);
    assert_eq!(app.keypad().marks, DigitSet::from_iter([One, Two]));
    assert_eq!(app.read_hint().says(), [SoEnter]);
    mark(app.keys("b"), cell(1, 3), &[Four, Four]);
    assert_eq!(app.read_hint().text(), "Mistake: r1c3 can still be 4.");
}

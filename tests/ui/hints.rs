//! Hints, stage by stage.

use std::collections::HashSet;

use pocketgrid::sudoku::{Cell, Digit, Grade, Puzzle, Symmetry};
use pocketgrid::ui::Phrase::*;
use pocketgrid::ui::{App, CellRole, DigitRole, Help, PlainHints, WithTutor};

use crate::player::{Player, cell};
use crate::{DIABOLICAL, EASY};

pub(crate) fn shown<H: Help>(app: &App<H>, role: DigitRole) -> Vec<(Cell, Digit)> {
    let scene = app.scene();
    let in_cell = |cell| {
        (scene.square(cell).digits())
            .filter_map(move |(digit, its)| (its == role).then_some((cell, digit)))
    };
    Cell::all().flat_map(in_cell).collect()
}

/// Takes hints, and stops at the first stage of the first whose text starts so.
pub(crate) fn up_to(givens: &str, start: &str) -> App<WithTutor> {
    let mut app = App::playing(givens);
    for _ in 0..200 {
        if app.pick(&[FillMarks, Hint]).text().starts_with(start) {
            return app;
        }
        app.keys("aaa");
    }
    panic!("no {start}");
}

#[test]
fn a_hint_tells_where_then_the_pattern_then_the_step() {
    let mut app = up_to(DIABOLICAL, "Pointing");
    let (game, scene) = (app.position(), app.scene());
    assert_eq!(app.text(), "Pointing: Look at the highlighted cells.");
    let lit = Cell::all().filter(|&cell| scene.square(cell).role() == CellRole::Area);
    assert!(lit.eq(cell(9, 9).units()[0].cells()));
    assert!(shown(&app, DigitRole::Pattern).is_empty());

    assert_eq!(
        app.keys("a").text(),
        "Pointing: The 7 of box 9 must be in row 7."
    );
    assert_eq!(
        shown(&app, DigitRole::Pattern),
        [(cell(7, 8), Digit::Seven), (cell(7, 9), Digit::Seven)]
    );
    assert!(shown(&app, DigitRole::Removed).is_empty());

    assert_eq!(app.keys("a").text(), "Pointing: So rule out 7 in r7c2.");
    assert_eq!(
        shown(&app, DigitRole::Removed),
        [(cell(7, 2), Digit::Seven)]
    );
    assert_eq!(app.clone().keys("b").position(), game);
    assert_eq!(
        app.keys("a").position().marks(cell(7, 2)),
        game.marks(cell(7, 2)) - Digit::Seven.into()
    );
    assert_eq!(app.pick(&[Undo]).position(), game);
}

#[test]
fn a_mistake_comes_first() {
    let mut app = App::<PlainHints>::playing(EASY);
    app.go_to(cell(1, 3)).key_in(Digit::One);
    assert_eq!(app.read_hint().text(), "Mistake: The 1 in r1c3 is wrong.");
    assert_eq!(app.keys("a").position().grid().get(cell(1, 3)), None);

    app.pick(&[FillMarks]).keys("a rra").key_in(Digit::Four);
    assert_eq!(
        app.keys("b").read_hint().text(),
        "Mistake: r1c3 can still be 4."
    );
    assert!(
        app.keys("a")
            .position()
            .marks(cell(1, 3))
            .contains(Digit::Four)
    );
}

/// Wins by hints, with marks filled in at random moments. Gives the text of each last stage.
fn win<H: Help>(givens: &str, seed: u64) -> Vec<String> {
    let (mut app, mut random) = (App::<H>::playing(givens), fastrand::Rng::with_seed(seed));
    let (solution, mut steps) = (app.position().puzzle().solution(), Vec::new());
    let mut removed = HashSet::new();
    while !app.position().is_won() {
        if random.u8(..16) == 0 {
            app.pick(&[FillMarks]);
        }
        // What a pattern is said to lead to must agree with the solution.
        if app.clone().pick(&[Hint]).says() == [LookHere] {
            let mut pattern = app.clone();
            let is_true = |&(cell, digit): &(Cell, Digit)| solution.get(cell) == Some(digit);
            if pattern.pick(&[Hint]).keys("a").says().contains(&OneHolds) {
                assert!(
                    shown(&pattern, DigitRole::Holds).iter().any(is_true),
                    "{}",
                    pattern.text()
                );
            }
        }
        steps.push(app.read_hint().text());
        for lost in shown(&app, DigitRole::Removed) {
            assert!(
                removed.insert(lost) && solution.get(lost.0) != Some(lost.1),
                "{steps:?}"
            );
        }
        let game = app.keys("a").position();
        assert!(game.wrong().is_empty() && steps.len() < 300);
        assert!(
            removed
                .iter()
                .all(|&(cell, digit)| !game.visible_marks(cell).contains(digit))
        );
    }
    steps
}

#[test]
fn hints_win_and_no_removal_comes_twice() {
    for seed in 0..12 {
        let [hard, diabolical] = [Grade::Hard, Grade::Diabolical]
            .map(|grade| Puzzle::generate(seed, grade, Symmetry::None).to_string());
        let steps = [
            win::<PlainHints>(&hard, seed),
            win::<WithTutor>(&diabolical, seed),
        ]
        .concat();
        assert!(steps.iter().all(|step| step.contains(" So ")), "{steps:?}");
    }
}

#[test]
fn plain_hints_reveal_a_digit_only_where_logic_runs_out() {
    let steps = win::<PlainHints>(DIABOLICAL, 0);
    assert!(steps[0].starts_with("Hidden single"));
    assert!(
        steps
            .iter()
            .any(|step| step.starts_with("Hint: No technique helps here. Reveal r"))
    );
}

#[test]
fn a_chain_is_read_link_by_link() {
    let mut app = up_to(DIABOLICAL, "Forcing chain");
    let whole = app.keys("a").scene();
    assert_eq!(app.says(), [OneHolds, FollowChain]);
    let mut links = Vec::new();
    while app.keys("r").scene() != whole {
        links.push(app.text());
    }
    assert_eq!(
        links[..3],
        [
            "Link 1/8: Suppose r8c1 is not 4.",
            "Link 2/8: Then r8c1 is 5: nothing else fits.",
            "Link 3/8: Then r8c8 is not 5: row 8 has one."
        ]
    );
    assert_eq!(&app.keys("l").text(), links.last().unwrap());
}

#[test]
fn a_direct_technique_tells_how_it_gives_the_digit() {
    let mut techniques = HashSet::new();
    for givens in [
        "......8.5.......478..1.3.9..7.2.........7..8..329......9..4..1.4..3.1...........8",
        ".5.8.7..3....2984.8......5..87.9....1.......4....1.96..4......5.6827....9..1.4.7.",
        "64.13....9.76.....8........7....6.5...5...9...3.2....1........4.....75.2....82.67",
    ] {
        let mut app = App::<PlainHints>::playing(givens);
        for hint in app.position().puzzle().hints() {
            let text = app.read_hint().text();
            match hint.to_string().split_once(", so the only place left") {
                Some((_, rest)) => {
                    let step = format!(": Then the only place left{rest}. So enter");
                    assert!(text.contains(&step), "{text}");
                    techniques.insert(hint.technique());
                }
                None => assert!(!app.says().contains(&OnlyPlaceLeft)),
            }
            app.keys("a");
        }
    }
    // Direct claiming is never the simplest step.
    assert_eq!(techniques.len(), 3);
}

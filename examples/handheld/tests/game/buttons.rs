//! What the buttons do. Each `play` starts with the cursor in r5c5, and ends with power-off.

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Error, Game, Grade, Grid, Puzzle, Symmetry};

use crate::board::Bench;
use crate::{DIABOLICAL, EASY, bench, session};

const MIDDLE: Cell = Cell::new(4, 4).unwrap();

fn middle(bench: &mut Bench) -> Option<Digit> {
    bench.saved().game.grid().get(MIDDLE)
}

#[test]
fn the_keypad_sets_and_clears_digits_and_marks() {
    let mut bench = bench(&session(EASY));
    assert_eq!(middle(bench.play("A >>>> A")), Some(Digit::Five));
    assert_eq!(middle(bench.play("A A")), None);
    let marks = bench.play("A v A > A < A < A B").saved().game.marks(MIDDLE);
    assert_eq!(marks, DigitSet::from_iter([Digit::Two, Digit::Nine]));
    assert!(bench.play("< A").panel.contains("is a given"));
}

#[test]
fn undo_and_redo_outlast_power_off() {
    let mut bench = bench(&session(EASY));
    bench.play("A A  A > A");
    assert_eq!(middle(bench.play("B > A")), Some(Digit::One));
    assert!(bench.play("B > A A").panel.contains("Nothing to undo"));
    assert!(bench.play("B < A A A").panel.contains("Nothing to redo"));
    assert_eq!(middle(&mut bench), Some(Digit::Two));
}

#[test]
fn mistakes_are_undone_back_to_the_first() {
    let mut bench = bench(&session(EASY));
    assert!(bench.play("B v > A").panel.contains("No mistakes"));
    let right = bench.play("A >>>> A").saved().game;
    assert_ne!(bench.play("^^ A A  B v A").saved().game, right);
    assert_eq!(bench.play("B v > A").saved().game, right);
}

#[test]
fn a_hint_mends_a_mistake_first_and_only_if_it_is_taken() {
    let mut bench = bench(&session(EASY));
    assert!(
        bench
            .play("A A  B A")
            .panel
            .contains("The digit in r5c5 is wrong")
    );
    assert_eq!(middle(bench.play("B A B")), Some(Digit::One));
    assert_eq!(middle(bench.play("B A A")), None);
}

#[test]
fn the_clock_runs_until_the_game_is_won() {
    let mut session = session(EASY);
    Cell::all()
        .filter(|&cell| cell != MIDDLE)
        .for_each(|cell| session.game.reveal(cell));
    session.seconds = 58;
    let mut bench = bench(&session);
    assert!(bench.play(". B .. B").panel.contains("1:01"));
    assert!(
        bench
            .play("A >>>> . A ...")
            .panel
            .contains("1:02 You have won!")
    );
}

#[test]
fn a_daily_puzzle_comes_from_the_day_and_a_new_one_by_chance() {
    let mut bench: Bench = Bench::new();
    bench.today = 20_000;
    let first = bench.play("").saved();
    assert_eq!(first.game.puzzle().grade(), Grade::Easy);
    assert_ne!(bench.play("B v < A A").saved().game, first.game);

    let daily = Puzzle::generate(20_000, Grade::Hard, Symmetry::HalfTurn);
    assert_eq!(bench.play("B v < A v >> A").saved().game, Game::new(&daily));
    assert!(bench.play("").panel.starts_with("Hard, daily  0:00"));
}

#[test]
fn long_work_can_be_cancelled() {
    let start = session(EASY);
    for script in ["B v < A A x", "B A x"] {
        let mut bench = bench(&start);
        assert!(bench.play(script).panel.contains("B: menu"));
        assert_eq!(bench.saved().game, start.game);
    }
}

#[test]
fn a_puzzle_from_elsewhere_is_checked_and_graded() {
    let mut bench: Bench = Bench::new();
    let givens = DIABOLICAL.parse().unwrap();
    let adopted = handheld::adopt(&mut bench, &givens).unwrap();
    assert_eq!(
        (adopted.game.grid(), adopted.grade),
        (givens, Grade::Diabolical)
    );

    let refused = handheld::adopt(&mut bench, &Grid::EMPTY);
    assert_eq!(refused.err(), Some(Error::ManySolutions));
}

//! Whole games by hints. Every text on the way must fit the panel, or drawing it panics.

use pocketgrid::sudoku::Cell;

use crate::{DIABOLICAL, EASY, bench, session, up_to};

/// Takes hints until the game is won, reading all of each chain. Returns every panel.
fn win(givens: &str, first: &str) -> Vec<String> {
    let (mut bench, mut panels) = (bench(&session(givens)), Vec::new());
    bench.play(first);
    while !bench.panel.contains("You have won!") {
        let before = bench.saved().game;
        panels.push(bench.play("B A").panel.clone());
        // Left of the first page is the last, which tells how many there are.
        let last = bench.play("B A <").panel.clone();
        let pages = page_number(&last);
        panels.push(last);
        let after = bench
            .play(&format!("B A {} A", ">".repeat(pages)))
            .saved()
            .game;
        assert!(after != before && after.wrong().is_empty());
    }
    panels
}

/// 4 for `[4 of 6]`, and 0 for the whole step.
fn page_number(panel: &str) -> usize {
    let number = panel.split(['[', ' ']).nth(1);
    number.and_then(|number| number.parse().ok()).unwrap_or(0)
}

fn mentions(panels: &[String], text: &str) -> bool {
    panels.iter().any(|panel| panel.contains(text))
}

#[test]
fn logic_wins_a_diabolical_puzzle_with_marks_or_without() {
    for first in ["", "B v A"] {
        let panels = win(DIABOLICAL, first);
        assert!(mentions(&panels, "the chain shows") && !mentions(&panels, "beyond"));
    }
}

#[test]
fn a_contradiction_is_named() {
    let givens =
        "..2.3..76..3..4....7...24...3......4.8.367.1.2......3...72...4....5..9..64..7.1..";
    let panels = win(givens, "B v A");
    assert!(mentions(&panels, "That contradicts step") && !mentions(&panels, "beyond"));
}

#[test]
fn a_digit_is_given_away_only_where_logic_runs_out() {
    // Arto Inkala's puzzle of 2012, which takes nested chains.
    let givens =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let mut bench = bench(&session(givens));
    assert!(bench.play("B A").panel.contains("beyond the tutor"));
    let game = bench.play("B A A").saved().game;
    assert_eq!((game.grid().filled().len(), game.wrong().len()), (22, 0));
}

#[test]
fn dynamic_chains_fit_the_panel() {
    let givens =
        ".....6.9..19......38.9.7.5...16........2..7.92...35.....2..4..1.7....5.3.......8.";
    let mut bench = up_to(givens, "Dynamic chains");
    let last = bench.play("B A <").panel.clone();
    let through = bench.play(&format!("B A {}", ">".repeat(page_number(&last))));
    assert_eq!(through.panel, last);
}

#[test]
fn a_missing_mark_is_a_mistake_only_among_complete_marks() {
    // r5c5 is 5, and the player marks it 1.
    let mut bench = bench(&session(EASY));
    assert!(bench.play("A v A B  B A").panel.contains("single"));
    assert!(
        bench
            .play("B v A  A v A >>>> A B  B A")
            .panel
            .contains("missing from r5c5")
    );
    let marks = bench
        .play("B A A")
        .saved()
        .game
        .marks(Cell::new(4, 4).unwrap());
    assert_eq!(marks.bits(), 0b10001);
}

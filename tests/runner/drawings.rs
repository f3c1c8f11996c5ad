//! `--draw`. Standard output is a pipe here, so there is no colour.

use crate::{PUZZLE, SOLVED, quietly, run};

#[track_caller]
fn draws(job: &str, picture: &str) {
    assert_eq!(
        run(&["--draw", "-e", job], ""),
        quietly(0, picture.trim_start())
    );
}

#[test]
fn a_pizza_with_its_only_plan() {
    draws(
        "pizza-cut A./AA 3",
        "
pizza-cut h1 v1
┌───────┐
│ A   . │
├───┬───┤
│ A │ A │
└───┴───┘
",
    );
}

#[test]
fn colour_is_added_only_on_request_or_a_terminal() {
    let output = |variable| {
        let mut batch = crate::program::batch();
        batch.args(["--draw", "-e", "pizza A 1"]).env_clear();
        String::from_utf8(batch.env(variable, "1").output().unwrap().stdout).unwrap()
    };
    assert!(output("CLICOLOR_FORCE").contains("\x1b[31m A\x1b[0m"));
    assert!(!output("NO_COLOR").contains('\x1b'));
}

#[test]
fn a_pizza_without_a_plan_is_whole() {
    draws("pizza . 1", "pizza 0\n┌───┐\n│ . │\n└───┘\n");
}

#[test]
fn a_knights_landing_chances() {
    draws(
        "knight 3 2 0 0",
        "
knight 0.0625
┌──────┐
│N█ ·▒▒│
│ · · ·│
│▒▒ · ·│
└──────┘
N start  · 0  ░ ≤ 7.81e-3  ▒ ≤ 1.56e-2  ▓ ≤ 2.34e-2  █ ≤ 3.12e-2
",
    );
    draws(
        "knight 1 1 0 0",
        "knight 0.0\n┌──┐\n│N·│\n└──┘\nN start  · 0\n",
    );
}

#[test]
fn chances_too_small_to_shade_are_not_called_zero() {
    let (_, output, _) = run(&["--draw", "-e", "knight 3 1000 0 0"], "");
    assert!(output.ends_with("N start  · 0, or too small for an f64\n"));
}

#[test]
fn a_sudoku_with_its_givens_in_brackets() {
    let picture = SOLVED.to_owned()
        + "\
┌─────────┬─────────┬─────────┐
│[5][3] 4 │ 6 [7] 8 │ 9  1  2 │
│[6] 7  2 │[1][9][5]│ 3  4  8 │
│ 1 [9][8]│ 3  4  2 │ 5 [6] 7 │
├─────────┼─────────┼─────────┤
│[8] 5  9 │ 7 [6] 1 │ 4  2 [3]│
│[4] 2  6 │[8] 5 [3]│ 7  9 [1]│
│[7] 1  3 │ 9 [2] 4 │ 8  5 [6]│
├─────────┼─────────┼─────────┤
│ 9 [6] 1 │ 5  3  7 │[2][8] 4 │
│ 2  8  7 │[4][1][9]│ 6  3 [5]│
│ 3  4  5 │ 2 [8] 6 │ 1 [7][9]│
└─────────┴─────────┴─────────┘
";
    draws(&format!("sudoku {PUZZLE}"), &picture);
    assert_eq!(
        run(&["--draw", "--sudoku", "-"], PUZZLE),
        quietly(0, &picture)
    );
}

#[test]
fn a_hint_has_its_digit_between_stars() {
    let job = format!("sudoku-hint 5.{}", &SOLVED["sudoku 53".len()..]);
    let (_, output, _) = run(&["--draw", "-e", &job], "");
    assert_eq!(
        output.lines().nth(2),
        Some("│[5]*3*[4]│[6][7][8]│[9][1][2]│")
    );
}

#[test]
fn other_sudoku_jobs_draw_the_givens_and_errors_nothing() {
    let (_, output, _) = run(&["--draw", "-e", &format!("sudoku-grade {PUZZLE}")], "");
    assert_eq!(
        output.lines().nth(2),
        Some("│[5][3] . │ . [7] . │ .  .  . │")
    );

    let (_, output, _) = run(&["--draw", "-e", "sudoku-new 1 easy"], "");
    let blanks = output.lines().next().unwrap().matches('.').count();
    assert_eq!(output.matches('[').count(), 81 - blanks);

    assert_eq!(
        run(&["--draw", "-e", "pizza A 11"], "").1.lines().count(),
        1
    );
}

//! The ways to write one job.

use pocketgrid::batch::Job;

use crate::{PUZZLE, SOLUTION, answer};

fn all_give(expected: &str, lines: &[&str]) {
    for line in lines {
        assert_eq!(answer(line), expected, "{line}");
    }
}

#[test]
fn pizzas() {
    all_give(
        "pizza 3",
        &[
            "  PIZZA\ta../aaa/...   3  # three",
            "\u{feff}pizza\u{a0}A../AAA/... 3\r\n",
            "pizza,A../AAA/...,3,,",
            r#""pizza";"A../AAA/...";"3""#,
            r#"pizza ["A..","AAA","..."], k = 3"#,
            r#"pizza["A..","AAA","...",]3"#,
            r#"pizza pizza = [ 'A..' , 'AAA', '...' ] , K=3"#,
            r#"pizza = ["A..","AAA","..."], k = 3"#,
            "pizza {“A..”, “AAA”, “...”} 3",
            "pizza rows=A../AAA/... pieces=3",
        ],
    );
}

#[test]
fn knights() {
    all_give(
        "knight 0.0625",
        &[
            "knight 3, 2, 0, 0",
            "knight 3,2,0,0#",
            "knight n = 3, k = 2, row = 0, column = 0",
            "Knight N=3 K=2 r=0 c=0",
            "knight size = 03 moves = +2 0 col = 0",
        ],
    );
    all_give(
        "knight-at 0.015625",
        &[
            "knight-at 3 2 0 0 to_row=0 TO_COLUMN=2",
            "knight-at 3 2 0 0 2 0",
        ],
    );
}

#[test]
fn sudokus() {
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    let list: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.chars().map(String::from).collect())
        .collect();
    let numbers = format!("{list:?}").replace('"', "").replace('.', "0");
    all_give(
        &format!("sudoku {SOLUTION}"),
        &[
            &format!("sudoku {}", PUZZLE.replace('.', "0")),
            &format!("sudoku cells = \"{PUZZLE}\""),
            &format!("sudoku '{}'", rows.join(" ")),
            &format!("sudoku {}", rows.join(" ")),
            &format!("sudoku board = {list:?}"),
            &format!("sudoku {numbers}"),
        ],
    );
    all_give(
        "sudoku-count 1",
        &[
            &format!("sudoku-count board = {list:?}, limit = 2"),
            &format!("sudoku-count {} 2", rows.join(" ")),
        ],
    );
    assert_eq!(
        answer("sudoku-new seed=5, grade=EASY"),
        answer("sudoku-new 5 easy")
    );
}

#[test]
fn floats_are_printed_in_their_shortest_form() {
    assert_eq!(answer("knight 1 0 0 0"), "knight 1.0");
    assert_eq!(answer("knight 1 1 0 0"), "knight 0.0");
    assert_eq!(answer("knight 3 7 0 0"), "knight 0.00006103515625");
    assert_eq!(answer("knight 3 9 0 0"), "knight 3.814697265625e-6");
    assert_eq!(answer("knight-ln 1 1 0 0"), "knight-ln -inf");
}

#[test]
fn a_job_shows_its_input() {
    let job = |line: &str| line.parse::<Job>().unwrap();
    let (pizza, knight) = (job("pizza-cut A./AA 2"), job("knight-at 5 7 1 2 3 4"));
    let sudoku = job(&format!("sudoku-count {PUZZLE} 2"));
    assert_eq!(pizza.pizza(), Some((&"A./AA".parse().unwrap(), 2)));
    assert_eq!(
        knight.knight(),
        Some((pocketgrid::knight::Knight::new(5, 1, 2).unwrap(), 7))
    );
    assert_eq!(sudoku.grid(), PUZZLE.parse().ok());
    assert!(pizza.knight().is_none() && knight.grid().is_none() && sudoku.pizza().is_none());

    assert_eq!(sudoku.run().unwrap().grid(), None);
    let solved = Job::sudoku(&PUZZLE.parse().unwrap()).run().unwrap();
    assert_eq!(solved.grid(), SOLUTION.parse().ok());
    assert_eq!(solved.to_string(), format!("sudoku {SOLUTION}"));
}

#[test]
fn a_problem_page_line_may_keep_its_heading() {
    all_give(
        "pizza 3",
        &[
            r#"Input: pizza = ["A..","AAA","..."], k = 3"#,
            "INPUT: pizza A../AAA/... 3",
        ],
    );
    assert!(crate::answer("Input:").starts_with("error: unknown job 'Input:'"));
}

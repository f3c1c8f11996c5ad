//! The ways to write one job.

use pocketgrid::batch::{Arguments, Job, Usage, Value};
use pocketgrid::knight::Knight;

use crate::{PUZZLE, SOLUTION, answer, example};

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
            &format!("sudoku {}", numbers.replace(',', "")),
            &format!("sudoku {}", numbers.replace(']', ",]")),
            &format!("sudoku {rows:?}"),
            &format!("sudoku {list:?}").replace('.', ""),
            &format!("sudoku {list:?}").replace('.', " "),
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
    assert_eq!(knight.knight(), Some((Knight::new(5, 1, 2).unwrap(), 7)));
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

#[test]
fn a_problem_page_line_needs_no_job_name() {
    all_give(
        "knight 0.0625",
        &[
            "Input: n = 3, k = 2, row = 0, column = 0",
            "input:N=3,K=2,r=0,c=0",
            "size = 3, moves = 2, row = 0, col = 0",
        ],
    );
    let cells: Vec<String> = PUZZLE.chars().map(String::from).collect();
    let list = format!("{:?}", cells.chunks(9).collect::<Vec<_>>());
    all_give(
        &format!("sudoku {SOLUTION}"),
        &[
            &format!("Input: board = {list}"),
            &format!("Input:\u{a0}grid={}", list.replace(' ', "")),
        ],
    );
    assert!(answer("Input: n = 3, k = 2").starts_with("error: row is missing"));
    assert!(answer("n 3 2 0 0").starts_with("error: unknown job 'n'"));
    assert_eq!(
        answer("grid = [[5,3,0,0,7,0,0,0,0],"),
        "error: '[' is never closed"
    );
}

#[test]
fn every_blank_passes_bare_as_in_brackets() {
    for blank in [".", "0", "x", "X", "_", "-", "*", "?", "·"] {
        let spelt = |cells: &str| cells.replace('.', blank);
        let rows: Vec<_> = (0..9).map(|row| spelt(&PUZZLE[row * 9..][..9])).collect();
        all_give(
            &format!("sudoku {SOLUTION}"),
            &[
                &format!("sudoku {}", spelt(PUZZLE)),
                &format!("sudoku [{}]", spelt(PUZZLE)),
                &format!("sudoku {}", rows.join(" ")),
                &format!("sudoku {}", rows.join("/")),
                &format!("sudoku '{} {}'", rows[0], rows[1..].concat()),
            ],
        );
    }
}

#[test]
fn commas_between_digits_separate_where_they_cannot_be_part_of_a_number() {
    all_give(
        &answer("knight 25 100 0 1"),
        &[
            "knight 25,100,0,1",
            "knight 25,100, 0,1",
            "knight 25 100 0, 1",
            "knight n = 25,100,0,1 ,,",
        ],
    );
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    all_give(
        "sudoku-count 1",
        &[&format!("sudoku-count {},100", rows.join(" "))],
    );
}

#[test]
fn a_job_and_its_answer_are_typed() {
    for usage in Usage::ALL {
        let job: Job = example(usage).parse().unwrap();
        assert_eq!(
            (job.kind(), job.run().unwrap().kind()),
            (usage.kind(), usage.kind())
        );
        assert_eq!(Usage::named(&usage.name().to_uppercase()), Some(usage));
    }
    let job: Job = "knight-at 3 2 0 0 0 2".parse().unwrap();
    let knight = Knight::new(3, 0, 0).unwrap();
    let (moves, row, column) = (2, 0, 2);
    assert_eq!(
        job.arguments(),
        &Arguments::KnightAt {
            knight,
            moves,
            row,
            column
        }
    );
    assert_eq!(job.run().unwrap().value(), &Value::Chance(1.0 / 64.0));
}

#[test]
fn a_job_on_a_grid_is_answered_as_its_line_is() {
    for cells in [
        PUZZLE,
        SOLUTION,
        &".".repeat(81),
        &format!("55{}", &PUZZLE[2..]),
    ] {
        for usage in Usage::ALL {
            let job = Job::on_grid(usage.kind(), &cells.parse().unwrap());
            assert_eq!(
                job.is_some(),
                usage.to_string() == format!("{} CELLS", usage.name())
            );
            if let Some(job) = job {
                let line = format!("{} {cells}", usage.name());
                assert_eq!(job.run(), line.parse().and_then(|job: Job| job.run()));
            }
        }
    }
}

//! `--sudoku` on tables, JSON and XML that the tests write out themselves.

mod edges;
mod formats;
mod limits;
mod never_dropped;
mod positions;
mod round_trip;
mod tables;
mod trees;
mod unread;

use std::fs;
use std::path::Path;

use pocketgrid::sudoku::Candidates;

use crate::{FOLDER, PUZZLE, run};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// `PUZZLE` backwards.
const OTHER: &str =
    "97..8....5..914....82....6.6...2...71..3.8..43...6...8.6....89....591..6....7..35";

/// The exit status, the lines of output and standard error. The candidates tell the givens apart,
/// where a solution would not.
fn read(name: &str, contents: &str) -> (i32, Vec<String>, String) {
    fs::write(Path::new(FOLDER).join(name), contents).unwrap();
    let (status, output, errors) = run(&["--sudoku", "--job", "sudoku-candidates", name], "");
    (status, output.lines().map(str::to_owned).collect(), errors)
}

fn answer(cells: &str) -> String {
    let candidates = Candidates::new(&cells.parse().unwrap());
    format!("sudoku-candidates {candidates}")
}

/// Checks for one line for each of `expected`, which is 81 cells or the start of an error.
#[track_caller]
fn check(name: &str, contents: &str, expected: &[&str]) {
    let is_error = |text: &&str| text.starts_with("line ");
    let agrees = |(line, expected): (&String, &&str)| match is_error(expected) {
        true => line.starts_with(&format!("error {expected}")),
        false => *line == answer(expected),
    };
    let (status, lines, _) = read(name, contents);
    let all_agree = lines.len() == expected.len() && lines.iter().zip(expected).all(agrees);
    assert!(all_agree, "{contents}\ngave {lines:#?}\nnot {expected:#?}");
    assert_eq!(status, i32::from(expected.iter().any(is_error)));
}

/// The nine rows, each cell as `form` with its digit for the `@`, or as `blank`.
fn rows(cells: &str, form: &str, blank: &str, between: &str) -> Vec<String> {
    let field = |cell: char| match cell {
        '.' => blank.to_owned(),
        _ => form.replace('@', &cell.to_string()),
    };
    let fields: Vec<_> = cells.chars().map(field).collect();
    fields.chunks(9).map(|row| row.join(between)).collect()
}

/// `cells` as a spreadsheet exports them.
fn sheet(cells: &str) -> String {
    rows(cells, "@", "", ",").join("\n") + "\n"
}

/// `cells` as nested lists.
fn lists(cells: &str, form: &str, blank: &str) -> String {
    format!("[[{}]]", rows(cells, form, blank, ", ").join("], ["))
}

/// `cells` as a game of OpenSudoku, in which the player has filled every other blank.
fn played(cells: &str) -> String {
    let cell = |(index, given)| match (given, index % 2) {
        ('.', 0) => "7|0|1|".to_owned(),
        ('.', _) => "0|273|1|".to_owned(),
        _ => format!("{given}|0|0|"),
    };
    let cells: String = cells.chars().enumerate().map(cell).collect();
    format!(r#"<game time="90" data="version: 3&#10;{cells}" note="" />"#)
}

/// `PUZZLE` with blanks where `is_cleared` holds for the row and the column.
fn cleared(is_cleared: fn(usize, usize) -> bool) -> String {
    let cell = |(index, cell)| {
        if is_cleared(index / 9, index % 9) {
            '.'
        } else {
            cell
        }
    };
    PUZZLE.chars().enumerate().map(cell).collect()
}

#[test]
fn full_width_digits_are_digits() {
    let widen = |cell| char::from_u32(u32::from(cell) + 0xFEE0).unwrap();
    let wide: String = PUZZLE.chars().map(widen).collect();
    check("wide.txt", &format!("…\n{wide}"), &[PUZZLE]);
    let fields = |cell: char| {
        if cell.is_ascii_digit() {
            widen(cell)
        } else {
            cell
        }
    };
    let table: String = sheet(PUZZLE)
        .replace('\n', ",\n")
        .chars()
        .map(fields)
        .collect();
    check("wide.csv", &table, &[PUZZLE]);
}

#[test]
fn a_solution_on_either_side_of_its_puzzle_is_passed_over() {
    for pair in [[PUZZLE, SOLUTION], [SOLUTION, PUZZLE]] {
        let nested = pair.map(|cells| lists(cells, "@", "0"));
        check("pair.txt", &pair.join(" "), &[PUZZLE]);
        check("pair.csv", &pair.join(","), &[PUZZLE]);
        check("pair.json", &format!("[{}]", nested.join(",")), &[PUZZLE]);
    }
    check(
        "pair.csv",
        &format!("{SOLUTION},{OTHER}"),
        &[SOLUTION, OTHER],
    );
    let [left, right] = [PUZZLE, SOLUTION].map(|cells| rows(cells, "@", "", ","));
    let beside = |(left, right)| format!("{left},,{right}\n");
    let table: String = left.iter().zip(&right).map(beside).collect();
    check("pair.csv", &table, &[PUZZLE]);
    check("pair.json", &lists(SOLUTION, "@.0", ""), &[SOLUTION]);
}

#[test]
fn a_full_grid_that_solves_nothing_is_answered() {
    check(
        "full.csv",
        &format!("{OTHER},{SOLUTION}"),
        &[OTHER, SOLUTION],
    );
    check(
        "full.json",
        &format!("{:?}", [OTHER, SOLUTION]),
        &[OTHER, SOLUTION],
    );
    let backwards: String = SOLUTION.chars().rev().collect();
    let json = serde_json::json!({"puzzles": [PUZZLE, OTHER], "solutions": [SOLUTION, backwards]});
    check("full.json", &format!("{json:#}"), &[PUZZLE, OTHER]);
    check(
        "full.csv",
        &format!("{},{SOLUTION}", &PUZZLE[1..]),
        &["line 1: 80 cells"],
    );
}

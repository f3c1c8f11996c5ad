//! Sheets in which an empty row of a puzzle may be taken for a gap, or a gap for a row.

use super::tables::GAP;
use super::{OTHER, PUZZLE, SOLUTION, check, cleared, rows, sheet};

/// Has one solution and an empty last row.
const BOTTOM: &str =
    "53.6....2.7.1.5.4.....4.......7..423....5..9.7.3.....69...3.2842..41.6.5.........";
const UNCLEAR: &str = "it is unclear which of the";

fn top() -> String {
    BOTTOM.chars().rev().collect()
}

/// Has one solution, and the last row of each band empty.
fn either() -> String {
    let row = |number: usize| match number % 3 {
        2 => ".........",
        _ => &SOLUTION[9 * number..][..9],
    };
    (0..9).map(row).collect()
}

/// Without the empty rows at its end, as spreadsheets save it.
fn trimmed(table: &str) -> String {
    let mut lines: Vec<_> = table.lines().collect();
    while lines
        .pop_if(|line| line.bytes().all(|byte| byte == b','))
        .is_some()
    {}
    lines.join("\n")
}

fn between_bands(table: &str, gap: &str) -> String {
    let lines: Vec<_> = table.split_inclusive('\n').collect();
    let bands: Vec<_> = lines.chunks(3).map(<[_]>::concat).collect();
    bands.join(gap)
}

#[test]
fn the_end_of_the_file_may_stand_for_an_empty_last_row() {
    for puzzles in [&[PUZZLE, BOTTOM][..], &[PUZZLE, OTHER, BOTTOM]] {
        for gap in [GAP.to_owned(), GAP.repeat(2)] {
            let sheets: Vec<_> = puzzles.iter().map(|cells| sheet(cells)).collect();
            let table = sheets.join(&gap);
            let margin = format!(",{}", table.trim_end().replace('\n', "\n,"));
            for table in [table.replace('\n', ",\n"), margin, table] {
                check("trimmed.csv", &trimmed(&table), puzzles);
            }
        }
    }
    check(
        "trimmed.csv",
        &trimmed(&(GAP.to_owned() + &sheet(BOTTOM))),
        &[BOTTOM],
    );
    // The same shape, but here the empty row is the puzzle's own.
    check(
        "trimmed.csv",
        &(sheet(PUZZLE) + &sheet(&top())),
        &[PUZZLE, &top()],
    );
}

#[test]
fn a_missing_gap_is_unclear_if_no_solution_settles_it() {
    let loose = cleared(|row, column| row == 8 || column > 5);
    let table = trimmed(&[PUZZLE, OTHER, &loose].map(sheet).join(GAP));
    let unclear = format!("line 20: {UNCLEAR} rows");
    check("loose.csv", &table, &[PUZZLE, OTHER, &unclear]);
    // Here each empty row would only move within its band, so both places have one solution.
    let table = trimmed(&[PUZZLE, OTHER, &either()].map(sheet).join(GAP));
    check("loose.csv", &table, &[PUZZLE, OTHER, &unclear]);
}

#[test]
fn a_header_is_no_stand_in_for_a_trimmed_row() {
    let table = trimmed(&sheet(BOTTOM));
    let error = "line 2: 8 rows, but a sudoku has 9; if its last row is empty";
    check(
        "header.csv",
        &format!("0,1,2,3,4,5,6,7,8\n{table}"),
        &[error],
    );
    check(
        "header.csv",
        &format!("1,2,3,4,5,6,7,8,9\n{table}"),
        &[BOTTOM],
    );
}

#[test]
fn empty_lines_between_boxes_are_no_cells() {
    for puzzle in [BOTTOM, &top()] {
        check("bands.csv", &between_bands(&sheet(puzzle), GAP), &[puzzle]);
    }
    let both = cleared(|row, _| row % 8 == 0);
    let unclear = format!("line 2: {UNCLEAR} rows");
    let table = between_bands(&sheet(&both), GAP);
    check("bands.csv", &table, &[&unclear]);
    check("bands.csv", &trimmed(&table), &[&unclear]);
    let two = between_bands(&sheet(PUZZLE), GAP) + "Next,,,,,,,,\n" + &trimmed(&table);
    check(
        "bands.csv",
        &two,
        &[PUZZLE, &format!("line 14: {UNCLEAR} rows")],
    );

    let boxes = |cells: &str| {
        let spaced =
            |row: &String| between_bands(&(row.replace(',', "\n") + " "), "\n").replace('\n', ",");
        let lines: Vec<_> = rows(cells, "@.0", "", ",").iter().map(spaced).collect();
        lines
            .chunks(3)
            .map(|band| band.join("\n") + "\n")
            .collect::<Vec<_>>()
            .join(",,,,,,,,,,\n")
    };
    check("boxes.csv", &boxes(PUZZLE), &[PUZZLE]);
    let sides = cleared(|_, column| column % 8 == 0);
    check(
        "boxes.csv",
        &boxes(&sides),
        &[&format!("line 1: {UNCLEAR} columns")],
    );
}

#[test]
fn a_margin_around_empty_third_and_seventh_rows_is_a_margin() {
    let puzzle = cleared(|row, _| row % 4 == 2);
    let table = format!("{GAP}{}{GAP}", sheet(&puzzle));
    let table: String = table.lines().map(|line| format!(",{line}\n")).collect();
    check("margin.csv", &table, &[&puzzle]);
}

#[test]
fn stacked_puzzles_may_have_empty_rows() {
    let puzzles = [&top(), BOTTOM, PUZZLE];
    check("stack.csv", &puzzles.map(sheet).concat(), &puzzles);
}

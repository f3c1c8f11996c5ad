//! A text that is no position is refused with its cause and its place.

use pocketgrid::sudoku::{Grid, Position};

const CELLS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[track_caller]
fn refused(text: &str, cause: &str) {
    let error = text.parse::<Position>().expect_err(text).to_string();
    assert!(error.starts_with(cause), "{error}");
}

fn position() -> Position {
    Position::new(&CELLS.parse::<Grid>().unwrap())
}

#[test]
fn library_lines() {
    refused("", "0 cells, but a sudoku has 81");
    refused(&format!(":0000:x:{}:::", &CELLS[1..]), "80 cells");
    refused(&format!("+1{CELLS}:"), "82 cells");
    refused(&format!("5k{}:", &CELLS[2..]), "r1c2 is 'k'");
    refused(&format!("53+{}:", &CELLS[2..]), "the '+' of r1c3");
    refused(&format!("{}+", &CELLS[1..]), "the '+' of r9c9");
    refused(&format!(":0000:x:{CELLS}:113"), "4 colons");
    refused(&format!("{CELLS}:113\n{CELLS}:213"), "2 colons");
    refused(&format!("a:0000:x:{CELLS}:::"), "6 colons");
    for triple in ["21", "2134", "013", "203", "210", "2é3", "21é", "r1c3"] {
        refused(
            &format!("{CELLS}:113 {triple} 214"),
            "deleted candidate 2 in the list ",
        );
    }
}

#[test]
fn groups() {
    let groups = position().candidates().to_string();
    refused(&groups[2..], "80 groups of candidates");
    refused(&format!("{groups} 12"), "82 groups of candidates");
    refused(&groups.replacen("124", "1k4", 1), "r1c3 has 'k'");
    refused(&groups.replacen("124", "1O4", 1), "r1c3 has 'O'");
    refused(&groups.replacen("124", "0", 1), "r1c3 has '0'");
    refused(
        &groups.replacen("124", "1224", 1),
        "'2' is twice among the candidates of r1c3",
    );
}

#[test]
fn a_pencil_mark_grid_has_nine_rows_of_nine() {
    let grid = position().pencil_marks().to_string();
    let lines: Vec<_> = grid.lines().collect();
    refused(&lines[..11].join("\n"), "72 groups");
    refused(&lines[..7].join("\n"), "45 groups");
    // The count stays 81.
    let moved = grid
        .replacen("| 6 ", "|   ", 1)
        .replacen("| 8 ", "| 8 6 ", 1);
    refused(&moved, "a row has 9 groups of candidates, but row 2 has 8");
}

#[test]
fn sukaku_strings() {
    let sukaku = "1.3.5.7.9".repeat(81);
    refused(&sukaku[1..], "728 characters");
    refused(&format!("{sukaku}."), "730 characters");
    let wrong = format!("{}13{}", &sukaku[..9], &sukaku[11..]);
    refused(&wrong, "r1c2 has '3' where a Sukaku string has 2");
}

#[test]
fn packed_links() {
    let packed = format!("S9B{}", "0a".repeat(81));
    refused(&packed, "SudokuWiki's packed form");
    refused(
        &format!("https://example.org/sudoku.htm?bd={packed}"),
        "SudokuWiki's packed form",
    );
}

//! Sheets in which an empty row of a puzzle may be taken for a gap, or a gap for a row.

use super::tables::{GAP, framed};
use super::{OTHER, PUZZLE, check, cleared, read, rows, sheet};

fn top() -> String {
    cleared(|row, _| row == 0)
}

fn bottom() -> String {
    cleared(|row, _| row == 8)
}

fn unclear(line: u32, name: &str) -> String {
    format!("line {line}: it is unclear which {name}")
}

/// Without the empty rows at its end, as spreadsheets save it.
fn trimmed(table: &str) -> &str {
    let mut table = table;
    while let Some(rest) = table.strip_suffix(GAP) {
        table = rest;
    }
    table
}

fn between_bands(table: &str) -> String {
    let lines: Vec<_> = table.split_inclusive('\n').collect();
    let bands: Vec<_> = lines.chunks(3).map(<[_]>::concat).collect();
    bands.join(GAP)
}

#[test]
fn an_empty_first_row_is_as_a_margin_above_a_trimmed_last_row() {
    let below_a_margin = GAP.to_owned() + &sheet(&bottom());
    for table in [&sheet(&top()), trimmed(&below_a_margin), &below_a_margin] {
        check("edge.csv", table, &[&unclear(2, "rows")]);
        assert!(read("edge.csv", table).1[0].contains("write 0 in the blanks"));
    }
    let left = cleared(|_, column| column == 0);
    check("edge.csv", &sheet(&left), &[&unclear(1, "columns")]);
}

#[test]
fn an_unclear_puzzle_costs_no_other() {
    for (edged, line) in [(top(), 12), (bottom(), 11)] {
        let table = [PUZZLE, &edged, OTHER].map(sheet).join(GAP);
        check(
            "among.csv",
            &table,
            &[PUZZLE, &unclear(line, "rows"), OTHER],
        );
    }
}

#[test]
fn an_empty_last_row_is_read_where_the_grid_cannot_start_earlier() {
    for above in [
        "",
        ",Sunday,,,,,,,\n",
        "0,1,2,3,4,5,6,7,8\n",
        "# a comment\n",
    ] {
        check(
            "last.csv",
            &(above.to_owned() + &sheet(&bottom())),
            &[&bottom()],
        );
    }
    let right = cleared(|_, column| column == 8);
    check("last.csv", &sheet(&right), &[&right]);
    // This title may stand beside an empty first row.
    let beside = framed(&(sheet(&top()) + GAP), ",", 'A'.., "");
    check(
        "last.csv",
        &format!("Sunday{beside}"),
        &[&unclear(2, "rows")],
    );
    // The puzzle in the first row must not turn the gap into a ninth.
    let noted = sheet(PUZZLE).replacen('\n', &format!(",{PUZZLE}\n"), 1) + GAP;
    check("last.csv", &noted, &[PUZZLE, &unclear(2, "rows")]);
}

#[test]
fn labels_or_zeros_settle_every_edge() {
    let hollow = cleared(|row, column| row % 8 == 0 || column % 8 == 0);
    for labels in ['A'.., '1'.., '0'..] {
        let table = format!(
            ",{GAP},A,B,C,D,E,F,G,H,I\n{},{GAP}",
            framed(&sheet(&hollow), "@,", labels, "")
        );
        check("settled.csv", &table, &[&hollow]);
    }
    let zeros = rows(&hollow, "@", "0", ",").join("\n");
    check("settled.csv", &format!("{GAP}{zeros}\n{GAP}"), &[&hollow]);
    // Then an empty row is no stand-in for a lost one.
    let short = rows(&PUZZLE[9..], "@", "0", ",").join("\n");
    check(
        "settled.csv",
        &format!("{short}\n{GAP}"),
        &[&unclear(1, "rows")],
    );
}

#[test]
fn empty_lines_between_boxes_are_no_cells() {
    for puzzle in [PUZZLE, &bottom()] {
        check("bands.csv", &between_bands(&sheet(puzzle)), &[puzzle]);
    }
    let spaced = |row: &String| {
        let fields: Vec<_> = row.split(',').collect();
        let boxes: Vec<_> = fields.chunks(3).map(|cells| cells.join(",")).collect();
        boxes.join(",,") + "\n"
    };
    let table: String = rows(PUZZLE, "@", "", ",").iter().map(spaced).collect();
    check("bands.csv", &table, &[PUZZLE]);

    // Its nine inner rows look like a grid whose third and seventh are empty.
    let table = between_bands(&sheet(&cleared(|row, _| row % 8 == 0)));
    for table in [&table, trimmed(&table)] {
        check(
            "bands.csv",
            &format!("Sunday{GAP}{table}"),
            &[&unclear(3, "rows")],
        );
    }
}

#[test]
fn gaps_between_boxes_are_never_taken_for_rows() {
    let late = between_bands(&sheet(&cleared(|row, _| row < 2)));
    check("late.csv", &late, &[&unclear(3, "rows")]);
    // With its label, a row of one digit looks like a title.
    let thin = cleared(|row, column| row % 8 == 0 && column != 4);
    let table = between_bands(&framed(&sheet(&thin), "@,", 'A'.., ""));
    check("thin.csv", &table, &[&thin]);
}

#[test]
fn a_row_may_be_empty_inside_a_grid() {
    for row in 1..8 {
        let puzzle = format!("{}.........{}", &PUZZLE[..9 * row], &PUZZLE[9 * row + 9..]);
        let table = GAP.repeat(3) + &[&puzzle[..]; 3].map(sheet).join(GAP);
        check("inside.csv", &table, &[&puzzle[..]; 3]);
    }
}

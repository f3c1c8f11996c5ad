//! CSV and TSV.

use super::{OTHER, PUZZLE, SOLUTION, check, lists, rows, sheet};

pub(super) const GAP: &str = ",,,,,,,,\n";

/// Each line of `text` between `before`, with the next of `labels` for its `@`, and `after`.
pub(super) fn framed(
    text: &str,
    before: &str,
    labels: impl Iterator<Item = char>,
    after: &str,
) -> String {
    let line = |(line, label): (&str, char)| {
        format!("{}{line}{after}\n", before.replace('@', &label.to_string()))
    };
    text.lines().zip(labels).map(line).collect()
}

#[test]
fn a_sheet_may_have_titles_headers_labels_and_margins() {
    let grid = sheet(PUZZLE);
    for table in [
        format!("Sunday,,,,,,,,\n{GAP}{grid}{GAP}Rating,4.5,,,,,,,\n"),
        framed(&format!("{GAP}{GAP}{grid}{GAP}"), ",,", 'A'.., ","),
        format!("0,1,2,3,4,5,6,7,8\n{grid}"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", framed(&grid, "@,", '0'.., "")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", framed(&grid, "@,", 'A'.., "")),
        format!(",A,B,C,D,E,F,G,H,I\n{}", framed(&grid, "@,", '1'.., "")),
        format!("id,A,B,C,D,E,F,G,H,I\n{}", framed(&grid, "1,", 'A'.., "")),
        framed(&grid, "Row @,", '1'.., ",,a note"),
    ] {
        for (name, delimiter) in [("a.csv", ","), ("a.CSV", ";"), ("a.Tsv", "\t")] {
            let table = table.replace(',', delimiter);
            check(name, &table, &[PUZZLE]);
            for ending in ["\r\n", "\r\r\n"] {
                let twice = format!("{table}Next\n{table}").replace('\n', ending);
                check(name, &twice, &[PUZZLE; 2]);
            }
        }
    }
}

#[test]
fn a_line_of_spaces_is_an_empty_line_and_no_row() {
    let spaced = sheet(PUZZLE).replacen('\n', "\n   \n", 1);
    check("a.csv", &format!("{GAP}{spaced}"), &[PUZZLE]);
    let two = [PUZZLE, OTHER].map(sheet).join("   \n");
    check("two.csv", &two, &[PUZZLE, OTHER]);
}

#[test]
fn whole_numbers_may_be_floats() {
    let zero = "0.000000000000000000e+00";
    for (form, blank, between) in [
        ("@.0", "", ","),
        ("@.0", "NaN", ","),
        ("@,00", "", ";"),
        ("\"@\"", "NA", ","),
        ("@.000000000000000000e+00", zero, ","),
        ("@.000000000000000000e+00", zero, " "),
    ] {
        let table = rows(PUZZLE, form, blank, between).join("\n");
        check("floats.csv", &table, &[PUZZLE]);
    }
    let table = rows(PUZZLE, "@.0", "", ",")
        .join("\n")
        .replacen("7.0", "7.5", 1);
    check("floats.csv", &table, &["line 1: r1c5 is neither"]);
}

#[test]
fn puzzles_may_stand_under_or_beside_each_other() {
    let sheets = [PUZZLE, OTHER].map(sheet);
    for gap in ["\n", "# next\n", GAP, &GAP.repeat(3)] {
        check("two.csv", &sheets.join(gap), &[PUZZLE, OTHER]);
    }
    let pairs = sheets[0].lines().zip(sheets[1].lines());
    let wide: String = pairs
        .map(|(left, right)| format!("{left},,{right}\n"))
        .collect();
    check("two.csv", &wide, &[PUZZLE, OTHER]);
}

#[test]
fn a_broken_sheet_is_named_and_costs_no_other() {
    let grid = rows(PUZZLE, "@.0", "0", ",").join("\n") + "\n";
    let (first, rest) = grid.split_once('\n').unwrap();
    for (broken, error) in [
        (rest.to_owned(), "line 1: it is unclear which rows"),
        (format!("{first}\n{grid}"), "line 1: 10 rows"),
        (grid.replacen("6.0,0,", "6.0,", 1), "line 2: 8 fields"),
        (grid.replace('\n', ",4\n"), "line 1: 10 columns"),
        (grid.repeat(2), "line 1: 18 rows"),
        (grid.repeat(30), "line 1: too many rows"),
        (grid.replacen("9.0", "#REF!", 1), "line 1: r2c5 is neither"),
    ] {
        let table = format!("{broken}Next,,,,,,,,\n{GAP}{}", sheet(OTHER));
        check("broken.csv", &table, &[error, OTHER]);
    }
}

#[test]
fn a_record_may_hold_a_whole_puzzle() {
    let columns: String = (0..81).map(|column| format!(",{column}")).collect();
    let wide = rows(PUZZLE, "@.0", "", ",").join(",");
    let nine_lines = rows(PUZZLE, "@", ".", "").join("\n");
    let nested = |cells| lists(cells, "@", "0");
    for table in [
        format!("{columns}\n0,{wide}\n"),
        format!("id,grid\n1,\"{nine_lines}\"\n"),
        format!(
            "id;grid;solution\n1;{};{}\n",
            nested(PUZZLE),
            nested(SOLUTION)
        ),
        format!("#,grid\n#1,easy,{PUZZLE}\n#5,3,,,7,,,,\n"),
        format!("name,grid\nSet # A // B,{PUZZLE}\n# old,{OTHER}\n"),
    ] {
        check("list.csv", &table, &[PUZZLE]);
    }
    check(
        "list.csv",
        &format!("first,{PUZZLE}\n#2,{OTHER}"),
        &[PUZZLE, OTHER],
    );
    let cause = "line 1: this puzzle was stored as a number";
    check("list.csv", "1,5.3007E+80", &[cause]);
}

#[test]
fn a_number_sign_means_nothing_after_the_first_field() {
    let note = "a long remark ".repeat(7);
    for before in [
        "1,#hard",
        &format!("{note},#hard"),
        &format!("{OTHER},# hard,// too"),
    ] {
        let expected = [OTHER, PUZZLE];
        let expected = &expected[usize::from(!before.contains(OTHER))..];
        check("tags.csv", &format!("{before},{PUZZLE}"), expected);
    }
    check("tags.csv", &format!("# old,\"x\n{PUZZLE}\n"), &[PUZZLE]);
}

#[test]
fn a_few_cells_apart_from_any_grid_are_no_puzzle() {
    let list = format!("2\nid,puzzle,level\n,-,-\n1,{PUZZLE},2\n2,,3\n3,{OTHER},1\n");
    check("few.csv", &list, &[PUZZLE, OTHER]);
    for title in [&format!("7{GAP}{GAP}"), "15.1.2024\n", "Puzzle,1,,,,,,,\n"] {
        check("few.csv", &(title.to_owned() + &sheet(PUZZLE)), &[PUZZLE]);
    }
}

#[test]
fn a_row_may_stand_in_one_field() {
    let grid = rows(PUZZLE, "@", ".", "").join("\n");
    check("rows.csv", &framed(&grid, "Row @,", '1'.., ""), &[PUZZLE]);
    check("rows.csv", &grid.replace('\n', ","), &[PUZZLE]);
}

#[test]
fn a_grid_that_lacks_rows_takes_none_from_the_next() {
    for kept in 4..9 {
        let table = sheet(&OTHER[..9 * kept]) + GAP + &sheet(PUZZLE);
        check("lacking.csv", &table, &["line 1: it is unclear", PUZZLE]);
    }
}

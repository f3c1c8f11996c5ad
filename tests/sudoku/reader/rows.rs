//! Puzzles in nine rows.

use super::{OTHER, PUZZLE, SOLUTION, check, groups, read, rows, sheet};

/// The rows of `PUZZLE`, with `line` after the first `count`.
fn with_line(count: usize, line: &str) -> String {
    let mut rows = groups(PUZZLE, 9);
    rows.insert(count, line);
    rows.join("\n")
}

/// The rows of `PUZZLE`, with `line` for the fifth.
fn with_row(line: &str) -> String {
    rows(PUZZLE).replace("4..8.3..1", line)
}

fn bands(cells: &str) -> String {
    groups(cells, 27)
        .into_iter()
        .map(|band| rows(band) + "\n")
        .collect()
}

#[test]
fn a_title_ends_a_puzzle() {
    let titles = [
        "Grid 02",
        "2",
        "9999",
        "2.",
        "2)",
        "[2]",
        "=== 2 ===",
        "9x9",
        "2021-03-12",
        "1/3/21",
        "12.03.2021 10:30",
        "114,,,,,,,,",
        "A1,,,,,,,,",
        "Puzzle,2,,,,,,,",
        "E48012345",
        "1 May 2021",
        "[Grid 02]",
        "[12345] Daily",
        "size: [9, 9]",
        "A B C D E F G H I",
        "Größe",
        "A,,,,,,,,",
        "---------- Puzzle 2 ----------",
    ];
    for title in titles {
        check(
            format!("{}{title}\n{}", rows(PUZZLE), rows(OTHER)),
            &[PUZZLE, OTHER],
        );
        check(with_line(3, title), &["line 1: 3 rows", "line 5: 6 rows"]);
    }
}

#[test]
fn an_empty_line_ends_a_puzzle_except_between_bands() {
    for empty in [
        "",
        " \t",
        "\u{A0}\u{200B}",
        ",,,",
        "# note",
        "  // note",
        "\n",
    ] {
        check(with_line(3, empty), &[PUZZLE]);
        check(with_line(6, empty), &[PUZZLE]);
        check(
            format!("{}{empty}\n{}", rows(PUZZLE), rows(OTHER)),
            &[PUZZLE, OTHER],
        );
    }
    for count in [1, 2, 4, 5, 7, 8] {
        let second = format!("line {}: {} row", count + 2, 9 - count);
        check(
            with_line(count, ""),
            &[&format!("line 1: {count} row"), &second],
        );
    }
}

#[test]
fn decoration_is_passed_over_anywhere() {
    let rules = [
        "---------",
        "* * *",
        "=====",
        "———",
        "|   |   |",
        "],",
        "```",
        "|-|-|-|-|-|-|-|-|-|",
    ];
    for rule in rules {
        (0..=9).for_each(|count| check(with_line(count, rule), &[PUZZLE]));
    }
}

#[test]
fn any_other_number_of_rows_is_an_error() {
    assert_eq!(
        read("53..7...."),
        ["line 1: 1 row, but a sudoku has 9; an empty line or a title ends a puzzle"]
    );
    let seventeen = format!("\n{}{}", rows(PUZZLE), rows(&OTHER[9..]));
    assert_eq!(read(seventeen), ["line 2: 17 rows, but a sudoku has 9"]);
    assert_eq!(
        read(rows(PUZZLE) + &rows(OTHER)),
        ["line 1: 18 rows, but a sudoku has 9; put an empty line or a title between puzzles"]
    );
    assert_eq!(
        read(format!(",,,,,,,,\n{}", sheet(PUZZLE, ","))),
        ["line 1: 10 rows, but a sudoku has 9; a line of empty fields counts as a row"]
    );
    assert_eq!(
        read(",,,,,,,,\n".repeat(8)),
        ["line 1: 8 rows, but a sudoku has 9; an empty line or a title ends a puzzle"]
    );
    check(
        format!("1,2,3,4,5,6,7,9,8\n{}", sheet(PUZZLE, ",")),
        &["line 1: 10 rows"],
    );
}

#[test]
fn a_broken_row_is_named() {
    let faults = [
        (".", "1 cell, but a row has 9"),
        ("4..8.3..", "8 cells, but a row has 9"),
        ("40080", "5 cells"),
        ("4 8", "2 cells"),
        ("4,,,,,,,", "8 cells"),
        (",,,,,,,", "8 cells"),
        (";;;;;;;;;", "10 cells"),
        ("||||4|||", "1 cell"),
        (
            "4,,,8,,3,,,1,",
            "10 cells, but a row has 9; a label or a separator at the end adds a cell",
        ),
        ("4,,,NaN,,3,,,", "cell 4 is 'N'"),
        ("4 0 0 None 0 3 0 0 1", "cell 4 is 'N'"),
        ("4,,,8,,3,,,#N/A", "cell 9 is '#'"),
        ("4\t\t\t8\t\t3\t\t\t#REF!", "cell 9 is '#'"),
        ("[4,,,8,,3,,,]", "8 cells"),
        ("\"4..8.3..\",", "8 cells"),
        (&"4 ".repeat(59), "59 cells, but a row has 9"),
        ("4..8.k..1", "cell 6 is 'k'"),
        ("4%%8%3%%1", "cell 2 is '%'"),
        ("E 4 . . 8 . 3 . . 1", "cell 1 is 'E'"),
        ("4,,,B,,3,,,1", "cell 4 is 'B'"),
        ("4,,,8,,3,,,10", "cell 9 has more than one character"),
        ("4.0,,,8.0,,3.0,,,1.0", "cell 1 has more than one character"),
        (
            "[4. 0. 0. 8. 0. 3. 0. 0. 1.]",
            "cell 1 has more than one character",
        ),
        (
            "4 25 26 8 5 3 79 259 1",
            "cell 2 has more than one character; pencil marks and numbers such as 10 or 5.0 are not read",
        ),
    ];
    for (row, cause) in faults {
        let file = format!("{}\n{}", with_row(row), rows(OTHER));
        check(file, &[&format!("line 5: {cause}"), OTHER]);
    }
    check("1..4..\n..6..3\n2..5.\n", &["line 1: 6 cells"]);
}

#[test]
fn a_comment_may_follow_any_cell() {
    for row in [
        "4..8.3..1#NOTE",
        "4..8.3..1// 5",
        "4,,,8,,3,,,1 #TODO",
        "[4,0,0,8,0,3,0,0,1],#5",
    ] {
        check(with_row(row), &[PUZZLE]);
    }
}

#[test]
fn a_framed_row_without_two_cells_is_not_a_row_without_a_frame() {
    let table: String = sheet(PUZZLE, "|")
        .lines()
        .map(|row| format!("|{row}|\n"))
        .collect();
    check(&table, &[PUZZLE]);
    assert_eq!(
        read(table.replace("|4|||8|", "|4|8|")),
        ["line 5: this row has another number of bars than the rows above"]
    );
}

#[test]
fn the_bands_of_a_broken_puzzle_never_join_the_next() {
    let unclear = "line 4: these rows may belong to the broken puzzle above; mend it, or put a title after it";
    let broken = bands(PUZZLE).replace("53..7....\n", "");
    let file = format!("{broken}{}{}", bands(OTHER), bands(OTHER));
    check(
        file,
        &[
            "line 1: 2 rows",
            unclear,
            "line 16: these rows",
            "line 28: 6 rows",
        ],
    );
    let file = format!("{broken}Next\n{}", bands(OTHER));
    check(file, &["line 1: 2 rows", "line 4: 6 rows", OTHER]);
    let file = format!(
        "{}\n{}\n{}",
        rows(&PUZZLE[..45]),
        rows(OTHER),
        bands(PUZZLE)
    );
    check(file, &["line 1: 5 rows", OTHER, PUZZLE]);
    check(
        bands(&PUZZLE[..72]) + &bands(OTHER),
        &["line 1: 8 rows", OTHER],
    );
    let joined = bands(PUZZLE).replace("79\n\n", "79\n") + &bands(OTHER) + &bands(OTHER);
    check(
        joined,
        &["line 1: 12 rows", "line 16: these rows", "line 28: 6 rows"],
    );
}

#[test]
fn rows_may_each_have_a_name() {
    let named = |row| format!("row = [{}]\n", groups(row, 1).join(","));
    check(
        groups(PUZZLE, 9).into_iter().map(named).collect::<String>(),
        &[PUZZLE],
    );
}

#[test]
fn only_the_puzzle_section_is_read() {
    let (puzzle, state) = (rows(PUZZLE), rows(SOLUTION));
    for name in [
        "[Puzzle]",
        "\u{FEFF}[PUZZLE] \r",
        "[ puzzle 12 ]",
        "[Puzzle],,,,,,,,",
    ] {
        let file = format!("[State]\n{state}{name}\n{puzzle}[Pencil marks]\n12 3\n{OTHER}");
        check(file, &[PUZZLE]);
    }
    let message = "line 2: not read: a name in square brackets starts a section, \
                   and only [Puzzle] is read";
    assert_eq!(read(format!("[Puzzles]\n{puzzle}")), [message]);
    check(
        format!("{OTHER}\n[Hard]\n\n{PUZZLE}"),
        &[OTHER, "line 4: not read"],
    );
    check(format!("{OTHER}\n[The end]\nThanks"), &[OTHER]);
    check("[xxxxxxxxx]\n".repeat(9), &[&".".repeat(81)]);
    check(format!("See [note]\n[easy] one\n{puzzle}"), &[PUZZLE]);
}

#[test]
fn latin_1_is_read_like_utf_8() {
    let text = format!("Käse\n{}", rows(PUZZLE).replace('.', "\u{A0}·"));
    let bytes: Vec<u8> = text.chars().map(|character| character as u8).collect();
    check(bytes, &[PUZZLE]);
}

#[test]
fn a_comma_may_lead_each_inner_list() {
    let list = |row| format!("[\"{}\"]", groups(row, 1).join("\",\""));
    let lists: Vec<String> = groups(PUZZLE, 9).into_iter().map(list).collect();
    check(
        format!("Input: board = \n[{}]", lists.join("\n,")),
        &[PUZZLE],
    );
    check(format!("[ {}\n]", lists.join("\n  , ")), &[PUZZLE]);
}

#[test]
fn a_remark_after_a_list_leaves_its_trailing_comma_harmless() {
    let list = |row| format!("[{},] remark\n", groups(row, 1).join(","));
    check(
        String::from_iter(groups(PUZZLE, 9).into_iter().map(list)),
        &[PUZZLE],
    );
}

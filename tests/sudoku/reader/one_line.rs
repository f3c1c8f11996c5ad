//! Puzzles on one line.

use super::{OTHER, PUZZLE, SOLUTION, check, groups, read};

#[test]
fn whatever_stands_before_the_run_is_passed_over() {
    let sha256 = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    let before = [
        "\u{FEFF}",
        "18446744073709551615,",
        "123e4567-e89b-12d3-a456-426614174000 ",
        &format!("{sha256} "),
        &format!("{sha256}{sha256} "),
        &format!("{} ", "long".repeat(20)),
        "2021-03-12 10:30:00,192.168.10.100,1.2.3.4.5,",
        "\"Puzzle #1\",",
        "https://example.org/?p=",
        "Puzzle 1 ............................. ",
        &format!("{0} 1 {0} ", "-".repeat(70)),
        &",".repeat(70),
        &"1,".repeat(29),
    ];
    for before in before {
        check(format!("{before}{PUZZLE}"), &[PUZZLE]);
    }
}

#[test]
fn a_later_field_never_stands_in() {
    for length in [10, 20, 21, 40, 64, 65, 80] {
        let message = format!("line 1: {length} cells, but a sudoku has 81");
        assert_eq!(read(format!("{},{SOLUTION}", &PUZZLE[..length])), [message]);
    }
    check(
        format!("{},{PUZZLE}", &SOLUTION[..21]),
        &["line 1: 21 cells", PUZZLE],
    );
    check(format!("{PUZZLE}{SOLUTION}"), &["line 1: 162 cells"]);
    check(
        format!("{} {SOLUTION}", groups(PUZZLE, 9).join(" ")),
        &["line 1: 162 cells"],
    );
    check(
        format!("{}{SOLUTION}", "1,".repeat(30)),
        &["line 1: cell 31 has more"],
    );
    for blank in ["%", "o"] {
        let file = format!("{},{SOLUTION}", PUZZLE.replace('.', blank));
        check(file, &[&format!("line 1: cell 3 is '{blank}'")]);
    }
    let slips = PUZZLE.replacen('.', "e", 10).replace('.', "0");
    check(format!("{slips},{SOLUTION}"), &["line 1: cell 3 is 'e'"]);
}

#[test]
fn a_solution_on_its_own_line_is_a_puzzle() {
    check(format!("{PUZZLE}\n{SOLUTION}\n"), &[PUZZLE, SOLUTION]);
}

#[test]
fn the_empty_grid_is_no_ruler() {
    let empty = ".".repeat(81);
    for blank in [".", "0", "_", "x", "_ "] {
        check(blank.repeat(81), &[&empty]);
    }
    check(".".repeat(80), &["line 1: 80 cells"]);
    for ruler in [
        "_".repeat(80),
        "-".repeat(81),
        "*".repeat(81),
        "_ ".repeat(70),
    ] {
        check(format!("{ruler}\n{PUZZLE}"), &[PUZZLE]);
    }
}

#[test]
fn markup_and_lists_may_hold_many_puzzles_on_a_line() {
    let game = |cells: &str| format!("<game created=\"1253094000000\" data=\"{cells}\"/>");
    let games = [PUZZLE, &PUZZLE[1..], OTHER].map(game).concat();
    let file = format!("\u{FEFF}\t<opensudoku><name>Set #1</name>{games}</opensudoku>");
    check(file, &[PUZZLE, "line 1: 80 cells", OTHER]);
    check(format!("['{PUZZLE}', '{OTHER}']"), &[PUZZLE, OTHER]);
    let object = |cells| format!("{{\"puzzle\":\"{cells}\",\"solution\":\"{SOLUTION}\"}}");
    check([PUZZLE, OTHER].map(object).join(","), &[PUZZLE, OTHER]);
}

#[test]
fn scattered_cells_must_come_in_even_groups() {
    let uneven = "line 1: 81 cells, but in groups of different sizes";
    let rows = groups(PUZZLE, 9).join(" ");
    assert_eq!(read(format!("7 {}", &rows[1..])), [uneven]);
    let list = |cells| format!("[{}]", groups(cells, 1).join(","));
    let lists = [&PUZZLE[..8], &PUZZLE[8..18], &PUZZLE[18..]]
        .map(list)
        .join(",");
    assert_eq!(read(format!("[{lists}]")), [uneven]);
}

#[test]
fn scattered_cells_among_words_are_never_a_title() {
    let cells = groups(PUZZLE, 1).join(", ");
    let files = [
        (
            format!("{} easy", groups(PUZZLE, 9).join(" ")),
            "line 1: cell 82 is 'e'",
        ),
        (
            format!("[{}]", cells.replace('.', "None")),
            "line 1: cell 3 is 'N'",
        ),
        (
            format!("{{\"id\": [1], \"grid\": [{cells}]}}"),
            "line 1: cell 1 is 'i'",
        ),
    ];
    for (file, message) in files {
        check(format!("{file}\n{OTHER}"), &[message, OTHER]);
    }
    let header: Vec<_> = (0..81).map(|index| format!("cell{index}")).collect();
    check(format!("{}\n{cells}", header.join(",")), &[PUZZLE]);
}

#[test]
fn a_stray_character_is_shown_safely() {
    let cause = ", but a cell is a digit from 1 to 9, or a blank such as '.' or '0'";
    for (stray, shown) in [
        ("k", "'k'"),
        ("\u{1B}", "U+001B"),
        ("５", "U+FF15"),
        ("😀", "U+1F600"),
    ] {
        let file = format!("{}{stray}{}", &PUZZLE[..40], &PUZZLE[41..]);
        assert_eq!(read(file), [format!("line 1: cell 41 is {shown}{cause}")]);
    }
}

#[test]
fn lines_that_end_in_a_carriage_return_alone_are_refused() {
    let message = "line 1: a line break inside the line; lines must end in LF or CR LF";
    assert_eq!(read(format!("# two\r{PUZZLE}\r{OTHER}\r")), [message]);
    check(format!("\r{PUZZLE}\r\r\n"), &[PUZZLE]);
}

#[test]
fn autocorrected_dots_are_named() {
    let file = format!("{OTHER}\n{}\n{OTHER}", PUZZLE.replace("...", "…"));
    check(file, &[OTHER, "line 2: cell 6 is U+2026", OTHER]);
    check(
        format!("www.sudoku-of-the-day.example.co.uk.2024\n{OTHER}"),
        &[OTHER],
    );
}

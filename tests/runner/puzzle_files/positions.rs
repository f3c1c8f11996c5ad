//! Positions with pencil marks, among plain puzzles.

use pocketgrid::sudoku::Candidates;

use super::{OTHER, PUZZLE, SOLUTION, answer, check, read, rows};
use crate::{SOLVED, quietly, run};

/// The candidates of `PUZZLE`, less the 1 of r1c3 and the 2 of r1c4.
fn groups() -> Vec<String> {
    let all = Candidates::new(&PUZZLE.parse().unwrap()).to_string();
    let marked = all.replacen("5 3 124 26 ", "5 3 24 6 ", 1);
    assert_ne!(marked, all);
    marked.split(' ').map(String::from).collect()
}

fn marked_answer() -> String {
    format!("sudoku-candidates {}", groups().join(" "))
}

fn one_line_forms() -> [String; 5] {
    let nine = |group: &String| {
        ('1'..='9')
            .map(|digit| if group.contains(digit) { digit } else { '.' })
            .collect::<String>()
    };
    [
        groups().join(" "),
        marked_answer(),
        groups().iter().map(nine).collect(),
        format!(":0000:x:{PUZZLE}:113 214::"),
        format!("+{PUZZLE}:113 214"),
    ]
}

fn pencil_marks(sign: &str, frame: &str) -> String {
    let row = |row: &[String]| {
        let boxes: Vec<_> = row.chunks(3).map(|groups| groups.join("  ")).collect();
        format!("{sign}{}\n", boxes.join(&format!(" |{sign}")))
    };
    let bands: Vec<String> = groups()
        .chunks(27)
        .map(|band| band.chunks(9).map(row).collect())
        .collect();
    format!("{frame}{}{frame}", bands.join(frame))
}

#[test]
fn every_form_is_read_between_plain_puzzles() {
    let grids = [
        ("", ""),
        ("", "\n"),
        ("#", ".-----+-----.\n"),
        ("A", "*-----------*\n"),
    ];
    let grids = grids.map(|(sign, frame)| pencil_marks(sign, frame));
    let nine_rows = rows(OTHER, "@", ".", "").join("\n");
    for form in one_line_forms().iter().chain(&grids) {
        assert_eq!(
            read("marks.txt", form),
            (0, vec![marked_answer()], String::new()),
            "{form}"
        );
        let text = format!(
            "{nine_rows}\n{form}\n{form}\n{nine_rows}\n\n{}",
            &PUZZLE[1..]
        );
        let error = format!(
            "error line {}: 80 cells, but a sudoku has 81",
            text.lines().count()
        );
        let expected = [
            answer(OTHER),
            marked_answer(),
            marked_answer(),
            answer(OTHER),
            error,
        ];
        assert_eq!(read("marks.txt", &text).1, expected, "{text}");
    }
}

#[test]
fn a_position_may_be_a_field_or_a_string_and_have_a_comment() {
    for form in one_line_forms() {
        for (name, text) in [
            ("form.txt", format!("# {form}\n{form} # stuck here")),
            (
                "form.csv",
                format!("id,marks,solution\n1,{form},{SOLUTION}"),
            ),
            ("form.json", format!(r#"{{"marks": "{form}"}}"#)),
        ] {
            assert_eq!(read(name, &text).1, [marked_answer()], "{text}");
        }
    }
}

#[test]
fn a_number_sign_never_costs_a_position_its_marks() {
    for (name, before) in [("sign.txt", "Puzzle #2:"), ("sign.csv", "1,#hard")] {
        let text = format!("{before} {PUZZLE}:113 214");
        assert_eq!(read(name, &text).1, [marked_answer()], "{text}");
    }
}

#[test]
fn a_damaged_position_gets_the_cause_of_its_form() {
    let [groups, _, sukaku, library, _] = one_line_forms();
    let grid = pencil_marks("", "");
    for (text, error) in [
        (groups.replacen("5 ", "", 1), "line 1: 80 groups"),
        (sukaku[1..].to_owned(), "line 1: 728 characters"),
        (library.replace("214", "21"), "line 1: deleted candidate 2"),
        (format!("{PUZZLE}:113 2140"), "line 1: deleted candidate 2"),
        (grid.replacen("5  ", "", 1), "line 1: a row has 9 groups"),
        (grid.replacen("24", "2k", 1), "line 1: r1c3 has 'k'"),
        (
            format!("https://example.org/?bd=S9B{}", "0a".repeat(81)),
            "line 1: SudokuWiki's packed",
        ),
    ] {
        check("damaged.txt", &format!("{text}\n{OTHER}"), &[error, OTHER]);
    }
}

#[test]
fn deletions_after_a_colon_are_applied_or_refused() {
    for tail in [" :113 214", " : 113 214", "\t:113,214"] {
        let outcome = read("colon.txt", &format!("{PUZZLE}{tail}"));
        assert_eq!(outcome.1, [marked_answer()], "{tail}");
    }
    for tail in [
        "::113",
        ":113214",
        ":1l3 214",
        ":1l3",
        ":11 214",
        ":(113)",
        ":113.214",
        ":113 [214]",
    ] {
        check("colon.txt", &format!("{PUZZLE}{tail}"), &["line 1: "]);
    }
    for blank in ["-", "?", "·", "_"] {
        let text = format!("{}:113", PUZZLE.replace('.', blank));
        check("colon.txt", &text, &["line 1: r1c3 "]);
    }
    check(
        "colon.txt",
        &format!(":0000:x:{PUZZLE}:113:214::::"),
        &["line 1: 9 colons"],
    );
    for note in [
        " 113",
        ",113",
        ":17",
        ":1042",
        " : 4.125",
        ":4.5 113",
        ": top 100",
        ":2021-03-12",
    ] {
        check("colon.txt", &format!("{PUZZLE}{note}"), &[PUZZLE]);
    }
}

#[test]
fn deletions_that_spill_into_the_next_field_are_refused() {
    for tail in [":113,214", ":,113 214", " : 113, 214,easy"] {
        let table = format!("1,{PUZZLE}{tail}\n2,{OTHER},214");
        check("spill.csv", &table, &["line 1: the field after", OTHER]);
    }
    for tail in [":113 214,4.5", ":113 214,easy,214", ":113 214,17"] {
        let outcome = read("spill.csv", &format!("214,{PUZZLE}{tail}"));
        assert_eq!(outcome.1, [marked_answer()], "{tail}");
    }
}

#[test]
fn a_label_quotes_or_tags_may_stand_around_a_line() {
    let [.., library, short] = one_line_forms();
    let with_step = format!(":0300:4:{PUZZLE}:113 214:413 426 431:515:2");
    for form in [&library, &library[1..], &with_step, &short] {
        for around in [
            "Monday @",
            "No. 7: @",
            "\"@\"",
            "'@', 4.5",
            "“@”",
            "[code]@[/code]",
            "<p>@</p>",
        ] {
            let text = around.replace('@', form);
            assert_eq!(read("around.txt", &text).1, [marked_answer()], "{text}");
        }
        let text = format!("[{form:?}, {form:?}]");
        assert_eq!(
            read("around.txt", &text).1,
            [marked_answer(), marked_answer()],
            "{text}"
        );
    }
    // What a step removes is still in the position.
    check(
        "around.txt",
        &format!("Monday :0300:4:{PUZZLE}::113:"),
        &[PUZZLE],
    );
    check(
        "around.txt",
        &format!("Monday :0000:x:{PUZZLE}:11::"),
        &["line 1: "],
    );
    let outcome = read("around.txt", &format!("{library} {OTHER}"));
    assert_eq!(outcome.1, [answer(OTHER), marked_answer()]);
}

#[test]
fn a_grid_may_be_double_spaced_drawn_or_numbered() {
    let framed = pencil_marks("", ".-----+-----.\n");
    let numbered = format!(" 1 2 3  4 5 6  7 8 9\n{framed}");
    let drawn = framed.replace('-', "─").replace('|', "│");
    let doubled = pencil_marks("", "╠═════╬═════╣\n").replace('|', "║");
    for grid in [
        pencil_marks("", ""),
        framed,
        numbered.clone(),
        drawn,
        doubled,
    ] {
        for text in [grid.replace('\n', "\n\n"), grid] {
            let outcome = read("dressed.txt", &format!("{text}\n{text}"));
            assert_eq!(outcome.1, [marked_answer(), marked_answer()], "{text}");
        }
    }
    // The column numbers never stand in for a lost row.
    let mut lines: Vec<_> = numbered.lines().collect();
    lines.remove(2);
    let (status, lines, _) = read("dressed.txt", &lines.join("\n"));
    assert!(status == 1 && lines[0].contains("72 groups"), "{lines:?}");
}

#[test]
fn plain_grids_that_are_like_positions_stay_plain() {
    let full = rows(SOLUTION, "@", "", " ");
    for text in [
        full.join("\n"),
        full.join(" "),
        rows(SOLUTION, "@", "", "").join(" "),
    ] {
        check("plain.txt", &format!("{text}\n\n{text}"), &[SOLUTION; 2]);
    }
    // It has many solutions, for which a position would be refused.
    let open = format!("{}{}", &PUZZLE[..63], ".".repeat(18));
    for text in [
        format!("{open}:4.5"),
        format!("7:{open}:{SOLUTION}"),
        rows(&open, "@", ".", "").join("+"),
    ] {
        let outcome = run(&["--sudoku", "--job", "sudoku-count 2", "-"], &text);
        assert_eq!(outcome, quietly(0, "sudoku-count 2\n"), "{text}");
    }
}

#[test]
fn every_job_takes_a_position() {
    let [.., library, _] = one_line_forms();
    for (job, start) in [
        ("sudoku", SOLVED),
        ("sudoku-count 2", "sudoku-count 1"),
        (
            "sudoku-find naked-single",
            "sudoku-find naked-single r1c4=6",
        ),
    ] {
        let (status, output, _) = run(&["--sudoku", "--job", job, "-"], &library);
        assert!(status == 0 && output.starts_with(start), "{output}");
        let (status, output, _) = run(
            &["--sudoku", "--job", job, "-"],
            library.replace("113", "413"),
        );
        assert!(status == 1 && output.contains("r1c3"), "{output}");
    }
}

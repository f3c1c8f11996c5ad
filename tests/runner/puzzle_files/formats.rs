//! Which parser reads a file, and what it says of one that is not its own.

use std::fs;
use std::path::Path;

use super::{OTHER, PUZZLE, SOLUTION, check, lists, played, read, rows, sheet};
use crate::{FOLDER, SOLVED, file, quietly, run};

#[test]
fn the_flag_overrides_the_extension_and_serves_pipes() {
    for (format, contents) in [
        ("text", rows(PUZZLE, "@", ".", "").join("\n")),
        (
            "csv",
            format!(",{}", sheet(PUZZLE).trim_end().replace('\n', "\n,")),
        ),
        ("json", lists(PUZZLE, "@", "null")),
        ("xml", played(PUZZLE)),
    ] {
        let name = if format == "xml" {
            "flag.json"
        } else {
            "flag.xml"
        };
        let arguments = ["--sudoku", "--format", format, file(name, &contents), "-"];
        assert_eq!(run(&arguments, &contents), quietly(0, &SOLVED.repeat(2)));
    }
}

#[test]
fn a_file_that_its_parser_rejects_gets_only_errors_that_point_to_plain_text() {
    let framed = rows(PUZZLE, "@", ".", " ").join("\n------\n");
    for name in ["misnamed.csv", "misnamed.json", "misnamed.xml"] {
        for contents in ["", "Sunday", &framed] {
            let (status, lines, _) = read(name, contents);
            assert!(lines.iter().all(|line| line.starts_with("error line ")));
            assert!(
                status == 1 && lines[0].contains("--format text"),
                "{name}: {lines:?}"
            );
        }
    }
    check("misnamed.xml", PUZZLE, &["line 1: the rest is not XML"]);
    check("misnamed.json", PUZZLE, &["line 1: the rest is not JSON"]);
}

#[test]
fn an_assignment_may_be_saved_as_json() {
    for grid in [
        lists(PUZZLE, "'@'", "'.'"),
        lists(PUZZLE, "\"@\"", "\".\"").replace("], ", "],\n"),
    ] {
        for name in ["board", "Input: board", "const board"] {
            check("board.json", &format!("{name} = {grid};"), &[PUZZLE]);
        }
    }
}

#[test]
fn a_byte_that_is_not_utf_8_does_no_harm() {
    for (name, text) in [
        (
            "latin.opensudoku",
            format!("<a name='Très'>é{}</a>", played(PUZZLE)),
        ),
        (
            "latin.json",
            format!(r#"{{"é": "Très", "grid": "{PUZZLE}"}}"#),
        ),
        (
            "latin.csv",
            format!("Très{}", sheet(&format!("{}{PUZZLE}", ".".repeat(9)))),
        ),
    ] {
        let latin_1: Vec<_> = text.chars().map(|symbol| symbol as u8).collect();
        let utf_16 = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [latin_1, utf_16] {
            fs::write(Path::new(FOLDER).join(name), bytes).unwrap();
            assert_eq!(run(&["--sudoku", name], ""), quietly(0, SOLVED), "{name}");
        }
    }
}

#[test]
fn nothing_in_an_xml_comment_is_read() {
    let xml = format!(
        "<a>\n<!--\n{}\n{SOLUTION}\n-->\n{}</a>",
        played(OTHER),
        played(PUZZLE)
    );
    check("comment.opensudoku", &xml, &[PUZZLE]);
}

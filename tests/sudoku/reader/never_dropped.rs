//! No puzzle is lost in silence: outside comments and skipped sections, every run of 81 cells with
//! a blank in it is answered, or its line is named in an error.

use fastrand::Rng;

use super::{OTHER, PUZZLE, SOLUTION, check, groups, results, rows};

/// None of these starts a comment or a section, in any order.
const NEIGHBOURS: [&str; 36] = [
    " ",
    " ",
    ",",
    ";",
    "\t",
    "|",
    ":",
    "=",
    "\"",
    "'",
    "[1",
    "]",
    "{",
    "}",
    "(",
    "<p>",
    "?",
    "&d=3",
    "Puzzle ",
    "easy",
    "7",
    " 7.2 ",
    "2021-03-12",
    "53..7....6",
    "…",
    "·",
    "-------------",
    "5, 3, 0, ",
    "d41d8cd98f00b204e9800998ecf8427e",
    "grid = [",
    "] remark ",
    "https://example.org/?s=",
    SOLUTION,
    "\n",
    "\n53..7....\n",
    "\nNo. #2: ",
];

fn random_puzzle(rng: &mut Rng) -> String {
    let cell = |index| match index {
        0 => rng.char('1'..='9'),
        _ if index == 40 || rng.u8(..3) > 0 => '.',
        _ => rng.char('1'..='9'),
    };
    let mut cells: Vec<_> = (0..81).map(cell).collect();
    rng.shuffle(&mut cells);
    cells.into_iter().collect()
}

#[test]
fn every_run_is_answered_or_named_in_an_error() {
    let rng = &mut Rng::with_seed(4);
    let mut answered = 0;
    for _ in 0..5_000 {
        let (mut file, mut written) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..=4) {
            for _ in 0..rng.usize(..5) {
                file += &rng
                    .choice(NEIGHBOURS)
                    .unwrap()
                    .repeat(rng.choice([1, 1, 1, 30]).unwrap());
            }
            let puzzle = random_puzzle(rng);
            let cells = puzzle.replace(
                '.',
                rng.choice([".", "0", "-", "*", "_", "x", "?"]).unwrap(),
            );
            let (size, between) = rng
                .choice([(81, ""), (81, ""), (9, " "), (3, "|"), (1, ", ")])
                .unwrap();
            // Groups that touch a word are no run of cells.
            let margin = if size < 81 || rng.bool() { " " } else { "" };
            file += &[margin, &groups(&cells, size).join(between), margin].concat();
            written.push((file.lines().count() as u32, puzzle));
        }
        let results = results(&file);
        for (line, puzzle) in written {
            let is_answered = results
                .iter()
                .flatten()
                .any(|entry| entry.grid().to_string() == puzzle);
            let is_named = results
                .iter()
                .any(|result| result.is_err_and(|error| error.line() == line));
            assert!(
                is_answered || is_named,
                "{puzzle} in line {line} of\n{file}"
            );
            answered += usize::from(is_answered);
        }
    }
    assert!(answered > 2_000, "refusing all would pass too: {answered}");
}

#[test]
fn a_line_may_hold_many_puzzles() {
    let grouped = |cells| groups(cells, 9).join(" ");
    let list = |cells| format!("[{}]", groups(cells, 1).join(","));
    for file in [
        format!("{PUZZLE} {OTHER}"),
        format!("1,{PUZZLE},{SOLUTION},7.2,2,{OTHER},{SOLUTION}"),
        format!("{PUZZLE} then {}", grouped(OTHER)),
        format!("a = {}; b = {}", list(PUZZLE), list(OTHER)),
        format!("{} and {OTHER}", list(PUZZLE)),
    ] {
        check(file, &[PUZZLE, OTHER]);
    }
    check(
        format!("{PUZZLE} {}", &OTHER[..40]),
        &[PUZZLE, "line 1: 40 cells"],
    );
    for remark in [
        "0.1234567890123456789012",
        &"1.5, 20, ".repeat(12),
        &list(SOLUTION),
        &format!("{SOLUTION}.0"),
    ] {
        check(format!("{PUZZLE} {remark}"), &[PUZZLE]);
    }
}

#[test]
fn a_forum_tag_starts_no_section() {
    check(
        format!("[code]\n{PUZZLE}\n[/code]\n[code]\n{}[/code]", rows(OTHER)),
        &[PUZZLE, OTHER],
    );
}

#[test]
fn a_number_sign_starts_no_comment_before_the_puzzle_that_it_numbers() {
    for before in [
        "Puzzle #2: ",
        "No.# 2 ",
        "#2. ",
        "#2 ",
        "#2.",
        "Daily #A12/365 ",
        "Puzzle#7-",
        "Set #1 (#7),#2,",
        "a.org/#",
    ] {
        check(format!("{before}{PUZZLE} # {OTHER}"), &[PUZZLE]);
    }
    for [first, second] in [
        ["#1: ", " #2: "],
        ["", " #2 "],
        ["No. #1,", ",No. #2 (hard),"],
    ] {
        check(
            format!("{first}{PUZZLE}{second}{OTHER} #3 easy"),
            &[PUZZLE, OTHER],
        );
    }
    let spaced = groups(OTHER, 1).join(" ");
    for comment in [
        format!("#{OTHER}"),
        format!("# 2: {OTHER}"),
        format!("#2,{OTHER},{SOLUTION}"),
        format!("#{spaced}"),
        format!("Old # {OTHER}"),
        "Puzzle #2".to_owned(),
    ] {
        check(format!("{comment}\n{}", rows(PUZZLE)), &[PUZZLE]);
    }
}

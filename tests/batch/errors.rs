//! Bad lines, and what is said of them.

use fastrand::Rng;
use pocketgrid::batch::{MAX_ANSWER_LEN, Usage};

use crate::{PUZZLE, answer, example};

#[track_caller]
fn refused(line: &str, cause: &str) {
    assert_eq!(answer(line), format!("error: {cause}"), "{line}");
}

#[test]
fn lines_that_are_no_job() {
    refused(" ,, # nothing", "the line holds no job");
    refused(
        "piza A 1",
        "unknown job 'piza'; the jobs are pizza, pizza-exact, pizza-cut, knight, knight-ln, \
         knight-at, sudoku, sudoku-count, sudoku-candidates, sudoku-propagate, sudoku-hint, \
         sudoku-grade, sudoku-new, sudoku-rate, sudoku-find",
    );
    assert!(answer(&format!("sudoko {PUZZLE}")).starts_with("error: unknown job 'sudoko'"));
    assert!(answer(PUZZLE).starts_with("error: unknown job '53..7."));
}

#[test]
fn arguments_out_of_place() {
    let knight = "write knight SIZE MOVES ROW COLUMN";
    refused("knight 3 2 0", &format!("column is missing: {knight}"));
    refused("knight 3,,2,0,0", &format!("moves is missing: {knight}"));
    refused(
        "knight 3 2 0 0 1 2 # at",
        &format!("'1 2' follows the last argument: {knight}"),
    );
    refused(
        "knight k=2 n=3 0 0",
        &format!("'k' is named where size belongs: {knight}"),
    );
    refused(
        "knight 3 2 c=0 r=1",
        &format!("'c' is named where row belongs: {knight}"),
    );
    refused("pizza", "rows is missing: write pizza ROWS PIECES");
    refused("pizza [\"A\" 1", "'[' is never closed");
    refused("pizza [\"A] 1", "'\"' is never closed");
    refused(
        &format!("sudoku-count {PUZZLE}"),
        "limit is missing: write sudoku-count CELLS LIMIT",
    );
}

#[test]
fn numbers_are_refused_by_name() {
    for (line, name, range) in [
        ("pizza A _", "pieces", "1 to 10"),
        ("knight _ 2 0 0", "size", "1 to 25"),
        ("knight 3 _ 0 0", "moves", "0 to 65535"),
        ("knight 3 2 _ 0", "row", "0 to 24"),
        ("knight 3 2 0 _", "column", "0 to 24"),
        ("knight-at 3 2 0 0 _ 0", "to_row", "0 to 24"),
        ("knight-at 3 2 0 0 0 _", "to_column", "0 to 24"),
        (&format!("sudoku-count {PUZZLE} _"), "limit", "1 to 1000000"),
        ("sudoku-new _ easy", "seed", "0 to 18446744073709551615"),
    ] {
        for bad in ["-1", "2.5", "1e3", "two", "18446744073709551617"] {
            let cause = format!("{name} is '{bad}', but must be a whole number from {range}");
            refused(&line.replace('_', bad), &cause);
        }
    }
    for line in [
        "pizza A 257",
        "knight 259 2 0 0",
        "knight 3 65536 0 0",
        &format!("sudoku-count {PUZZLE} 0"),
        &format!("sudoku-count {PUZZLE} 1000001"),
    ] {
        assert!(answer(line).contains("must be a whole number"), "{line}");
    }
    refused(
        "sudoku-new 1 evil",
        "grade is 'evil', but a grade is easy, medium, hard or diabolical, and a technique has a \
         name such as naked-pair, x-wing or two-string-kite",
    );
}

#[test]
fn the_solvers_causes_are_passed_on() {
    refused("pizza A../AA 2", "row 2 has 2 cells, but row 1 has 3");
    refused("pizza ['A..','AA'] 2", "row 2 has 2 cells, but row 1 has 3");
    for job in ["pizza", "pizza-exact", "pizza-cut"] {
        refused(&format!("{job} A 11"), "11 pieces: the limit is 10");
        assert!(answer(&format!("{job} A 0")).starts_with("error: 0 pieces"));
    }
    for line in ["knight 8 3 8 0", "knight 26 1 0 0", "knight-at 3 2 0 0 0 3"] {
        assert!(answer(line).starts_with("error: "), "{line}");
    }
    refused(
        &format!("sudoku {}", &PUZZLE[1..]),
        "80 cells, but a sudoku has 81",
    );
    refused(
        &format!("sudoku {} 2", &PUZZLE[1..]),
        "80 cells, but a sudoku has 81",
    );

    let (empty, clash) = (".".repeat(81), format!(".99{}", ".".repeat(78)));
    for usage in Usage::ALL
        .iter()
        .filter(|usage| usage.to_string().contains("CELLS"))
    {
        let line = usage
            .to_string()
            .replace("CELLS", &clash)
            .replace("LIMIT", "2")
            .replace("TECHNIQUE", "x-wing");
        refused(&line, "9 is twice in row 1 (r1c2 and r1c3)");
    }
    for job in ["sudoku-hint", "sudoku-grade", "sudoku-rate"] {
        refused(
            &format!("{job} {empty}"),
            "the grid has more than one solution",
        );
        refused(
            &format!("{job} 531{}", &PUZZLE[3..]),
            "the grid has no solution",
        );
    }
}

#[test]
fn echoes_are_escaped_and_cut_short() {
    let echo = |word: &str| answer(&format!("sudoku-new 1 {word}"));
    assert!(echo("a\x1bé").contains(" 'a<U+001B><U+00E9>', "));
    assert!(echo(&"x".repeat(22)).contains(&format!(" '{}', ", "x".repeat(22))));
    for tail in ["é", &"é".repeat(150)] {
        let start = "x".repeat(21);
        assert!(echo(&format!("{start}{tail}")).contains(&format!(" '{start}...', ")));
    }
}

#[test]
fn damaged_lines_give_one_short_printable_line() {
    let long_echo = "\x7f".repeat(40);
    let scraps = [
        "", " ", ",", "=", "[", "]", "'", "#", "/", "0", "é", "\x1b", "k=", &long_echo,
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let line = example(rng.choice(&Usage::ALL[..12]).unwrap());
        let mut parts: Vec<&str> = line.split("").collect();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..parts.len());
            parts[at] = rng.choice(scraps).unwrap();
        }
        let output = answer(&parts.concat());
        assert!(
            output.bytes().all(|byte| matches!(byte, b' '..=b'~')),
            "{output:?}"
        );
        if let Some(cause) = output.strip_prefix("error: ") {
            let longest = format!("error line {}: {cause}", u32::MAX);
            assert!(longest.len() <= MAX_ANSWER_LEN, "{longest}");
        }
    }
}

#[test]
fn a_group_of_another_width_is_named() {
    let groups = |sizes: [usize; 9]| sizes.map(|size| ".".repeat(size)).join(" ");
    refused(
        &format!("sudoku {}", groups([9, 9, 9, 8, 9, 9, 9, 9, 9])),
        "group 4 of the 81 cells has 8, but group 1 has 9",
    );
    refused(
        &format!("sudoku-count {} 2", groups([8, 9, 9, 9, 9, 9, 9, 9, 9])),
        "group 2 of the 81 cells has 9, but group 1 has 8",
    );
    refused(
        &format!("sudoku {}", groups([10; 9])),
        "90 cells, but a sudoku has 81",
    );
}

#[test]
fn a_comma_that_may_be_part_of_a_number_is_named() {
    for (line, start) in [
        ("knight 8 1,000 0", "moves is '1,000'"),
        ("knight 8 1,000 0 0", "moves is '1,000'"),
        ("knight 8\t2,5\t0", "moves is '2,5'"),
        ("knight 8;2,5;0", "moves is '2,5'"),
        ("knight 8, 1,000, 0", "moves is '1,000'"),
        ("knight 8 3 0,0", "row is '0,0'"),
        (
            "Input: n = 8, k = 10,000, row = 0, column = 0",
            "moves is '10,000'",
        ),
        ("sudoku-new 1,234,567 easy", "seed is '1,234,567'"),
        (&format!("sudoku-count {PUZZLE} 1,000"), "limit is '1,000'"),
    ] {
        let cause = "with a comma between digits: write a number without commas, and separate all \
                     arguments alike";
        refused(line, &format!("{start}, {cause}"));
    }
}

#[test]
fn a_list_that_is_not_nine_by_nine_is_refused() {
    let list = |sizes: [usize; 9]| format!("sudoku {:?}", sizes.map(|size| vec![0; size]));
    refused(
        &list([9, 8, 10, 9, 9, 9, 9, 9, 9]),
        "81 cells, but in groups of different sizes",
    );
    refused(
        &list([9, 8, 9, 9, 9, 9, 9, 9, 9]),
        "80 cells, but a sudoku has 81",
    );
    refused(
        &list([9, 8, 9, 9, 9, 9, 9, 9, 9]).replacen("0, 0", "0, 10", 1),
        "group 2 of the 81 cells has 2, but group 1 has 1",
    );
    let stray = answer(&list([9; 9]).replacen("0, 0", "0, null", 1));
    assert!(stray.starts_with("error: r1c2 is 'n'"), "{stray}");
}

//! A puzzle that cannot be read is named, even beside one that can.

use serde_json::{Value, json};

use super::{OTHER, PUZZLE, SOLUTION, check, lists, rows, sheet};

const SCATTERED: &str = "line 1: this looks like a grid";

/// `OTHER` in three ways that are not read: cells as objects, rows as records, and pencil marks.
fn unread_grids() -> [Value; 3] {
    let digits: Vec<_> = OTHER
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .collect();
    let grid = |row: fn(&[u32]) -> Value| digits.chunks(9).map(row).collect();
    [
        grid(|row| row.iter().map(|digit| json!({"v": digit})).collect()),
        grid(|row| ('a'..).zip(row.iter().copied()).collect()),
        grid(|row| {
            row.iter()
                .map(|&digit| {
                    if digit == 0 {
                        json!([1, 2])
                    } else {
                        json!(digit)
                    }
                })
                .collect()
        }),
    ]
}

#[test]
fn a_file_that_is_cut_off_in_a_puzzle() {
    let start = OTHER[..40].replace('.', "0");
    let xml = format!(r#"<opensudoku><game data="{PUZZLE}"/><game data="{start}"#);
    check(
        "cut.opensudoku",
        &xml,
        &[PUZZLE, "line 1: the rest is not XML"],
    );
    let json = format!(r#"["{PUZZLE}", "{start}"#);
    check("cut.json", &json, &[PUZZLE, "line 1: the rest is not JSON"]);
}

#[test]
fn a_puzzle_that_was_stored_as_a_number() {
    let table = format!("id,puzzle\n1,{PUZZLE}\n2,8.60720E+78\n");
    check(
        "rounded.csv",
        &table,
        &[PUZZLE, "line 3: this puzzle was stored as a number"],
    );
}

#[test]
fn a_sheet_with_an_unknown_word_for_its_blanks() {
    let other: String = PUZZLE[1..].to_owned() + ".";
    for blank in ["#N/A", "#REF!", "blank"] {
        let unknown = rows(&other, "@", blank, ",").join("\n");
        let table = format!("{}Next,,,,,,,,\n{unknown}", sheet(PUZZLE));
        check("unknown.csv", &table, &[PUZZLE, "line 11: r1c2 is neither"]);
    }
}

#[test]
fn spaces_for_blanks() {
    let (spaced, error) = (OTHER.replace('.', " "), "line 2: a space is no blank");
    check(
        "spaces.json",
        &format!("[{PUZZLE:?},\n{spaced:?}]"),
        &[PUZZLE, error],
    );
    check(
        "spaces.csv",
        &format!("1,{PUZZLE}\n2,{spaced}"),
        &[PUZZLE, error],
    );
}

#[test]
fn a_grid_that_is_spread_over_a_tree() {
    for grid in unread_grids() {
        let records = json!([{"grid": PUZZLE}, {"grid": grid}]);
        for json in [json!([PUZZLE, grid]), records] {
            check("spread.json", &json.to_string(), &[PUZZLE, SCATTERED]);
        }
    }
    let cells = rows(OTHER, "<c>@</c>", "<c>0</c>", "");
    for rows in [rows(OTHER, "@", ".", ""), cells] {
        let xml = format!("<a><p>{PUZZLE}</p><r>{}</r></a>", rows.join("</r><r>"));
        check("spread.xml", &xml, &[PUZZLE, SCATTERED]);
    }
}

#[test]
fn a_grid_in_the_same_object_as_a_whole_one() {
    let short_row = lists(OTHER, "@", "0")
        .replacen("9, ", "", 1)
        .parse()
        .unwrap();
    let errors = [SCATTERED, SCATTERED, SCATTERED, "line 1: row 1 has 8 cells"];
    for (grid, error) in unread_grids().into_iter().chain([short_row]).zip(errors) {
        let record = json!({"easy": PUZZLE, "easy solution": SOLUTION, "hard": grid});
        check("object.json", &record.to_string(), &[PUZZLE, error]);
    }
    let same_key = format!(r#"{{"grid": "{PUZZLE}", "grid": "{OTHER}"}}"#);
    check("object.json", &same_key, &[PUZZLE, OTHER]);
}

#[test]
fn a_record_with_minus_one_for_its_blanks_is_no_header() {
    let sparse = format!("{}{}", &OTHER[..54], ".".repeat(27));
    let record = rows(&sparse, "@", "-1", ",").join(",");
    check(
        "minus.csv",
        &format!("{PUZZLE}\n{record}"),
        &[PUZZLE, "line 2: "],
    );
}

#[test]
fn a_grid_in_a_shape_that_only_its_digits_tell() {
    let digits: Vec<_> = OTHER
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .collect();
    let givens = || (0..81).zip(&digits).filter(|(_, digit)| **digit > 0);
    let thirds: Vec<_> = digits.chunks(3).collect();
    let bands: Vec<_> = thirds.chunks(3).collect();
    let lines = rows(OTHER, "@", "0", "");
    let grids: [Value; 6] = [
        givens()
            .map(|(at, digit)| json!({"r": at / 9, "c": at % 9, "v": digit}))
            .collect(),
        givens()
            .map(|(at, digit)| json!([digit, at / 9 + 1, at % 9 + 1]))
            .collect(),
        givens()
            .map(|(at, digit)| (at.to_string(), *digit))
            .collect(),
        bands.chunks(3).map(|band| json!(band)).collect(),
        lines
            .iter()
            .map(|row| row.parse::<u32>().unwrap())
            .collect(),
        lines.iter().map(|row| row[..8].replace('0', ".")).collect(),
    ];
    for grid in grids {
        check(
            "shape.json",
            &json!({"a": PUZZLE, "b": grid}).to_string(),
            &[PUZZLE, SCATTERED],
        );
    }
    let cell = |(at, digit)| format!(r#" <c r="{}" c="{}">{digit}</c>"#, at / 9, at % 9);
    let cells: String = givens().map(cell).collect();
    check(
        "shape.xml",
        &format!("<a><p>{PUZZLE}</p><g>{cells}</g></a>"),
        &[PUZZLE, SCATTERED],
    );

    let split = |row: &String| [&row[..3], &row[3..6], &row[6..]].join(",");
    for (blank, between) in [(".", "\n"), ("0", "\n"), (".", ",")] {
        let grid: Vec<_> = rows(OTHER, "@", blank, "").iter().map(split).collect();
        let table = format!("{}\n{PUZZLE}", grid.join(between));
        check("shape.csv", &table, &[SCATTERED, PUZZLE]);
    }
}

#[test]
fn ordinary_numbers_are_no_grid() {
    let data: [Value; 6] = [
        (1..30).collect(),
        (0..30).map(|at| at % 9 + 1).collect(),
        (0..9).map(|at| 1200 + 130 * at).collect(),
        (0..9).map(|at| 20_210_301 + at).collect(),
        (0..25)
            .map(|at| (format!("user {at}"), at % 5 + 1))
            .collect(),
        (0..25)
            .map(|at| json!({"level": at % 9, "stars": at % 5, "hints": at % 3}))
            .collect(),
    ];
    for data in data {
        check(
            "ordinary.json",
            &json!({"a": PUZZLE, "b": data}).to_string(),
            &[PUZZLE],
        );
    }
    let scores: String = (0..99)
        .map(|at| format!("{},{},300\n", 100 + at, 200 + 7 * at))
        .collect();
    check("ordinary.csv", &format!("{scores}{PUZZLE}"), &[PUZZLE]);
}

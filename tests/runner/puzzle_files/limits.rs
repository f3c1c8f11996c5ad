//! A parser holds 2 MiB at most, however many puzzles there are.

use super::{PUZZLE, answer, check, cleared, lists, played, read, rows, sheet};

const LIMIT: usize = 2 << 20;

/// Padding makes a file of few puzzles longer than the limit.
#[test]
fn puzzles_that_pass_the_limit_together_are_all_read() {
    let (count, padding) = (1_000, " ".repeat(LIMIT / 900));
    let last_row_empty = cleared(|row, _| row == 8);
    let padded = |cells| padding.clone() + &rows(cells, "@.0", "", ",").join("\n") + "\n";
    let gapped = |cells| padded(cells) + ",,,,,,,,\n";
    let middle_row_empty = cleared(|row, _| row == 4);
    let hollow = padding.clone() + &sheet(&middle_row_empty);
    let json = padding.clone() + &lists(PUZZLE, "@", "null") + ",";
    let xml = played(PUZZLE) + &padding;
    for (name, contents, second) in [
        ("long.csv", padded(PUZZLE).repeat(count), PUZZLE),
        (
            "long.csv",
            (gapped(PUZZLE) + &gapped(&last_row_empty)).repeat(count / 2),
            &last_row_empty,
        ),
        (
            "long.csv",
            (padded(PUZZLE) + &hollow).repeat(count / 2),
            &middle_row_empty,
        ),
        ("long.json", format!("[{}0]", json.repeat(count)), PUZZLE),
        ("long.xml", format!("<a>{}</a>", xml.repeat(count)), PUZZLE),
    ] {
        let (status, lines, errors) = read(name, &contents);
        assert_eq!((status, lines.len(), &*errors), (0, count, ""), "{name}");
        let pair = [PUZZLE, second].map(answer);
        assert!(lines.chunks(2).all(|lines| lines == pair), "{name}");
    }
}

#[test]
fn a_value_past_the_limit_is_refused_after_the_puzzles_before_it() {
    let value = "a".repeat(LIMIT + (1 << 16));
    for (name, contents) in [
        ("huge.csv", format!("{PUZZLE}\n{value}")),
        ("huge.json", format!("[{PUZZLE:?}, {value:?}]")),
        ("huge.xml", format!("<a>{}{value}</a>", played(PUZZLE))),
    ] {
        let (status, lines, errors) = read(name, &contents);
        assert_eq!((status, lines), (2, vec![answer(PUZZLE)]), "{name}");
        assert!(errors.contains("2 MiB, which is the limit"), "{errors}");
    }
}

#[test]
fn empty_rows_take_no_room() {
    let gap = ",,,,,,,,\n";
    let table = [sheet(PUZZLE), sheet(PUZZLE)].join(&gap.repeat(LIMIT / 8));
    check("empty.csv", &table, &[PUZZLE; 2]);
    // However many there are, one of them may be the first row or the last.
    let top = sheet(&cleared(|row, _| row == 0));
    for count in 20..24 {
        let unclear = format!("line {}: it is unclear", count + 2);
        check("empty.csv", &(gap.repeat(count) + &top + gap), &[&unclear]);
    }
}

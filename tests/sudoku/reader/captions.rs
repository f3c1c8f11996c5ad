//! What stands around and between rows: labels, column numbers, counts, ratings and rules.

use super::{OTHER, PUZZLE, SOLUTION, check, groups, read, rows, sheet};

/// The lines of `text`, each after `form` with the next of `labels` for its `@`.
fn labelled(text: &str, form: &str, labels: &str) -> String {
    let line = |(line, label): (&str, char)| form.replace('@', &label.to_string()) + line + "\n";
    text.lines().zip(labels.chars()).map(line).collect()
}

fn spaced(cells: &str) -> String {
    let row = |row| groups(row, 1).join(" ") + "\n";
    groups(cells, 9).into_iter().map(row).collect()
}

/// `PUZZLE` with nothing in these rows.
fn without_rows(empty: &[usize]) -> String {
    let mut rows = groups(PUZZLE, 9);
    empty.iter().for_each(|&row| rows[row] = ".........");
    rows.concat()
}

#[test]
fn rows_and_columns_may_have_labels() {
    let forms = [
        ("@ ", "ABCDEFGHJ"),
        ("@) ", "abcdefghi"),
        ("r@: ", "123456789"),
        ("Row @: ", "123456789"),
        ("@. ", "123456789"),
        ("[@] ", "123456789"),
        (" @ | ", "012345678"),
    ];
    let headers = [
        "",
        "  1 2 3 4 5 6 7 8 9\n",
        "  012 345 678\n\n",
        "A B C D E F G H I\n-----\n",
    ];
    for (form, labels) in forms {
        for header in headers {
            for text in [spaced(PUZZLE), rows(PUZZLE)] {
                let one = format!("{header}{}\n", labelled(&text, form, labels));
                check(one.repeat(2), &[PUZZLE, PUZZLE]);
            }
        }
    }
    let both_sides = |(row, label)| format!("{label} {row} {label}\n");
    let rows = groups(PUZZLE, 9).into_iter().zip('A'..);
    check(String::from_iter(rows.map(both_sides)), &[PUZZLE]);
    let pasted = labelled(&sheet(PUZZLE, "\t"), "@\t", "123456789");
    check(format!("\t1\t2\t3\t4\t5\t6\t7\t8\t9\n{pasted}"), &[PUZZLE]);
    let table = labelled(
        &sheet(PUZZLE, "|").replace('\n', "|\n"),
        "| @ |",
        "ABCDEFGHI",
    );
    check(
        format!("| |1|2|3|4|5|6|7|8|9|\n|{}\n{table}", "-|".repeat(10)),
        &[PUZZLE],
    );
}

#[test]
fn a_label_is_never_taken_for_a_cell_or_a_cell_for_a_label() {
    let file = labelled(&spaced(PUZZLE), "@ ", "123456789");
    let cause = "like the rows above, this one needs the next label and nine cells";
    for row in [
        "5 4 . 8 . 3 . . 1",
        "4 4 . . 8 . 3 . . 1",
        "5 4 . . 8 . 3 . . 1 .",
    ] {
        let broken = file.replace("5 4 . . 8 . 3 . . 1", row);
        assert_eq!(read(broken), [format!("line 5: {cause}")]);
    }
    let unknown = labelled(&spaced(PUZZLE), "Zeile @: ", "123456789");
    check(unknown + OTHER, &["line 1: cell 1 is 'Z'", OTHER]);
    check(format!("1 {}", spaced(PUZZLE)), &["line 1: 10 cells"]);
    check(
        labelled(&spaced(PUZZLE), "@ ", "ABCDEFGH"),
        &["line 1: 8 rows"],
    );
}

#[test]
fn column_numbers_are_a_row_only_where_one_is_needed() {
    let counting = format!("123456789{}", &PUZZLE[9..]);
    check(rows(&counting), &[&counting]);
    check(
        format!("123456789\n{}", rows(PUZZLE)).repeat(2),
        &[PUZZLE, PUZZLE],
    );
    check(format!("123456789\n{}", rows(&counting)), &[&counting]);
    let bands: Vec<_> = groups(PUZZLE, 27).into_iter().map(rows).collect();
    check(
        format!("123 456 789\n{}123 456 789", bands.join("\n")),
        &[PUZZLE],
    );
}

#[test]
fn counts_and_ratings_stand_above_or_below() {
    for caption in [
        "49153",
        "1,000,000",
        "4/5",
        "5.6/5.6/3.2",
        "10.5/1.2/1.2",
        "0.4567",
        "7.1 1.2",
    ] {
        check(
            format!("{caption}\n{PUZZLE}\n{OTHER}\n{caption}"),
            &[PUZZLE, OTHER],
        );
        for gap in ["", "\n"] {
            let rated = |cells| format!("{}{gap}{caption}\n{gap}", rows(cells));
            check(
                format!("{caption}\n{}{}", rated(PUZZLE), rated(OTHER)),
                &[PUZZLE, OTHER],
            );
        }
    }
    let rating = "5.6/7.1/3.2\n";
    check(rows(&PUZZLE[9..]) + rating, &["line 1: 8 rows"]);
    check(rating.to_owned() + &rows(&PUZZLE[9..]), &["line 2: 8 rows"]);
    check(rating.repeat(9), &[&"5.67.13.2".repeat(9)]);
    check(format!("00302\n{PUZZLE}"), &["line 1: 5 cells", PUZZLE]);
}

#[test]
fn a_line_of_nine_dashes_is_a_row_where_that_makes_nine() {
    for blank in ["-", "*", "?"] {
        for empty in [&[0][..], &[2, 3], &[8], &[0, 4, 8]] {
            let cells = without_rows(empty);
            let bands: Vec<_> = groups(&cells, 27).into_iter().map(rows).collect();
            for text in [
                rows(&cells),
                spaced(&cells),
                bands.join("\n"),
                bands.join("===\n"),
            ] {
                let text = text.replace('.', blank);
                check(format!("{text}=====\n{text}\n{text}"), &[&*cells; 3]);
            }
            check(
                labelled(&rows(&cells).replace('.', blank), "@ ", "ABCDEFGHI"),
                &[&cells],
            );
        }
    }
    let bands: Vec<_> = groups(PUZZLE, 27).into_iter().map(rows).collect();
    let ruled = format!("---------\n{}", bands.join("---------\n"));
    check(ruled.replace('.', "-").repeat(2), &[PUZZLE, PUZZLE]);
    let airy = format!("---------\n{}", bands.join("\n---------\n\n"));
    check(airy.replace('.', "-"), &[PUZZLE]);
    check(rows(&PUZZLE[9..]) + "---------", &["line 1: 8 rows"]);
    let underlined = format!("Easy\n---------\n{}", rows(&without_rows(&[4])));
    check(underlined.replace('.', "-"), &["line 3: 8 rows"]);
}

#[test]
fn a_rule_or_a_bracket_parts_whole_puzzles() {
    let banded = |cells| Vec::from_iter(groups(cells, 27).into_iter().map(rows)).join("--+--\n");
    for rule in ["========", "---------", "* * *", "},\n{", "], ["] {
        check(
            [PUZZLE, OTHER].map(rows).join(&format!("{rule}\n")),
            &[PUZZLE, OTHER],
        );
        check(
            [PUZZLE, OTHER].map(banded).join(&format!("{rule}\n")),
            &[PUZZLE, OTHER],
        );
    }
    let list = |cells| {
        format!(
            "[[{}]]",
            sheet(cells, ", ").trim_end().replace('\n', "],\n [")
        )
    };
    let zeros = PUZZLE.replace('.', "0");
    check(
        format!("[{},\n{}]", list(&zeros), list(SOLUTION)),
        &[PUZZLE, SOLUTION],
    );

    let short = [&PUZZLE[9..], OTHER, PUZZLE];
    check(short.map(rows).join("===\n"), &["line 1: 17 rows", PUZZLE]);
    check(short.map(banded).join("===\n"), &["line 1: 26 rows"]);
}

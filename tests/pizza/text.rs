use fastrand::Rng;
use pocketgrid::pizza::{Error, Pizza};

use crate::{all_apples, pizza, random};

#[test]
fn text_and_masks_mean_the_same_cells() {
    let pizza = pizza("A../.AA");
    assert_eq!(Pizza::from_rows(&[0b001, 0b110], 3), Ok(pizza));
    assert_eq!((pizza.rows(), pizza.columns()), (2, 3));
    let apples = (0..=255).flat_map(|row| (0..=255).map(move |column| (row, column)));
    let apples = apples.filter(|&(row, column)| pizza.has_apple(row, column));
    assert!(apples.eq([(0, 0), (1, 1), (1, 2)]));
    assert_eq!(format!("{pizza} {pizza:?}"), "A../.AA Pizza(A../.AA)");
}

#[test]
fn every_shape_reads_back_as_it_is_written() {
    let rng = &mut Rng::with_seed(5);
    for (rows, columns) in (1..=50).flat_map(|side| [(side, 51 - side), (side, side)]) {
        let pizza = random(rng, rows, columns);
        assert_eq!(pizza.to_string().parse(), Ok(pizza));
    }
}

#[test]
fn layout_and_letter_case_do_not_matter() {
    for text in [
        "a../.aA",
        "A..\n.AA\n",
        "A..\r\n.AA\r\n",
        "A..\r.AA",
        " A.. / .AA ",
        "\n  A..\n \t\n\t.AA\n\n",
    ] {
        assert_eq!(
            text.parse(),
            Pizza::from_rows(&[0b001, 0b110], 3),
            "{text:?}"
        );
    }
}

#[test]
fn bad_text_gets_a_message_with_the_place() {
    let not_a_cell = |place| format!("{place}, but a cell is 'A' for an apple or '.' for none");
    for (text, message) in [
        ("", "row 1 has no cells, but a pizza needs at least 1"),
        (" \n", "row 1 has no cells, but a pizza needs at least 1"),
        ("/A", "row 1 has no cells, but a pizza needs at least 1"),
        ("A../AA", "row 2 has 2 cells, but row 1 has 3"),
        ("A./AA/A", "row 3 has 1 cell, but row 1 has 2"),
        ("A/AA", "row 2 has 2 cells, but row 1 has 1"),
        ("A//A", "row 2 has 0 cells, but row 1 has 1"),
        ("A../.xA", &not_a_cell("row 2, column 2 is 'x'")),
        ("A A", &not_a_cell("row 1, column 2 is U+0020")),
        ("..\u{410}", &not_a_cell("row 1, column 3 is U+0410")),
        (&["A"; 51].join("/"), "too many rows: the limit is 50"),
        (&"A".repeat(51), "row 1 has too many cells: the limit is 50"),
        (
            &format!("A/{}", ".".repeat(300)),
            "row 2 has too many cells: the limit is 50",
        ),
    ] {
        assert_eq!(text.parse::<Pizza>().unwrap_err().to_string(), message);
    }
}

/// The rows of a text, by the rules as the manual gives them. `None` if it is no pizza.
fn plain_reading(text: &str) -> Option<String> {
    let lines = text.split(['\n', '\r']);
    let lines = lines.filter(|line| !line.trim_ascii().is_empty());
    let rows: Vec<_> = lines
        .flat_map(|line| line.split('/'))
        .map(str::trim_ascii)
        .collect();
    let width = rows.first()?.len();
    let is_row = |row: &&str| row.len() == width && row.chars().all(|cell| "Aa.".contains(cell));
    (width > 0 && rows.iter().all(is_row)).then(|| rows.join("/").to_uppercase())
}

#[test]
fn any_mix_of_cells_and_layout_reads_as_the_rules_say() {
    let rng = &mut Rng::with_seed(7);
    let mut pizzas = 0;
    for _ in 0..30_000 {
        let text: String = (0..rng.u8(..9))
            .map(|_| {
                rng.choice(['A', 'a', '.', '.', '/', '\n', '\r', ' ', '\t', 'é'])
                    .unwrap()
            })
            .collect();
        let read = text.parse().ok().map(|pizza: Pizza| pizza.to_string());
        assert_eq!(read, plain_reading(&text), "{text:?}");
        pizzas += u32::from(read.is_some());
    }
    assert!(pizzas > 3000, "{pizzas}");
}

#[test]
fn a_bad_character_is_found_in_every_column() {
    for column in 1..=51 {
        let text = format!("{}é{}", "A".repeat(column - 1), ".".repeat(20));
        let message = text.parse::<Pizza>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("row 1, column {column} is U+00E9")),
            "{message}"
        );
    }
}

#[test]
fn bad_masks_are_refused() {
    assert_eq!(Pizza::from_rows(&[], 1), Err(Error::Empty));
    assert_eq!(Pizza::from_rows(&[0], 0), Err(Error::Empty));
    assert_eq!(Pizza::from_rows(&[0; 51], 1), Err(Error::TooManyRows));
    let message = |rows: &[u64], columns| Pizza::from_rows(rows, columns).unwrap_err().to_string();
    assert_eq!(
        message(&[0], 51),
        "row 1 has too many cells: the limit is 50"
    );
    assert_eq!(
        message(&[0b111, 0b1000], 3),
        "row 2 has an apple past column 3, the last"
    );
    assert_eq!(
        message(&[1 << 63], 50),
        "row 1 has an apple past column 50, the last"
    );
    assert!(all_apples(50, 50).has_apple(49, 49));
}

//! The knight, against the textbook method and against exact counts of paths.

mod exact;
mod landing;
mod long;
mod survival;

use pocketgrid::knight::{Knight, MAX_SIZE};

fn knight(size: u8, row: u8, column: u8) -> Knight {
    Knight::new(size, row, column).unwrap()
}

fn squares(size: u8) -> impl Iterator<Item = (u8, u8)> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

/// Within a relative `tolerance`, so only 0 is close to 0.
fn is_close(found: f64, expected: f64, tolerance: f64) -> bool {
    (found - expected).abs() <= tolerance * expected
}

#[test]
fn a_knight_stands_where_it_is_put() {
    const KNIGHT: Knight = match Knight::new(MAX_SIZE, 24, 3) {
        Ok(knight) => knight,
        Err(_) => panic!(),
    };
    assert_eq!((KNIGHT.size(), KNIGHT.row(), KNIGHT.column()), (25, 24, 3));
}

#[test]
fn a_bad_size_or_square_gets_a_message_with_the_limit() {
    let message = |size, row, column| Knight::new(size, row, column).unwrap_err().to_string();
    assert_eq!(message(0, 0, 0), "board size 0: the least is 1");
    assert_eq!(message(26, 0, 0), "board size 26: the limit is 25");
    assert_eq!(
        message(8, 8, 0),
        "row 8, column 0 is off the board: both run from 0 to 7"
    );
    assert_eq!(
        message(1, 0, 1),
        "row 0, column 1 is off the board: both run from 0 to 0"
    );
    let error = knight(3, 0, 0).landing_chance(2, 1, 255).unwrap_err();
    assert_eq!(
        error.to_string(),
        "row 1, column 255 is off the board: both run from 0 to 2"
    );
}

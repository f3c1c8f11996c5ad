//! Building, reading and checking grids.

use fastrand::Rng;
use pocketgrid::sudoku::{Cell, Digit, Error, Grid};

use oracles::sudoku as plain;

fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

fn complaint(text: &str) -> String {
    text.parse::<Grid>()
        .and_then(|grid| grid.check())
        .unwrap_err()
        .to_string()
}

#[test]
fn a_grid_holds_any_digits() {
    let mut rng = Rng::with_seed(1);
    let mut edited = Grid::EMPTY;
    for _ in 0..200 {
        let rows: plain::Rows = [(); 9].map(|()| [(); 9].map(|()| rng.u8(..10)));
        let grid = plain::grid(&rows);
        assert_eq!(grid.to_rows(), rows);

        let zeros: String = rows.as_flattened().iter().map(u8::to_string).collect();
        assert_eq!(grid.to_string(), zeros.replace('0', "."));
        assert_eq!(format!("{grid:?}"), format!("Grid({grid})"));
        assert_eq!([zeros.parse(), grid.to_string().parse()], [Ok(grid); 2]);

        for (cell, &value) in Cell::all().zip(rows.as_flattened()) {
            assert_eq!(grid.get(cell), Digit::new(value));
            assert_eq!(grid.filled().contains(cell), value != 0);
            for digit in Digit::ALL {
                assert_eq!(grid.places(digit).contains(cell), value == digit.get());
            }
            edited.set(cell, Digit::new(value));
        }
        assert_eq!(edited, grid);
    }
}

#[test]
fn white_space_is_ignored() {
    let spaced = format!(" 1 2\t3\r\n4\u{a0}5{}\n", ". ".repeat(76));
    assert_eq!(spaced.parse::<Grid>().unwrap().to_string(), padded("12345"));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    assert_eq!(complaint(""), "0 cells, but a sudoku has 81");
    assert_eq!(complaint("1"), "1 cell, but a sudoku has 81");
    assert_eq!(complaint(&".".repeat(80)), "80 cells, but a sudoku has 81");
    assert_eq!(complaint(&"0".repeat(82)), "82 cells, but a sudoku has 81");
    assert!(complaint(&padded("..........k")).starts_with("r2c2 is 'k', but a cell is a digit"));
    assert!(complaint(&padded("\u{1b}[2J")).starts_with("r1c1 is U+001B, "));
    assert!(complaint(&padded(".５")).starts_with("r1c2 is U+FF15, "));
}

#[test]
fn a_number_above_nine_is_refused() {
    let mut rows = [[9; 9]; 9];
    rows[8][3] = 10;
    let error = Grid::from_rows(&rows).unwrap_err();
    assert_eq!(error.to_string(), "r9c4 is 10: the limit is 9");
}

#[test]
fn a_clash_names_the_digit_and_both_cells() {
    assert_eq!(
        complaint(&padded(".99")),
        "9 is twice in row 1 (r1c2 and r1c3)"
    );
    assert_eq!(
        complaint(&padded("..4........4")),
        "4 is twice in column 3 (r1c3 and r2c3)"
    );
    assert_eq!(
        complaint(&padded("...7.........7")),
        "7 is twice in box 2 (r1c4 and r2c5)"
    );
}

#[test]
fn every_pair_of_peers_clashes_and_no_other_pair() {
    for (first, second) in
        Cell::all().flat_map(|a| Cell::all().filter(move |&b| a < b).map(move |b| (a, b)))
    {
        let mut grid = Grid::EMPTY;
        let expected = Digit::ALL[(first.index() + second.index()) % 9];
        grid.set(first, Some(expected));
        grid.set(second, Some(expected));
        let clashes = plain::has_clash(&grid.to_rows());
        assert_eq!(grid.count_solutions(1), u32::from(!clashes));
        match grid.solve() {
            Err(Error::Clash {
                digit, unit, cells, ..
            }) => {
                assert_eq!((clashes, digit, cells), (true, expected, [first, second]));
                assert!(cells.iter().all(|&cell| unit.cells().contains(cell)));
            }
            other => assert!(other.is_ok() && !clashes),
        }
    }
}

#[test]
fn exactly_the_white_space_of_unicode_is_ignored() {
    // No character above these is white space.
    for symbol in ('\0'..='\u{3100}').chain(['\u{feff}', '\u{12000}', char::MAX]) {
        let text = format!("1{symbol}{}", ".".repeat(80));
        let is_ignored = text.parse::<Grid>().is_ok();
        assert_eq!(is_ignored, symbol.is_whitespace(), "{symbol:?}");
    }
}

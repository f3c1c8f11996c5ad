//! Random grids in every layout, whole and with one fault.

use fastrand::Rng;
use oracles::sudoku as plain;
use pocketgrid::sudoku::Grid;

use super::layouts::{ALL_DASHES, BANDS_APART, Layout, NINE_ROWS, ONE_LINE, Table};
use super::results;

fn layouts() -> impl Iterator<Item = &'static Layout> {
    ONE_LINE.iter().chain(NINE_ROWS)
}

/// From sparse, with empty rows, to full. The digits may clash: reading is not solving.
fn random_rows(rng: &mut Rng) -> plain::Rows {
    let share = rng.choice([15, 35, 70, 100]).unwrap();
    let mut rows = [[0; 9]; 9];
    for value in rows.as_flattened_mut() {
        *value = rng.u8(1..=9) * u8::from(rng.u8(..100) < share);
    }
    rows
}

fn table(rows: &plain::Rows) -> Vec<Vec<u8>> {
    rows.iter().map(|row| row.to_vec()).collect()
}

/// Drops or adds one row or one cell.
fn break_table(table: &mut Vec<Vec<u8>>, rng: &mut Rng) {
    let row = rng.usize(..9);
    match rng.u8(..4) {
        0 => drop(table.remove(row)),
        1 => table.insert(rng.usize(..=9), random_rows(rng)[0].to_vec()),
        2 => drop(table[row].remove(rng.usize(..9))),
        _ => table[row].insert(rng.usize(..=9), rng.u8(1..=9) * rng.u8(..2)),
    }
}

/// The grids of `file`, and the number of its errors.
fn outcome(file: &str) -> (Vec<Grid>, usize) {
    let results = results(file);
    let grids: Vec<_> = results.iter().flatten().map(|entry| entry.grid()).collect();
    let errors = results.len() - grids.len();
    (grids, errors)
}

#[test]
fn every_layout_is_read_back() {
    let rng = &mut Rng::with_seed(1);
    for layout in layouts().chain([&BANDS_APART, &ALL_DASHES]) {
        for count in (1..=3).cycle().take(60) {
            let puzzles: Vec<_> = (0..count).map(|_| random_rows(rng)).collect();
            let file: String = puzzles.iter().map(|rows| layout(&table(rows))).collect();
            let grids = puzzles.iter().map(plain::grid).collect();
            assert_eq!(outcome(&file), (grids, 0), "{file}");
        }
    }
}

#[test]
fn a_fault_gives_an_error_and_costs_no_other_puzzle() {
    let rng = &mut Rng::with_seed(2);
    for layout in layouts() {
        for _ in 0..300 {
            let mut puzzles: Vec<_> = (0..3).map(|_| random_rows(rng)).collect();
            let mut tables: Vec<_> = puzzles.iter().map(table).collect();
            let broken = rng.usize(..3);
            break_table(&mut tables[broken], rng);
            puzzles.remove(broken);

            let file: String = tables.iter().map(|table| layout(table)).collect();
            let (grids, errors) = outcome(&file);
            assert_eq!(
                grids,
                puzzles.iter().map(plain::grid).collect::<Vec<_>>(),
                "{file}"
            );
            assert!(errors > 0, "{file}");
        }
    }
}

#[test]
fn a_line_lost_doubled_or_mistyped_never_gives_another_puzzle() {
    let rng = &mut Rng::with_seed(3);
    for layout in NINE_ROWS.iter().chain([&BANDS_APART; 10]) {
        for _ in 0..150 {
            let puzzles: Vec<_> = (0..3).map(|_| random_rows(rng)).collect();
            // A lost `[Puzzle]` would hide its rows, as it should, in the section before.
            let write = |table: &Table| layout(table).replace("[State]", "[Puzzle]");
            let file: String = puzzles.iter().map(|rows| write(&table(rows))).collect();
            let (written, _) = outcome(&file);

            let mut lines: Vec<_> = file.lines().collect();
            let line = rng.usize(..lines.len());
            match rng.u8(..3) {
                0 => drop(lines.remove(line)),
                1 => lines.insert(line, lines[line]),
                _ => lines[line] = "mistyped",
            }
            let file = lines.join("\n");
            let (grids, errors) = outcome(&file);
            assert!(grids.iter().all(|grid| written.contains(grid)), "{file}");
            assert!(errors > 0 || grids == written, "{file}");
        }
    }
}

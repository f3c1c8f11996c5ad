//! Random grids and small changes to them. No two clues ever clash.

use fastrand::Rng;
use oracles::sudoku::{self as plain, Rows};

/// Up to 28 clues, often of few different digits, which is what crowds a unit.
pub fn sparse_grid(rng: &mut Rng) -> Rows {
    let mut rows = [[0; 9]; 9];
    let highest = rng.u8(3..=9);
    for _ in 0..rng.u32(14..=28) {
        put(&mut rows, rng.usize(..81), rng.u8(1..=highest));
    }
    rows
}

/// `rows` with a clue or two added, removed, moved or changed.
pub fn neighbour(rows: &Rows, rng: &mut Rng) -> Rows {
    let mut next = *rows;
    while next == *rows {
        for _ in 0..rng.u32(1..=2) {
            change(&mut next, rng);
        }
    }
    next
}

fn change(rows: &mut Rows, rng: &mut Rng) {
    let cells = rows.as_flattened_mut();
    let clues: Vec<usize> = (0..81).filter(|&cell| cells[cell] != 0).collect();
    let (mut kept_cell, mut kept_digit) = (None, None);
    if let Some(cell) = rng.choice(clues).filter(|_| rng.u8(..4) > 0) {
        let digit = std::mem::take(&mut cells[cell]);
        match rng.u8(..4) {
            0 => return,
            1 => kept_cell = Some(cell),
            2 => kept_digit = Some(digit),
            _ => {}
        }
    }
    for _ in 0..20 {
        let cell = kept_cell.unwrap_or_else(|| rng.usize(..81));
        if put(rows, cell, kept_digit.unwrap_or_else(|| rng.u8(1..=9))) {
            return;
        }
    }
}

/// Tells whether the digit fitted.
fn put(rows: &mut Rows, cell: usize, digit: u8) -> bool {
    let fits = plain::fits(rows, cell / 9, cell % 9, digit);
    if fits {
        rows[cell / 9][cell % 9] = digit;
    }
    fits
}

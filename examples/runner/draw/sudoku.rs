use pocketgrid::sudoku::{Cell, Digit, Grid};

use super::frame::Frame;
use super::ink::Ink;

/// `grid` in its boxes, with the givens in brackets.
pub(crate) fn draw(givens: &Grid, grid: &Grid) -> String {
    in_boxes(3, 0, |cell| match (givens.get(cell), grid.get(cell)) {
        (Some(given), _) => Ink::Bold.paint(&format!("[{given}]")),
        (None, Some(filled)) => Ink::Cyan.paint(&format!(" {filled} ")),
        (None, None) => Ink::Faint.paint(" . "),
    })
}

/// The givens, and between stars the digit that a hint places.
pub(crate) fn hint(givens: &Grid, hinted: Cell, digit: Digit) -> String {
    in_boxes(3, 0, |cell| match givens.get(cell) {
        Some(given) => Ink::Bold.paint(&format!("[{given}]")),
        None if cell == hinted => Ink::Green.paint(&format!("*{digit}*")),
        None => Ink::Faint.paint(" . "),
    })
}

/// The 81 cells, with walls around the boxes.
pub(super) fn in_boxes(cell_width: usize, margin: usize, text: impl Fn(Cell) -> String) -> String {
    let frame = Frame {
        rows: 9,
        columns: 9,
        cell_width,
        margin,
    };
    frame.draw(
        |row, column| usize::from(row / 3 * 3 + column / 3),
        |row, column| Cell::new(row, column).map(&text).unwrap_or_default(),
    )
}

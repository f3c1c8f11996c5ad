use pocketgrid::sudoku::{Cell, Digit, Grid};

use super::frame::Frame;
use super::ink::Ink;

/// `grid` in its boxes, with the givens in brackets, and between stars the digit that a hint places.
pub(crate) fn draw(givens: &Grid, grid: &Grid, hinted: Option<(Cell, Digit)>) -> String {
    in_boxes(3, 0, |cell| {
        match (givens.get(cell), grid.get(cell), hinted) {
            (Some(given), ..) => Ink::Bold.paint(&format!("[{given}]")),
            (_, Some(filled), _) => Ink::Cyan.paint(&format!(" {filled} ")),
            (.., Some((place, digit))) if place == cell => Ink::Green.paint(&format!("*{digit}*")),
            _ => Ink::Faint.paint(" . "),
        }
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

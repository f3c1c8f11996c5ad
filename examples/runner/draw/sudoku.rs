use pocketgrid::sudoku::{Cell, Grid};

use super::frame::Frame;
use super::ink::Ink;

/// `grid` in its boxes, with the givens in brackets.
pub(crate) fn draw(givens: &Grid, grid: &Grid) -> String {
    let frame = Frame {
        rows: 9,
        columns: 9,
        cell_width: 3,
        margin: 0,
    };
    frame.draw(
        |row, column| usize::from(row / 3 * 3 + column / 3),
        |row, column| {
            let digit = |grid: &Grid| grid.get(Cell::new(row, column)?);
            match (digit(givens), digit(grid)) {
                (Some(given), _) => Ink::Bold.paint(&format!("[{given}]")),
                (None, Some(filled)) => Ink::Cyan.paint(&format!(" {filled} ")),
                (None, None) => Ink::Faint.paint(" . "),
            }
        },
    )
}

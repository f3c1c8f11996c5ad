use pocketgrid::sudoku::{Cell, Grid};

use super::frame::Frame;
use super::{Ink, Style};

/// `grid` in its boxes, with the givens in brackets.
pub(crate) fn draw(givens: &Grid, grid: &Grid, style: Style) -> String {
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
                (Some(given), _) => style.paint(Ink::Bold, &format!("[{given}]")),
                (None, Some(filled)) => style.paint(Ink::Cyan, &format!(" {filled} ")),
                (None, None) => style.paint(Ink::Faint, " . "),
            }
        },
    )
}

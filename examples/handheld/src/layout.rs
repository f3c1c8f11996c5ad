//! Where things are on the screen.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pocketgrid::sudoku::{Cell, CellSet, Digit};

use crate::{Mark, Scene};

/// The screen's width and height.
pub const SIDE: usize = 200;

/// Inside its lines. Those are one pixel wide, and two round a box.
pub const CELL: i32 = 18;
pub const GRID: i32 = 9 * CELL + 6 + 4 * 2;
const MARGIN: i32 = (SIDE as i32 - GRID) / 2;

pub fn square(cell: Cell) -> Rectangle {
    let at = |index: u8| 2 + i32::from(index) * (CELL + 1) + i32::from(index / 3);
    let corner = Point::new(MARGIN + at(cell.column()), at(cell.row()));
    Rectangle::new(corner, Size::new_equal(CELL as u32))
}

/// The paper that keeps a large digit clear of whatever passes behind it.
pub fn clearing(square: Rectangle) -> Rectangle {
    Rectangle::new(square.top_left + Point::new(4, 2), Size::new(9, 11))
}

/// The rectangle that a unit's cells make.
pub fn bounds(cells: CellSet) -> Rectangle {
    let corner = |cell: Option<Cell>| cell.map_or(Point::zero(), |cell| square(cell).top_left);
    let (first, last) = (corner(cells.iter().next()), corner(cells.iter().last()));
    Rectangle::with_corners(first, last + Point::new_equal(CELL - 1))
}

/// Where a mark goes. Each digit has its own ninth of the cell, but a hint's cells with few marks
/// give them a quarter each, and its conclusion has the whole cell if it is alone there.
pub fn slot(scene: &Scene, (cell, digit): (Cell, Digit)) -> Rectangle {
    let marks = || scene.marks(cell);
    let is_plain = marks().all(|(_, mark)| mark == Mark::Plain);
    let rank = marks().filter(|&(other, _)| other < digit).count() as i32;
    let (across, index) = match marks().count() {
        1 if scene.only_concludes(cell) => (1, 0),
        2 if !is_plain => (2, rank * 3),
        ..=4 if !is_plain => (2, rank),
        _ => (3, i32::from(digit.get() - 1)),
    };
    let side = CELL / across;
    let corner = square(cell).top_left + Point::new(index % across, index / across) * side;
    Rectangle::new(corner, Size::new_equal(side as u32))
}

//! The grid, a cell at a time.

use super::canvas::Canvas;
use super::face::Face;
use super::layout::Area;
use super::theme::Ink;
use crate::sudoku::Cell;
use crate::ui::scene::{CellRole, Square};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Cells,
    Line,
    BoxLine,
}

/// The grid from side to side, and from top to bottom. Where two cross, the later kind is on top.
#[rustfmt::skip]
static BANDS: [Band; 19] = {
    use Band::*;
    [
        BoxLine, Cells, Line, Cells, Line, Cells,
        BoxLine, Cells, Line, Cells, Line, Cells,
        BoxLine, Cells, Line, Cells, Line, Cells,
        BoxLine,
    ]
};

/// Paints the cells that differ from those `shown`, and the first time the lines too.
pub(super) fn draw(
    canvas: &mut Canvas,
    squares: &[Square; Cell::COUNT],
    shown: &mut [Square; Cell::COUNT],
) {
    let (layout, mut cells) = (canvas.layout, squares.iter().zip(shown));
    let widths = [layout.cell, layout.line, layout.box_line];
    let dots = if canvas.stand_ins.dots_lines {
        0x5555_5555
    } else {
        0
    };
    let mut area = layout.grid;
    for &across in &BANDS {
        (area.left, area.height) = (layout.grid.left, widths[across as usize]);
        for &down in &BANDS {
            area.width = widths[down as usize];
            match across.max(down) {
                Band::Cells => {
                    if let Some((&square, shown)) = cells.next() {
                        draw_cell(canvas, &area, square, shown);
                    }
                }
                _ if canvas.is_painted => {}
                Band::Line => canvas.paint(&area, Ink::Line, &|y, row| {
                    row.stamp(dots << (y & 1 ^ i32::from(across == down)), Ink::Paper);
                }),
                Band::BoxLine => canvas.paint(&area, Ink::BoxLine, &|_, _| {}),
            }
            area.left += area.width;
        }
        area.top += area.height;
    }
}

fn draw_cell(canvas: &mut Canvas, area: &Area, mut square: Square, shown: &mut Square) {
    if canvas.stand_ins.has_no_peers && square.role() == CellRole::Peer {
        square.set_role(CellRole::Plain);
    }
    if square != *shown || !canvas.is_painted {
        *shown = square;
        let face = Face::new(canvas, square);
        canvas.paint(area, face.ground, &|y, row| face.stamp_row(y, row));
    }
}

//! Where things go on a screen of some size.

use embedded_graphics::geometry::Size;

use super::font::{Font, MEDIUM, SMALL, TINY_BOLD};
use super::size_error::{LONGEST, SHORTEST, SizeError};
use crate::sudoku::values::bits::by_three;

/// The most letters in the panel. A view remembers each.
pub(super) const MOST_LETTERS: usize = 200;
pub(super) const MOST_COLUMNS: usize = 40;
/// A panel of fewer rows is a strip, which is wide enough to set things side by side.
pub(super) const TALL_PANEL: i32 = 7;

/// From this width, the legend fits in a line, and each key of the keypad has gaps of its own.
pub(super) const ROOMY_COLUMNS: i32 = 15;
/// A row of a cell is painted from the bits of one word.
const LARGEST_CELL: i32 = 31;

/// A rectangle of dots. A dot is one pixel, or a square of them on a very large screen.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Area {
    pub(super) const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }
}

/// The grid at the left or the top, and the panel in the rest. Lengths are in dots.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// In pixels.
    pub(super) size: Size,
    /// A dot is `1 << zoom` pixels each way.
    pub(super) zoom: u8,
    /// With its border, which on the smallest screens lies outside.
    pub(super) grid: Area,
    /// The side of a cell, within its lines.
    pub(super) cell: i32,
    pub(super) line: i32,
    pub(super) box_line: i32,
    /// For a cell that is split one, two or three ways across. Without one, digits are dots.
    pub(super) digit_fonts: [Option<&'static Font>; 3],
    /// Without one, a given is an entry made bold.
    pub(super) given_font: Option<&'static Font>,
    pub(super) text: Area,
    pub(super) font: &'static Font,
    pub(super) columns: i32,
    pub(super) rows: i32,
    pub(super) row_height: i32,
}

impl Layout {
    // Inlined, a constant size links only the fonts that it uses.
    #[inline(always)]
    pub(super) const fn new(size: Size) -> Result<Self, SizeError> {
        let Size { width, height } = size;
        let (long, short) = match width > height {
            true => (width, height),
            false => (height, width),
        };
        if long < SHORTEST.0 || short < SHORTEST.1 {
            return Err(SizeError::TooSmall { width, height });
        } else if long > LONGEST {
            return Err(SizeError::TooLarge { side: long });
        }
        let zoom = match (short / 240).checked_ilog2() {
            Some(zoom) => zoom as u8,
            None => 0,
        };
        let (width, height) = ((width >> zoom) as i32, (height >> zoom) as i32);
        let (font, letter, fewest_columns, padding) = match long >= 240 && short >= 128 {
            true => (&MEDIUM, (6, 13), 15, 3),
            false => (&SMALL, (5, 8), 12, 1),
        };

        // The panel goes where it leaves the larger grid.
        let fewest_rows = match width >= 25 * letter.0 + 2 * padding {
            true => 4,
            false => TALL_PANEL,
        };
        let room_beside = width - fewest_columns * letter.0 - 2 * padding;
        let room_above = height - fewest_rows * letter.1;
        let is_beside = min(room_beside, height) >= min(room_above, width);
        let (room, across) = match is_beside {
            true => (room_beside, height),
            false => (room_above, width),
        };

        let most = min(room, across);
        let (cell, line) = match (most - 10) / 9 {
            ..9 => (7, 0),
            cell => (min(cell, LARGEST_CELL), 1),
        };
        let box_line = 1 + (line > 0 && 9 * cell + 14 <= most) as i32;
        let side = 9 * cell + 6 * line + 4 * box_line;
        let margin = (across - side) >> 1;
        let start = min(min(max(margin, 0), 2 * padding), (room - side) >> 1);
        let end = start + side;
        let (grid, free) = match is_beside {
            true => (
                Area::new(start, margin, side, side),
                Area::new(end, 0, width - end, height),
            ),
            false => (
                Area::new(margin, start, side, side),
                Area::new(0, end, width, height - end),
            ),
        };

        let columns = min((free.width - 2 * padding) / letter.0, MOST_COLUMNS as i32);
        let most_rows = max(MOST_LETTERS as i32 / max(columns, 1), 10);
        let rows = max(min(free.height / letter.1, most_rows), 1);
        // The legend of a narrow panel takes a second row, even if the rows must then touch.
        let rows = rows + (rows == TALL_PANEL && columns < ROOMY_COLUMNS) as i32;
        let columns = min(columns, MOST_LETTERS as i32 / rows);
        let row_height = min(free.height / rows, letter.1 * 3 / 2);
        let (text_width, text_height) = (columns * letter.0, rows * row_height);
        let text = Area::new(
            free.left + (free.width - text_width + 1) / 2,
            free.top + (free.height - text_height + 1) / 2,
            text_width,
            text_height,
        );
        let digit_fonts = [
            Font::fitting(cell),
            Font::fitting(slot(cell, 2) - 1),
            Font::fitting(slot(cell, 3) - 1),
        ];
        Ok(Self {
            size,
            zoom,
            grid,
            cell,
            line,
            box_line,
            digit_fonts,
            given_font: if line == 0 { Some(&TINY_BOLD) } else { None },
            text,
            font,
            columns,
            rows,
            row_height,
        })
    }

    pub(super) const fn has_room_for_marks(&self) -> bool {
        self.digit_fonts[2].is_some()
    }
}

/// From one mark to the next, in a cell that is split 1, 2 or 3 `ways`. Its last dot is a gap.
pub(super) const fn slot(cell: i32, ways: i32) -> i32 {
    let span = (cell + 1) as u32;
    (match ways {
        1 => span,
        2 => span / 2,
        _ => by_three(span as u8).0 as u32,
    }) as i32
}

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

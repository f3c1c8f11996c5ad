//! The grid, a cell at a time.

use super::canvas::Canvas;
use super::font::Font;
use super::layout::{Area, slot};
use super::theme::Ink;
use crate::sudoku::{Cell, Digit};
use crate::ui::scene::{CellRole, DigitRole, Square};

/// From this side, a square has room for a digit and for lines around or across it.
const ROOMY: i32 = 9;

/// Paints `cell` if it differs from what is `shown` there, and the first time its lines too.
pub(super) fn draw(canvas: &mut Canvas, cell: Cell, mut square: Square, shown: &mut Square) {
    let (layout, stand_ins) = (canvas.layout, canvas.stand_ins);
    if stand_ins.has_no_peers && square.role() == CellRole::Peer {
        square.set_role(CellRole::Plain);
    }
    if canvas.is_painted && square == *shown {
        return;
    }
    *shown = square;

    let (row, column, side) = (cell.row(), cell.column(), layout.cell);
    let left = layout.grid.left + layout.offset(column);
    let top = layout.grid.top + layout.offset(row);
    if !canvas.is_painted {
        paint_lines(canvas, cell, left, top);
    }
    let face = Face::new(canvas, square);
    canvas.paint(Area::new(left, top, side, side), &|x, y| face.ink(x, y));
}

/// The lines before a cell, and after it at the grid's edge.
fn paint_lines(canvas: &mut Canvas, cell: Cell, left: i32, top: i32) {
    let (layout, is_dotted) = (canvas.layout, canvas.stand_ins.dots_lines);
    let (side, row, column) = (layout.cell, cell.row(), cell.column());
    let line = |index: u8| match index % 3 {
        0 => (layout.box_line, true),
        _ => (layout.line, false),
    };
    let ((before, is_box_before), (above, is_box_above)) = (line(column), line(row));
    let edge = |index| if index == 8 { layout.box_line } else { 0 };
    let (width, height) = (before + side + edge(column), above + side + edge(row));
    for part in &[
        Area::new(-before, -above, width, above),
        Area::new(-before, 0, before, height - above),
        Area::new(side, 0, edge(column), height - above),
        Area::new(0, side, side, edge(row)),
    ] {
        let area = Area::new(left + part.left, top + part.top, part.width, part.height);
        canvas.paint(area, &|x, y| {
            let (x, y) = (x + part.left, y + part.top);
            if x >= side || y >= side || x < 0 && is_box_before || y < 0 && is_box_above {
                Ink::BoxLine
            } else if is_dotted && (x + y) & 1 != 0 {
                Ink::Paper
            } else {
                Ink::Line
            }
        });
    }
}

/// The inside of a cell: one, four or nine slots for digits, on a ground.
struct Face {
    slots: [Option<(Digit, DigitRole)>; 9],
    ways: i32,
    /// From one slot to the next, and from the cell's edge to the first.
    pitch: i32,
    inset: i32,
    side: i32,
    font: Option<&'static Font>,
    is_bold: bool,
    ground: Ink,
    is_framed: bool,
    is_wrong: bool,
}

impl Face {
    fn new(canvas: &Canvas, square: Square) -> Self {
        let (layout, stand_ins) = (canvas.layout, canvas.stand_ins);
        let (mut slots, mut in_turn) = ([None; 9], [None; 9]);
        let (mut count, mut has_marks, mut is_given) = (0, false, false);
        for (shown @ (digit, role), next) in square.digits().zip(&mut in_turn) {
            (slots[digit.index()], *next) = (Some(shown), Some(shown));
            has_marks |= matches!(role, DigitRole::Mark | DigitRole::SameMark);
            is_given = role == DigitRole::Given;
            count += 1;
        }
        // Pencil marks keep their places. A hint's few digits grow to fill the cell.
        let ways = match count {
            _ if has_marks => 3,
            ..=1 => 1,
            2..=4 if layout.digit_fonts[1].is_some() => 2,
            _ => 3,
        };
        if ways < 3 {
            slots = in_turn;
        }
        let (ground, is_framed) = match square.role() {
            _ if square.is_cursor() => (Ink::Cursor, false),
            CellRole::Plain => (Ink::Paper, false),
            CellRole::Peer => (Ink::Peer, false),
            CellRole::SameDigit => (Ink::SameDigit, stand_ins.frames_same_digit),
            CellRole::Area if stand_ins.inverts_area => (Ink::Cursor, false),
            CellRole::Area => (Ink::Area, false),
        };
        // In the smallest cells, a heavy digit leaves no room for a frame or a flag.
        let is_heavy = is_given && (layout.line > 0 || !is_framed && !square.is_wrong());
        let (side, given_font) = (layout.cell, layout.given_font.filter(|_| is_heavy));
        let pitch = slot(side, ways);
        Self {
            slots,
            ways,
            pitch,
            inset: (side + 1 - ways * pitch) >> 1,
            side,
            font: given_font.or(layout.digit_fonts[ways as usize - 1]),
            is_bold: is_heavy && given_font.is_none(),
            ground,
            is_framed,
            is_wrong: square.is_wrong(),
        }
    }

    fn ink(&self, x: i32, y: i32) -> Ink {
        let ink = self.figure(x, y).unwrap_or(self.ground);
        // The cursor swaps figure and ground.
        match self.ground {
            Ink::Cursor if ink == Ink::Paper => Ink::Cursor,
            Ink::Cursor if ink != Ink::Cursor => Ink::Paper,
            _ => ink,
        }
    }

    /// What lies over the ground.
    fn figure(&self, x: i32, y: i32) -> Option<Ink> {
        if self.is_wrong && 3 * (x + y) < self.side {
            return Some(Ink::Wrong);
        }
        if let Some(ink) = self.in_slot(x, y) {
            return Some(ink);
        }
        (self.is_framed && is_frame(x, y, self.side)).then_some(Ink::BoxLine)
    }

    fn in_slot(&self, x: i32, y: i32) -> Option<Ink> {
        let ((column, x), (row, y)) = (self.split(x), self.split(y));
        let (digit, role) = (*self.slots.get((row * self.ways + column) as usize)?)?;
        let side = self.pitch - 1;
        let is_digit = match self.font {
            Some(font) => {
                font.digit_has_ink(digit, side, x, y)
                    || self.is_bold && font.digit_has_ink(digit, side, x - 1, y)
            }
            None => (0..self.pitch >> 1).contains(&x) && (0..self.pitch >> 1).contains(&y),
        };
        let is_inside = (0..side).contains(&x) && (0..side).contains(&y);
        let (is_inked, ink) = match role {
            _ if self.is_wrong => (is_digit, Ink::Wrong),
            DigitRole::Given => (is_digit, Ink::Given),
            DigitRole::Entry => (is_digit, Ink::Entry),
            DigitRole::Mark => (is_digit, Ink::Mark),
            // A stroke would make so small a digit look like another.
            DigitRole::Removed if side < ROOMY => {
                (is_inside && (x == y || x + y == side - 1), Ink::Wrong)
            }
            DigitRole::Removed => (is_digit || is_inside && x + y == side - 1, Ink::Wrong),
            _ if self.font.is_none() => (is_inside, Ink::Entry),
            DigitRole::Pattern => (
                is_digit || is_inside && side >= 7 && is_frame(x, y, side),
                Ink::Entry,
            ),
            DigitRole::SameMark | DigitRole::Holds if is_digit => (true, Ink::Paper),
            DigitRole::SameMark | DigitRole::Holds => (is_inside || side < 7, Ink::Entry),
        };
        is_inked.then_some(ink)
    }

    /// The slot that a row or column of dots is in, and its place there. A Cortex-M0 cannot divide.
    fn split(&self, place: i32) -> (i32, i32) {
        let (mut slot, mut place) = (0, place - self.inset);
        while place >= self.pitch && slot + 1 < self.ways {
            (slot, place) = (slot + 1, place - self.pitch);
        }
        (slot, place)
    }
}

/// In a small square it is a pair of brackets, which do not touch the digit.
fn is_frame(x: i32, y: i32, side: i32) -> bool {
    let (across, down) = (x.min(side - 1 - x), y.min(side - 1 - y));
    across == 0 || down == 0 && (across == 1 || side >= ROOMY)
}

//! What is inside a cell, a row of dots at a time.

use super::canvas::{Canvas, Dots, Row};
use super::font::Font;
use super::layout::slot;
use super::theme::Ink;
use crate::sudoku::Digit;
use crate::ui::scene::{CellRole, DigitRole, Square};

/// From this side, a square has room for a digit and for lines around or across it.
const ROOMY: i32 = 9;

/// The inside of a cell: one, four or nine slots for digits, on a ground.
pub(super) struct Face {
    square: Square,
    pub(super) ground: Ink,
    is_framed: bool,
    is_bold: bool,
    side: i32,
    /// How many slots there are each way.
    ways: i32,
    font: Option<&'static Font>,
}

impl Face {
    pub(super) fn new(canvas: &Canvas, square: Square) -> Self {
        let (layout, stand_ins) = (canvas.layout, canvas.stand_ins);
        let (mut count, mut has_marks, mut is_given) = (0, false, false);
        for (_, role) in square.digits() {
            has_marks |= matches!(role, DigitRole::Mark | DigitRole::SameMark);
            (count, is_given) = (count + 1, role == DigitRole::Given);
        }
        // Pencil marks keep their places if they can be read there. Otherwise a few digits grow.
        let (ways, font) = match (count, layout.digit_fonts) {
            (_, [_, _, font @ Some(_)]) if has_marks => (3, font),
            (..=1, [font, _, _]) if !has_marks => (1, font),
            (..=4, [_, font @ Some(_), _]) => (2, font),
            (_, [_, _, font]) => (3, font),
        };
        let (ground, is_framed) = match square.role() {
            _ if square.is_cursor() => (Ink::Cursor, false),
            CellRole::Plain => (Ink::Paper, false),
            CellRole::Peer => (Ink::Peer, false),
            CellRole::SameDigit => (
                Ink::SameDigit,
                stand_ins.frames_same_digit && !square.is_wrong(),
            ),
            CellRole::Area if stand_ins.inverts_area => (Ink::Cursor, false),
            CellRole::Area => (Ink::Area, false),
        };
        // The heavy digits of the smallest cells leave no room for a frame or a flag.
        let is_heavy = is_given && !is_framed && !square.is_wrong();
        Self {
            square,
            ground,
            // Without a frame, the dots of a hint could pass for pencil marks.
            is_framed: is_framed || font.is_none() && !has_marks,
            is_bold: is_given && layout.given_font.is_none(),
            side: layout.cell,
            ways,
            font: layout.given_font.filter(|_| is_heavy).or(font),
        }
    }

    pub(super) fn stamp_row(&self, y: i32, row: &mut Row) {
        if self.is_framed {
            self.stamp(row, frame(self.side, y), Ink::BoxLine);
        }
        if self.square.is_wrong() {
            self.stamp(row, first((self.side >> 2) + 2 - y), Ink::Wrong);
        }
        let pitch = slot(self.side, self.ways);
        let inset = (self.side + 1 - self.ways * pitch) >> 1;
        let (mut column, mut y) = (0, y - inset);
        for &digit in &Digit::ALL {
            match self.square.role_of(digit) {
                Some(role) if y < pitch => {
                    let (figure, ink, hole) = self.slot_row(digit, role, pitch - 1, y);
                    let left = inset + column * pitch;
                    self.stamp(row, figure << left, ink);
                    self.stamp(row, hole << left, Ink::Paper);
                }
                None if self.ways < 3 => continue,
                _ => {}
            }
            column += 1;
            if column == self.ways {
                (column, y) = (0, y - pitch);
            }
            if y < 0 {
                break;
            }
        }
    }

    /// One row of a slot: its figure, the figure's ink, and the digit if that is a hole in a badge.
    fn slot_row(&self, digit: Digit, role: DigitRole, side: i32, y: i32) -> (Dots, Ink, Dots) {
        let inside = if (0..side).contains(&y) {
            first(side)
        } else {
            0
        };
        let shape = match self.font {
            Some(font) => font.digit_row(digit, side, y),
            None if y < (side + 1) >> 1 => first((side + 1) >> 1) & inside,
            None => 0,
        };
        let shape = shape | shape << u8::from(self.is_bold);
        let dot = |x: i32| (first(x + 1) ^ first(x)) & inside;
        match role {
            _ if self.square.is_wrong() => (shape, Ink::Wrong, 0),
            DigitRole::Given => (shape, Ink::Given, 0),
            DigitRole::Entry => (shape, Ink::Entry, 0),
            DigitRole::Mark => (shape, Ink::Mark, 0),
            // A stroke would make a small digit look like another, so that gets a cross instead.
            DigitRole::Removed if side < ROOMY => (dot(y) | dot(side - 1 - y), Ink::Wrong, 0),
            DigitRole::Removed => (shape | dot(side - 1 - y), Ink::Wrong, 0),
            _ if self.font.is_none() => (inside, Ink::Entry, 0),
            DigitRole::Pattern if side < 7 => (shape, Ink::Entry, 0),
            DigitRole::Pattern => (shape | frame(side, y) & inside, Ink::Entry, 0),
            DigitRole::SameMark | DigitRole::Holds if side < 6 => (first(side), Ink::Entry, shape),
            DigitRole::SameMark | DigitRole::Holds => (inside, Ink::Entry, shape),
        }
    }

    /// On the cursor, figure and ground change places.
    fn stamp(&self, row: &mut Row, dots: Dots, ink: Ink) {
        let ink = match (self.ground, ink) {
            (Ink::Cursor, Ink::Paper) => Ink::Cursor,
            (Ink::Cursor, _) => Ink::Paper,
            _ => ink,
        };
        row.stamp(dots, ink);
    }
}

/// So many dots from the left: at most 31, and none if `count` is negative.
fn first(count: i32) -> Dots {
    (1 << count.max(0)) - 1
}

/// One row of a square's rim. A small square gets brackets, which do not touch its digit.
fn frame(side: i32, y: i32) -> Dots {
    let width = match y == 0 || y == side - 1 {
        true if side >= ROOMY => side,
        true => 2,
        false => 1,
    };
    first(width) | first(width) << (side - width)
}

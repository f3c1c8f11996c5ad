//! Setting letters in lines, and painting those that have changed.

use heapless::Vec;

use super::canvas::{Canvas, Dots};
use super::font::{ARROW, glyph};
use super::layout::{Area, MOST_COLUMNS, MOST_LETTERS};
use super::theme::Ink;
use crate::ui::divide::divide;

const ARROW_ROWS: [Dots; 3] = [0b11111, 0b01110, 0b00100];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Text,
    Title,
    Legend,
    /// A title where it cannot be inverted, since an item is.
    Heading,
    /// The name of a key, in the legend.
    KeyName,
    Key,
    /// A key whose digit is marked under the cursor.
    MarkedKey,
    Chosen,
    ChosenMarkedKey,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Letter(u8, Style);

impl Letter {
    pub(super) const BLANK: Self = Self(0, Style::Text);
}

/// Which lines of a flow are on the screen, and where.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) first_line: i32,
    /// The panel's row that it starts at.
    pub(super) top: i32,
    /// None, to count lines without painting any.
    pub(super) rows: i32,
    /// Lines run down one section, and then down the next to its right.
    pub(super) sections: i32,
}

/// Wraps words into lines, and paints the lines that are in its window.
pub(super) struct Flow<'a, 'b> {
    pub(super) style: Style,
    pub(super) line: i32,
    pub(super) column: i32,
    /// Of a section.
    pub(super) width: i32,
    window: Window,
    word: Vec<Letter, MOST_COLUMNS, u8>,
    pub(super) canvas: &'a mut Canvas<'b>,
    shown: &'a mut [Letter; MOST_LETTERS],
}

impl<'a, 'b> Flow<'a, 'b> {
    pub(super) fn new(canvas: &'a mut Canvas<'b>, shown: &'a mut [Letter; MOST_LETTERS]) -> Self {
        #[rustfmt::skip]
        let window = Window { first_line: 0, top: 0, rows: 0, sections: 1 };
        Self {
            style: Style::Text,
            line: 0,
            column: 0,
            width: 0,
            window,
            word: Vec::new(),
            canvas,
            shown,
        }
    }

    /// Starts again from line 0.
    pub(super) fn open(&mut self, window: &Window) {
        (self.window, self.line) = (*window, 0);
        self.width = times(self.canvas.layout.columns, window.sections);
    }

    pub(super) fn put(&mut self, letter: char) {
        match letter {
            '\n' => self.end_paragraph(),
            ' ' => {
                self.end_word();
                if (1..self.width).contains(&self.column) {
                    self.place(Letter(0, self.style));
                }
            }
            _ => {
                if self.word.is_full() {
                    self.end_word();
                }
                _ = self.word.push(Letter(glyph(letter), self.style));
            }
        }
    }

    /// Ends the line, unless it is empty.
    pub(super) fn end_paragraph(&mut self) {
        self.end_word();
        if self.column > 0 {
            self.end_line();
        }
    }

    /// Adds empty lines until there are this many.
    pub(super) fn skip_to(&mut self, line: i32) {
        while self.line < line {
            self.end_line();
        }
    }

    /// Adds empty lines to the end of the window.
    pub(super) fn close(&mut self) {
        self.skip_to(self.window.first_line + self.window.rows * self.window.sections);
    }

    /// A word that is longer than a line is broken.
    pub(super) fn end_word(&mut self) {
        if self.column > 0 && self.column + self.word.len() as i32 > self.width {
            self.end_line();
        }
        for index in 0..self.word.len() {
            if self.column == self.width {
                self.end_line();
            }
            self.place(self.word.get(index).copied().unwrap_or(Letter::BLANK));
        }
        self.word.clear();
    }

    fn end_line(&mut self) {
        while self.column < self.width {
            self.place(Letter(0, self.style));
        }
        // The last section also has the columns that are left over.
        let Window {
            first_line,
            rows,
            sections,
            ..
        } = self.window;
        if self.line - first_line >= rows * (sections - 1) {
            for _ in self.width * sections..self.canvas.layout.columns {
                self.place(Letter::BLANK);
            }
        }
        (self.line, self.column) = (self.line + 1, 0);
        self.canvas.feed();
    }

    fn place(&mut self, letter: Letter) {
        let (mut row, mut column) = (self.line - self.window.first_line, self.column);
        self.column += 1;
        for _ in 0..self.window.sections {
            if (0..self.window.rows).contains(&row) {
                return self.paint(letter, self.window.top + row, column);
            }
            (row, column) = (row - self.window.rows, column + self.width);
        }
    }

    fn paint(&mut self, letter: Letter, row: i32, column: i32) {
        let layout = self.canvas.layout;
        match self.shown.get_mut((row * layout.columns + column) as usize) {
            Some(shown) if *shown != letter || !self.canvas.is_painted => *shown = letter,
            _ => return,
        }
        let (Letter(glyph, style), is_plain) = (letter, self.canvas.stand_ins.inverts_title);
        let (ink, ground, is_underlined) = match style {
            Style::Text => (Ink::Text, Ink::Panel, false),
            Style::Title if is_plain => (Ink::Panel, Ink::Title, false),
            Style::Heading => (Ink::Title, Ink::Panel, is_plain),
            Style::Title | Style::KeyName => (Ink::Title, Ink::Panel, false),
            Style::Legend => (Ink::Legend, Ink::Panel, false),
            Style::Key => (Ink::Text, Ink::Key, false),
            Style::MarkedKey => (Ink::Title, Ink::Key, true),
            Style::Chosen => (Ink::ChosenText, Ink::Chosen, false),
            Style::ChosenMarkedKey => (Ink::ChosenText, Ink::Chosen, true),
        };
        let (font, height) = (layout.font, layout.row_height);
        let (left, top) = (
            layout.text.left + column * font.width,
            layout.text.top + row * height,
        );
        // The gap between letters goes before each, so that none touches the edge of a highlight.
        let above = (height + 1 - font.height) >> 1;
        let area = Area::new(left, top, font.width, height);
        self.canvas.paint(&area, ground, &|y, row| {
            let dots = match (glyph, y - above) {
                (_, y) if is_underlined && y == font.height - 1 => Dots::MAX,
                (ARROW, y) => *ARROW_ROWS
                    .get((y + 1 - (font.height >> 1)) as usize)
                    .unwrap_or(&0),
                (_, y) => font.row(glyph, y) << 1,
            };
            row.stamp(dots, ink);
        });
    }
}

/// How often one count goes into another.
pub(super) fn times(count: i32, by: i32) -> i32 {
    divide(count as u32, by as u32).0 as i32
}

//! The panel during play.

use super::flow::Style;
use super::layout::ROOMY_COLUMNS;
use super::panel::Writer;
use crate::sudoku::Digit;
use crate::ui::scene::{Keypad, Phrase};

/// What the label of the cursor's marks should take.
const LABEL_COLUMNS: i32 = 6;

impl Writer<'_, '_> {
    /// The keys go at the end of the `room`, so that they keep their place.
    pub(super) fn keypad(&mut self, keypad: &Keypad, room: i32) {
        self.paragraph(keypad.status, Style::Text);
        if !self.flow.canvas.layout.has_room_for_marks() && !keypad.marks.is_empty() {
            // Many marks leave no room for their label.
            if keypad.marks.len() as i32 + LABEL_COLUMNS <= self.flow.width {
                self.say(Phrase::CursorMarks, Style::Text);
            }
            keypad
                .marks
                .iter()
                .for_each(|digit| self.flow.put(figure(digit)));
            self.flow.end_paragraph();
        }
        self.flow.skip_to(room - 3);

        // With no key chosen, the one that is held is lit.
        let (held, chosen) = match keypad.chosen {
            Some((row, column)) => (None, usize::from(4 * row + column)),
            None => (keypad.held, usize::MAX),
        };
        let is_narrow = self.flow.width < ROOMY_COLUMNS;
        let (mut digits, mut style) = (Digit::ALL.iter(), Style::Key);
        for index in 0..12 {
            let digit = if index % 4 < 3 {
                digits.next().copied()
            } else {
                None
            };
            let is_lit = index == chosen || held.is_some() && held == digit;
            // Narrow keys share the gap between them.
            let before = if is_narrow { style } else { Style::Key };
            style = if is_lit { Style::Chosen } else { Style::Key };
            self.gap(if is_lit { style } else { before });
            let line = self.flow.line;
            if let Some(digit) = digit {
                self.flow.style = match (keypad.marks.contains(digit), is_lit) {
                    (false, _) => style,
                    (true, false) => Style::MarkedKey,
                    (true, true) => Style::ChosenMarkedKey,
                };
                self.flow.put(if keypad.finished.contains(digit) {
                    '-'
                } else {
                    figure(digit)
                });
                if !is_narrow {
                    self.gap(style);
                }
            } else {
                self.paragraph(keypad.tools[index / 4], style);
                style = Style::Key;
            }
            if index == chosen {
                self.chosen = Some((line, self.flow.line.max(line + 1)));
            }
        }
    }
}

fn figure(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}

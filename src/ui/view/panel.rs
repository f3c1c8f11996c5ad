//! The panel: a body that pages, over a legend of the keys.

use super::flow::{Flow, Style, Window, times};
use super::layout::{Layout, TALL_PANEL};
use crate::ui::scene::{Body, Panel, Phrase, Words, spell_numbers};

/// The longest item of a menu that should not wrap.
const MENU_COLUMNS: i32 = 12;

pub(super) fn draw(flow: Flow, panel: &Panel, words: Words) {
    let Layout {
        columns,
        rows: all_rows,
        ..
    } = *flow.canvas.layout;
    // In a strip, the keypad and a menu's columns stand side by side.
    let (sections, items) = match panel.body {
        Body::Menu { items, .. } if all_rows < TALL_PANEL => (times(columns, MENU_COLUMNS), items),
        Body::Keypad(_) if all_rows < TALL_PANEL => (2, &[][..]),
        _ => (1, &[][..]),
    };
    let mut window = Window {
        first_line: 0,
        top: 0,
        rows: 0,
        sections,
    };
    let mut writer = Writer {
        flow,
        panel,
        words,
        is_title_in_legend: !items.is_empty(),
        page: [1; 2],
        chosen: None,
    };

    // Count the lines without painting. The page number takes room, which may make more pages.
    let mut pages = 1;
    let (rows, room) = loop {
        writer.page = [pages as u8; 2];
        writer.legend(0, 0, false);
        let rows = (all_rows - writer.flow.line).max(1);
        let room = rows * window.sections;
        writer.body(&window, room);
        let lines = writer.flow.line;
        match times(lines + room - 1, room) {
            // An item has wrapped, so the columns are too narrow.
            _ if window.sections > 1 && (1..lines).contains(&(items.len() as i32)) => {
                window.sections -= 1
            }
            needed if needed > pages => pages = needed,
            _ => break (rows, room),
        }
    };

    // A multiple of `pages` is added, to count back from the last page.
    let turned = i32::from(panel.turns) + (pages << i16::BITS);
    let (page, start) = match writer.chosen {
        Some((start, end)) => (times(end - 1, room), start),
        None => (turned - times(turned, pages) * pages, i32::MAX),
    };
    (window.first_line, window.rows) = ((page * room).min(start), rows);
    writer.body(&window, room);
    writer.page[0] = page as u8 + 1;
    // With no page to turn, a key that has no use here lights up those that have.
    writer.legend(rows, all_rows - rows, pages == 1 && panel.turns & 1 != 0);
}

pub(super) struct Writer<'a, 'b> {
    pub(super) flow: Flow<'a, 'b>,
    panel: &'a Panel,
    words: Words,
    is_title_in_legend: bool,
    /// This page's number, and the last's.
    page: [u8; 2],
    /// The lines of the chosen item, which must be on the page.
    pub(super) chosen: Option<(i32, i32)>,
}

impl Writer<'_, '_> {
    fn body(&mut self, window: &Window, room: i32) {
        self.flow.open(window);
        let Panel { title, body, .. } = self.panel;
        let title = if self.is_title_in_legend {
            Phrase::Blank
        } else {
            *title
        };
        let is_menu = matches!(body, Body::Menu { .. });
        self.paragraph(
            title,
            if is_menu {
                Style::Heading
            } else {
                Style::Title
            },
        );
        match body {
            Body::Text(sentences) => {
                for &sentence in sentences {
                    self.clause(sentence, Style::Text);
                }
                self.flow.end_paragraph();
            }
            Body::Menu { items, chosen } => {
                for (index, &item) in items.iter().enumerate() {
                    let style = if index == *chosen {
                        Style::Chosen
                    } else {
                        Style::Text
                    };
                    if self.flow.width > MENU_COLUMNS {
                        self.gap(style);
                    }
                    let line = self.flow.line;
                    self.paragraph(item, style);
                    if index == *chosen {
                        self.chosen = Some((line, self.flow.line));
                    }
                }
            }
            Body::Keypad(keypad) => self.keypad(keypad, room),
        }
        self.flow.style = Style::Text;
        self.flow.close();
    }

    pub(super) fn gap(&mut self, style: Style) {
        self.flow.style = style;
        self.flow.put('\u{a0}');
        self.flow.end_word();
    }

    fn legend(&mut self, top: i32, rows: i32, is_lit: bool) {
        self.flow.open(&Window {
            first_line: 0,
            top,
            rows,
            sections: 1,
        });
        let (style, name_style) = match is_lit {
            true => (Style::Chosen, Style::Chosen),
            false => (Style::Legend, Style::KeyName),
        };
        if self.is_title_in_legend {
            self.clause(self.panel.title, Style::KeyName);
        }
        for (&action, &name) in self
            .panel
            .keys
            .iter()
            .zip(&[Phrase::NameOfA, Phrase::NameOfB])
        {
            if action != Phrase::Blank {
                self.say(name, name_style);
                self.clause(action, style);
                self.flow.put(' ');
            }
        }
        self.flow.style = style;
        if self.page[1] > 1 {
            spell_numbers(Phrase::Page, self.words, self.page, &mut |letter| {
                self.flow.put(letter)
            });
        }
        self.flow.end_paragraph();
        self.flow.skip_to(1);
        self.flow.close();
    }

    /// With a space after it, unless it is blank.
    fn clause(&mut self, phrase: Phrase, style: Style) {
        self.say(phrase, style);
        if phrase != Phrase::Blank {
            self.flow.put(' ');
        }
    }

    pub(super) fn paragraph(&mut self, phrase: Phrase, style: Style) {
        self.say(phrase, style);
        self.flow.end_paragraph();
    }

    pub(super) fn say(&mut self, phrase: Phrase, style: Style) {
        self.flow.style = style;
        self.panel
            .facts
            .spell(phrase, self.words, &mut |letter| self.flow.put(letter));
    }
}

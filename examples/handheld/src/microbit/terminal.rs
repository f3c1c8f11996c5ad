//! Stands in for the display and the buttons. A real handheld needs none of this.

use core::fmt::{Result, Write};

use embedded_graphics::image::GetPixel;
use embedded_graphics::prelude::Point;
use pocketgrid::sudoku::{Cell, Digit};
use pocketgrid::ui::{
    App, Body, CellRole, DigitRole, Key, Keypad, Panel, Phrase, Square, WithTutor,
};

use super::uart::Uart;
use super::{SIDE, Screen};

const HOME: &str = "\x1b[H";
const NEW_LINE: &str = "\x1b[K\r\n";
const CLEAR_BELOW: &str = "\x1b[J";
const WRAP_LINES: &str = "\x1b[?7h";
const CUT_LINES: &str = "\x1b[?7l";
const KEYS: &str = "arrows or wasd   Enter: A   Space: B   v: pixels or text   r: reset   q: quit";

// ANSI styles: 1 is bold, 4 underlined, 7 inverse, 9 struck out, 3x or 9x a colour and 4x or 10x a
// background.
const AREA: &str = "0;97;44";
const PATTERN: &str = "0;30;103";
const HOLDS: &str = "0;4;30;102";
const REMOVED: &str = "0;9;97;41";
const LEGEND: [(&str, &str); 4] = [
    (AREA, "look here"),
    (PATTERN, "pattern, or false"),
    (HOLDS, "true"),
    (REMOVED, "ruled out"),
];

pub enum Input {
    Key(Key),
    View,
    Reset,
    Quit,
    Other,
}

/// An arrow key sends an escape sequence, and only its last byte means anything here.
pub fn input(byte: u8) -> Input {
    match byte {
        b'A' | b'w' => Input::Key(Key::Up),
        b'B' | b's' => Input::Key(Key::Down),
        b'C' | b'd' => Input::Key(Key::Right),
        b'D' | b'a' => Input::Key(Key::Left),
        b'\r' | b'\n' => Input::Key(Key::A),
        b' ' => Input::Key(Key::B),
        b'v' => Input::View,
        b'r' => Input::Reset,
        b'q' => Input::Quit,
        _ => Input::Other,
    }
}

/// The screen's own pixels, as braille in 100 columns and 50 lines.
pub fn show_pixels(out: &mut Uart, screen: &Screen, mut each_line: impl FnMut()) -> Result {
    const DOTS: [(i32, i32); 8] = [
        (1, 3),
        (0, 3),
        (1, 2),
        (1, 1),
        (1, 0),
        (0, 2),
        (0, 1),
        (0, 0),
    ];
    write!(out, "{HOME}{CUT_LINES}")?;
    for y in (0..SIDE as i32).step_by(4) {
        each_line();
        if y > 0 {
            out.write_str(NEW_LINE)?;
        }
        for x in (0..SIDE as i32).step_by(2) {
            let is_inked = |(right, down)| {
                screen
                    .pixel(Point::new(x + right, y + down))
                    .is_some_and(|colour| colour.is_on())
            };
            let dots = DOTS
                .iter()
                .fold(0, |dots, &dot| dots << 1 | u32::from(is_inked(dot)));
            out.write_char(char::from_u32('⠀' as u32 + dots).unwrap_or(' '))?;
        }
    }
    out.write_str(CLEAR_BELOW)
}

/// The same scene as text in 80 columns: `[5]` is a given, `(5)` an entry, and the rest are marks.
#[inline(never)] // So that the scene is on the stack only while in use.
pub fn show_text(out: &mut Uart, app: &App<WithTutor>) -> Result {
    let scene = app.scene();
    let rule = |out: &mut Uart| write!(out, "+{0:-<24}+{0:-<24}+{0:-<24}+{NEW_LINE}", "");
    write!(out, "{HOME}{WRAP_LINES}")?;
    for cell in Cell::all() {
        match (cell.row() % 3, cell.column()) {
            (0, 0) => rule(out).and_then(|()| out.write_char('|'))?,
            (_, 0 | 3 | 6) => out.write_char('|')?,
            _ => {}
        }
        show_square(out, scene.square(cell))?;
        if cell.column() == 8 {
            write!(out, "|{NEW_LINE}")?;
        }
    }
    rule(out)?;
    show_panel(out, &scene.panel)?;
    out.write_str(" in a hint:")?;
    for (style, meaning) in LEGEND {
        write!(out, " \x1b[{style}m {meaning} \x1b[0m")?;
    }
    write!(out, "{NEW_LINE} {KEYS}{NEW_LINE}{CLEAR_BELOW}")
}

fn show_square(out: &mut Uart, square: Square) -> Result {
    let ground = match square.role() {
        _ if square.is_cursor() => "0;7",
        _ if square.is_wrong() => "0;97;41",
        CellRole::Area => AREA,
        CellRole::SameDigit => "0;30;106",
        CellRole::Peer => "0;97;100",
        _ => "0",
    };
    write!(out, "\x1b[{ground}m")?;
    let warning = if square.is_wrong() { '!' } else { ' ' };
    match square.digits().next() {
        Some((digit, DigitRole::Given)) => write!(out, "  \x1b[1m[{digit}]{warning}  ")?,
        Some((digit, DigitRole::Entry)) => write!(out, "  \x1b[1m({digit}){warning}  ")?,
        _ => {
            let room = 8usize.saturating_sub(square.digits().count());
            write!(out, "{:1$}", "", room / 2)?;
            for (digit, role) in square.digits() {
                let style = match role {
                    DigitRole::SameMark => "1;4",
                    DigitRole::Pattern => PATTERN,
                    DigitRole::Holds => HOLDS,
                    DigitRole::Removed => REMOVED,
                    _ => {
                        write!(out, "{digit}")?;
                        continue;
                    }
                };
                write!(out, "\x1b[{style}m{digit}\x1b[{ground}m")?;
            }
            write!(out, "{:1$}", "", room - room / 2)?;
        }
    }
    out.write_str("\x1b[0m")
}

/// The title, three lines, and what A and B do. The terminal wraps longer text.
fn show_panel(out: &mut Uart, panel: &Panel) -> Result {
    let say = |phrase| panel.facts.fill(phrase, Phrase::english);
    let status = match panel.body {
        Body::Keypad(keypad) => keypad.status,
        _ => Phrase::Blank,
    };
    write!(out, " {}  {}{NEW_LINE}", say(panel.title), say(status))?;
    for line in 0..3 {
        match panel.body {
            Body::Text(sentences) => write!(out, " {}", say(sentences[line]))?,
            Body::Menu { items, chosen } => {
                // Nine items at a time, in columns of three.
                for column in 0..3 {
                    let index = chosen - chosen % 9 + 3 * column + line;
                    if let Some(&item) = items.get(index) {
                        let [open, close] = brackets(index == chosen);
                        write!(
                            out,
                            "\x1b[K\x1b[{}G{open}{}{close}",
                            25 * column + 1,
                            say(item)
                        )?;
                    }
                }
            }
            Body::Keypad(keypad) => show_keys(out, &keypad, line, say(keypad.tools[line]))?,
        }
        out.write_str(NEW_LINE)?;
    }
    for (name, action) in ['A', 'B'].into_iter().zip(panel.keys) {
        if action != Phrase::Blank {
            write!(out, " {name}: {}  ", say(action))?;
        }
    }
    out.write_str(NEW_LINE)
}

fn show_keys(out: &mut Uart, keypad: &Keypad, row: usize, tool: impl core::fmt::Display) -> Result {
    let is_chosen = |column| keypad.chosen == Some((row as u8, column));
    for (column, &digit) in (0..3).zip(&Digit::ALL[3 * row..]) {
        let is_held = keypad.chosen.is_none() && keypad.held == Some(digit);
        let [open, close] = brackets(is_chosen(column) || is_held);
        match keypad.finished.contains(digit) {
            true => write!(out, "{open}.{close}")?,
            false => write!(out, "{open}{digit}{close}")?,
        }
    }
    let [open, close] = brackets(is_chosen(3));
    write!(out, "{open}{tool}{close}")
}

fn brackets(is_chosen: bool) -> [char; 2] {
    if is_chosen { ['[', ']'] } else { [' '; 2] }
}

//! Stands in for the display and the buttons. A real handheld needs none of this.

use core::fmt::{Result, Write};

use embedded_graphics::image::GetPixel;
use embedded_graphics::prelude::Point;
use handheld::{Button, Mark, Panel, SIDE, Scene};
use pocketgrid::sudoku::Cell;

use super::Screen;
use super::chip::Chip;

const HOME: &str = "\x1b[H";
const NEW_LINE: &str = "\x1b[K\r\n";
const CLEAR_BELOW: &str = "\x1b[J";
const KEYS: &str = "arrows or wasd   Enter: A   Space: B   v: pixels or text   r: reset   q: quit";

// ANSI styles: 1 is bold, 7 inverse, 9 struck out, 3x or 9x a colour and 4x or 10x a background.
const BLACK: &str = "0;30;102";
const WHITE: &str = "0;30;103";
const CROSSED: &str = "0;9;97;41";
const FRAMED: &str = "0;97;44";
const SHADED: &str = "0;97;100";

/// The hints speak of the one-bit screen.
const LEGEND: [(&str, &str); 5] = [
    (BLACK, "black"),
    (WHITE, "white"),
    (CROSSED, "crossed"),
    (FRAMED, "framed"),
    (SHADED, "shaded"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Button(Button),
    View,
    Reset,
    Quit,
}

/// An arrow key sends an escape sequence, and only its last byte means anything here.
pub fn key(chip: &mut Chip) -> Option<Key> {
    Some(match chip.receive()? {
        b'A' | b'w' => Key::Button(Button::Up),
        b'B' | b's' => Key::Button(Button::Down),
        b'C' | b'd' => Key::Button(Button::Right),
        b'D' | b'a' => Key::Button(Button::Left),
        b'\r' | b'\n' => Key::Button(Button::A),
        b' ' => Key::Button(Button::B),
        b'v' => Key::View,
        b'r' => Key::Reset,
        b'q' => Key::Quit,
        _ => return None,
    })
}

/// The screen's own pixels, as braille in 100 columns and 50 lines.
pub fn show_pixels(out: &mut Chip, screen: &Screen) -> Result {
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
    out.write_str(HOME)?;
    for y in (0..SIDE as i32).step_by(4) {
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
pub fn show_text(out: &mut Chip, scene: &Scene) -> Result {
    let rule = |out: &mut Chip| write!(out, "+{0:-<24}+{0:-<24}+{0:-<24}+{NEW_LINE}", "");
    out.write_str(HOME)?;
    for cell in Cell::all() {
        match (cell.row() % 3, cell.column()) {
            (0, 0) => rule(out).and_then(|()| out.write_char('|'))?,
            (_, 0 | 3 | 6) => out.write_char('|')?,
            _ => {}
        }
        show_cell(out, scene, cell)?;
        if cell.column() == 8 {
            write!(out, "|{NEW_LINE}")?;
        }
    }
    rule(out)?;
    for line in scene
        .panel
        .lines()
        .chain([""; Panel::LINES])
        .take(Panel::LINES)
    {
        write!(out, " {line}{NEW_LINE}")?;
    }
    out.write_str(" what hints call")?;
    for (style, word) in LEGEND {
        write!(out, " \x1b[{style}m {word} \x1b[0m")?;
    }
    write!(out, "{NEW_LINE} {KEYS}{NEW_LINE}{CLEAR_BELOW}")
}

fn show_cell(out: &mut Chip, scene: &Scene, cell: Cell) -> Result {
    let ground = match cell {
        _ if scene.cursor == Some(cell) => "0;7",
        _ if scene
            .outlined
            .iter()
            .any(|unit| unit.cells().contains(cell)) =>
        {
            FRAMED
        }
        _ if scene.shaded.contains(cell) => SHADED,
        _ => "0",
    };
    write!(out, "\x1b[{ground}m")?;
    if let Some(digit) = scene.game.grid().get(cell) {
        let clash = if scene.clashing.contains(cell) {
            "\x1b[97;41m"
        } else {
            ""
        };
        let [open, close] = if scene.game.is_given(cell) {
            ['[', ']']
        } else {
            ['(', ')']
        };
        return write!(out, "{clash}  \x1b[1m{open}{digit}{close}   \x1b[0m");
    }
    let room = 8usize.saturating_sub(scene.marks(cell).count());
    write!(out, "{:1$}", "", room / 2)?;
    for (digit, mark) in scene.marks(cell) {
        match mark {
            Mark::Hidden | Mark::Plain => write!(out, "{digit}"),
            Mark::Black | Mark::Placed => write!(out, "\x1b[{BLACK}m{digit}\x1b[{ground}m"),
            Mark::White => write!(out, "\x1b[{WHITE}m{digit}\x1b[{ground}m"),
            Mark::Crossed => write!(out, "\x1b[{CROSSED}m{digit}\x1b[{ground}m"),
        }?;
    }
    write!(out, "{:1$}\x1b[0m", "", room - room / 2)
}

//! A scene as pixels.

use embedded_graphics::geometry::AnchorPoint::{BottomLeft, BottomRight, TopLeft, TopRight};
use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{MonoFont, ascii, iso_8859_1, mapping::StrGlyphMapping};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, Rectangle};
use pocketgrid::sudoku::{Cell, Digit, Game};

use crate::layout::{CELL, GRID, SIDE, bounds, clearing, slot, square};
use crate::pen::{Drawn, INK, PAPER, Pen};
use crate::scene::Arrow;
use crate::{Board, Mark, Scene};

const GIVEN: &MonoFont = &ascii::FONT_9X18_BOLD;
const ENTRY: &MonoFont = &ascii::FONT_7X13;
const TEXT: &MonoFont = &iso_8859_1::FONT_5X7;

/// Square digits of 3×5, which are easier to tell apart than those of any font so small.
#[rustfmt::skip]
const SMALL: &MonoFont = &MonoFont {
    image: ImageRaw::new(&[
        // A line is a row of pixels, and each hex digit is one glyph's part of it.
        0x4e, 0xea, 0xee, 0xee, 0xe0,
        0xc2, 0x2a, 0x88, 0x2a, 0xa0,
        0x4e, 0xee, 0xee, 0x2e, 0xe0,
        0x48, 0x22, 0x2a, 0x4a, 0x20,
        0xee, 0xe2, 0xee, 0x4e, 0xe0,
    ], 36),
    glyph_mapping: &StrGlyphMapping::new("123456789", 0),
    character_size: Size::new(4, 5),
    ..ascii::FONT_4X6
};

/// Draws `scene`, a cell or a line at a time, and has the board show it.
pub fn show(board: &mut impl Board, scene: &Scene) -> Drawn {
    draw(&mut Pen(board), scene)?;
    board.show(scene);
    Ok(())
}

/// Shows the digits, and what the player is waiting for.
#[inline(never)] // So that the scene leaves the stack before the work starts.
pub fn busy(board: &mut impl Board, game: &Game, message: &str) -> Drawn {
    let mut scene = Scene::new(game);
    scene.panel.say(message, &[]);
    show(board, &scene)
}

/// From the back to the front.
fn draw<B: Board>(pen: &mut Pen<B>, scene: &Scene) -> Drawn {
    for y in 0..SIDE as i32 {
        let line = Rectangle::new(Point::new(0, y), Size::new(SIDE as u32, 1));
        pen.fill(line, PAPER)?;
    }
    Cell::all().try_for_each(|cell| draw_cell(pen, scene, cell))?;
    draw_marks(pen, scene, |mark| mark == Mark::Plain)?;
    for unit in &scene.outlined {
        pen.frame(bounds(unit.cells()).offset(2), 3)?;
    }
    if let Some(cell) = scene.cursor {
        pen.frame(square(cell).offset(2), 2)?;
    }
    for arrow in &scene.arrows {
        draw_arrow(pen, scene, arrow)?;
    }
    Cell::all().try_for_each(|cell| draw_entry(pen, scene, cell))?;
    draw_marks(pen, scene, |mark| mark != Mark::Plain)?;
    for (line, y) in scene.panel.lines().zip((GRID + 1..).step_by(8)) {
        draw_text(pen, line, y)?;
    }
    Ok(())
}

/// Its lines and its shading.
fn draw_cell<B: Board>(pen: &mut Pen<B>, scene: &Scene, cell: Cell) -> Drawn {
    let [block, ..] = cell.units();
    if block.cells().iter().next() == Some(cell) {
        pen.frame(bounds(block.cells()).offset(2), 2)?;
    }
    // Dotted lines stay behind the marks, and behind a chain's links.
    let at = |x, y| square(cell).top_left + Point::new(x, y);
    let dots = (1..CELL).step_by(2);
    pen.dots(dots.flat_map(|along| [at(along, -1), at(-1, along)]))?;
    if scene.shaded.contains(cell) {
        // A dot in the middle of each mark's place, and at its corners, so that none touches one.
        let lattice = Rectangle::new(Point::zero(), Size::new_equal(5)).points();
        let dots = lattice.filter(|dot| (dot.x + dot.y) % 2 == 0);
        pen.dots(dots.map(|dot| at(2 + 3 * dot.x, 2 + 3 * dot.y)))?;
    }
    Ok(())
}

/// A given or the player's digit.
fn draw_entry<B: Board>(pen: &mut Pen<B>, scene: &Scene, cell: Cell) -> Drawn {
    let Some(digit) = scene.game.grid().get(cell) else {
        return Ok(());
    };
    let (square, is_given) = (square(cell), scene.game.is_given(cell));
    let font = if is_given { GIVEN } else { ENTRY };
    if scene.clashing.contains(cell) {
        pen.fill(square.offset(-1), INK)?;
        return draw_digit(pen, digit, square, font, PAPER);
    }
    pen.fill(clearing(square), PAPER)?;
    draw_digit(pen, digit, square, font, INK)
}

fn draw_marks<B: Board>(pen: &mut Pen<B>, scene: &Scene, is_due: fn(Mark) -> bool) -> Drawn {
    for cell in Cell::all() {
        for (digit, mark) in scene.marks(cell).filter(|&(_, mark)| is_due(mark)) {
            draw_mark(pen, slot(scene, (cell, digit)), digit, mark)?;
        }
    }
    Ok(())
}

fn draw_mark<B: Board>(pen: &mut Pen<B>, slot: Rectangle, digit: Digit, mark: Mark) -> Drawn {
    let font = match CELL / slot.size.width as i32 {
        1 => ENTRY,
        2 => TEXT,
        _ => SMALL,
    };
    if let Mark::Black | Mark::Placed = mark {
        pen.fill(slot, INK)?;
        return draw_digit(pen, digit, slot, font, PAPER);
    }
    pen.fill(slot.resized(slot.size - Size::new_equal(1), TopLeft), PAPER)?;
    if mark == Mark::White && font != SMALL {
        pen.frame(slot, 1)?;
    }
    let diagonal = |from, to| Line::new(slot.anchor_point(from), slot.anchor_point(to));
    if mark == Mark::Crossed && font == ENTRY {
        for line in [
            diagonal(TopLeft, BottomRight),
            diagonal(BottomLeft, TopRight),
        ] {
            pen.dots(line.points().flat_map(|dot| [dot, dot - Point::new(1, 0)]))?;
        }
        pen.fill(clearing(slot), PAPER)?;
    } else if mark == Mark::Crossed {
        // A whole cross would hide so small a digit.
        pen.dots(diagonal(BottomLeft, TopRight).points())?;
    }
    draw_digit(pen, digit, slot, font, INK)
}

/// In the middle of `area`.
fn draw_digit<B: Board>(
    pen: &mut Pen<B>,
    digit: Digit,
    area: Rectangle,
    font: &MonoFont,
    colour: BinaryColor,
) -> Drawn {
    let at = area.top_left + area.size.saturating_sub(font.character_size) / 2;
    pen.letter(char::from(b'0' + digit.get()), at, font, colour)
}

/// A strong link is solid, and a weak one dashed.
fn draw_arrow<B: Board>(pen: &mut Pen<B>, scene: &Scene, arrow: &Arrow) -> Drawn {
    let [tail, tip] = [arrow.from, arrow.to].map(|end| slot(scene, end).center());
    let span = (tip - tail).abs();
    for (point, distance) in Line::new(tip, tail).points().zip(0..).skip(6) {
        let width = match distance {
            ..10 => 2 * (distance - 5),
            _ if arrow.is_strong || distance % 4 >= 2 => 2,
            _ => continue,
        };
        let across = match span.x > span.y {
            true => Size::new(1, width),
            false => Size::new(width, 1),
        };
        pen.fill(Rectangle::with_center(point, across), INK)?;
    }
    Ok(())
}

/// Centred, and white on black from `[` to `]`.
fn draw_text<B: Board>(pen: &mut Pen<B>, line: &str, y: i32) -> Drawn {
    let width = TEXT.character_size.width;
    let left = (SIDE as i32 - line.chars().count() as i32 * width as i32) / 2;
    let mut colour = INK;
    for (letter, x) in line.chars().zip((left..).step_by(width as usize)) {
        if letter == '[' {
            colour = PAPER;
        }
        if colour == PAPER {
            pen.fill(
                Rectangle::new(Point::new(x, y - 1), Size::new(width, 8)),
                INK,
            )?;
        }
        match letter {
            '[' => {}
            ']' => colour = INK,
            _ => pen.letter(letter, Point::new(x, y), TEXT, colour)?,
        }
    }
    Ok(())
}

//! A scene as pixels.

use embedded_graphics::geometry::AnchorPoint;
use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{MonoFont, ascii, iso_8859_1, mapping::StrGlyphMapping};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, Rectangle};
use pocketgrid::sudoku::{Cell, CellSet, Digit, Game};

use crate::pen::{Drawn, INK, PAPER, Pen};
use crate::scene::Arrow;
use crate::{Board, Mark, Scene};

/// The screen's width and height.
pub const SIDE: usize = 200;

/// Inside its lines. Those are one pixel wide, and two round a box.
const CELL: i32 = 18;
const GRID: i32 = 9 * CELL + 6 + 4 * 2;
const MARGIN: i32 = (SIDE as i32 - GRID) / 2;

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

fn draw<B: Board>(pen: &mut Pen<B>, scene: &Scene) -> Drawn {
    for y in 0..SIDE as i32 {
        pen.fill(
            Rectangle::new(Point::new(0, y), Size::new(SIDE as u32, 1)),
            PAPER,
        )?;
    }
    for cell in Cell::all() {
        draw_cell(pen, scene, cell)?;
    }
    draw_marks(pen, scene, |mark| mark == Mark::Plain)?;
    for unit in &scene.outlined {
        pen.frame(bounds(unit.cells()).offset(2), 3)?;
    }
    if let Some(cell) = scene.cursor {
        pen.frame(square(cell).offset(2), 2)?;
    }
    // Badges in one cell touch, and need no arrow.
    for arrow in scene
        .arrows
        .iter()
        .filter(|arrow| arrow.from.0 != arrow.to.0)
    {
        draw_arrow(pen, scene, arrow)?;
    }
    draw_marks(pen, scene, |mark| mark != Mark::Plain)?;
    for (line, y) in scene.panel.lines().zip((GRID + 1..).step_by(8)) {
        for (letter, x) in line.chars().zip((0..).step_by(5)) {
            pen.letter(letter, Point::new(x, y), TEXT, INK)?;
        }
    }
    Ok(())
}

fn draw_cell<B: Board>(pen: &mut Pen<B>, scene: &Scene, cell: Cell) -> Drawn {
    let square = square(cell);
    let [block, ..] = cell.units();
    if block.cells().iter().next() == Some(cell) {
        pen.frame(bounds(block.cells()).offset(2), 2)?;
    }
    // Dotted lines stay behind the marks, and behind a chain's links.
    let corner = square.top_left;
    let dots = (1..CELL).step_by(2);
    pen.dots(dots.flat_map(|at| [Point::new(at, -1), Point::new(-1, at)].map(|dot| corner + dot)))?;
    if scene.shaded.contains(cell) {
        let lattice = Rectangle::new(Point::zero(), Size::new(4, 8)).points();
        pen.dots(lattice.map(|at| corner + Point::new(at.x * 4 + at.y % 2 * 2 + 1, at.y * 2 + 1)))?;
    }

    let Some(digit) = scene.game.grid().get(cell) else {
        return Ok(());
    };
    let font = if scene.game.is_given(cell) {
        GIVEN
    } else {
        ENTRY
    };
    if scene.clashing.contains(cell) {
        pen.fill(square.offset(-1), INK)?;
        return draw_digit(pen, digit, square, font, PAPER);
    }
    pen.fill(
        Rectangle::with_center(square.center(), Size::new(9, 12)),
        PAPER,
    )?;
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
    let (font, has_room) = match slot.size.width as i32 {
        CELL => (ENTRY, true),
        side if side == CELL / 2 => (TEXT, true),
        _ => (SMALL, false),
    };
    let (ground, figure) = if mark == Mark::Black {
        (INK, PAPER)
    } else {
        (PAPER, INK)
    };
    pen.fill(slot, ground)?;
    if mark == Mark::White && has_room {
        pen.frame(slot, 1)?;
    }
    if mark == Mark::Crossed {
        let corner = |anchor| slot.anchor_point(anchor);
        pen.dots(
            Line::new(
                corner(AnchorPoint::BottomLeft),
                corner(AnchorPoint::TopRight),
            )
            .points(),
        )?;
    }
    draw_digit(pen, digit, slot, font, figure)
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

/// A strong link is solid, and a weak one dashed. Paper along its sides parts it from the digits.
fn draw_arrow<B: Board>(pen: &mut Pen<B>, scene: &Scene, arrow: &Arrow) -> Drawn {
    let [tail, tip] = [arrow.from, arrow.to].map(|end| slot(scene, end).center());
    let span = (tip - tail).abs();
    let across = |width| {
        if span.x > span.y {
            Size::new(1, width)
        } else {
            Size::new(width, 1)
        }
    };
    for (point, distance) in Line::new(tip, tail).points().zip(0..).skip(5) {
        let width = match distance {
            ..9 => 2 * (distance - 4),
            _ if arrow.is_strong || distance % 6 >= 3 => 2,
            _ => continue,
        };
        pen.fill(Rectangle::with_center(point, across(width + 2)), PAPER)?;
        pen.fill(Rectangle::with_center(point, across(width)), INK)?;
    }
    Ok(())
}

fn square(cell: Cell) -> Rectangle {
    let at = |index: u8| 2 + i32::from(index) * (CELL + 1) + i32::from(index / 3);
    let corner = Point::new(MARGIN + at(cell.column()), at(cell.row()));
    Rectangle::new(corner, Size::new_equal(CELL as u32))
}

/// The rectangle that a unit's cells make.
fn bounds(cells: CellSet) -> Rectangle {
    let corner = |cell: Option<Cell>| cell.map_or(Point::zero(), |cell| square(cell).top_left);
    let (first, last) = (corner(cells.iter().next()), corner(cells.iter().last()));
    Rectangle::with_corners(first, last + Point::new_equal(CELL - 1))
}

/// Where a mark goes. Each digit has its own ninth of the cell, but a hint's cells with few marks
/// give them more room, to be read more easily.
fn slot(scene: &Scene, (cell, digit): (Cell, Digit)) -> Rectangle {
    let has = |wanted: fn(Mark) -> bool| scene.marks(cell).any(|(_, mark)| wanted(mark));
    let rank = scene
        .marks(cell)
        .filter(|&(other, _)| other < digit)
        .count();
    let (across, index) = match scene.marks(cell).count() {
        1 if has(|mark| mark == Mark::Crossed) => (1, 0),
        ..=4 if has(|mark| mark != Mark::Plain) => (2, [0, 3, 1, 2][rank]),
        _ => (3, i32::from(digit.get() - 1)),
    };
    let side = CELL / across;
    let corner = square(cell).top_left + Point::new(index % across, index / across) * side;
    Rectangle::new(corner, Size::new_equal(side as u32))
}

//! The shapes of letters and digits.

use embedded_graphics::geometry::Point;
use embedded_graphics::image::{GetPixel, ImageRaw};
use embedded_graphics::mono_font::{MonoFont, ascii, iso_8859_1};
use embedded_graphics::pixelcolor::BinaryColor;

use super::canvas::Dots;
use crate::sudoku::Digit;

/// Glyphs of one size, 16 to a row of the image, as embedded-graphics lays them out.
pub(super) struct Font {
    image: ImageRaw<'static, BinaryColor>,
    pub(super) width: i32,
    pub(super) height: i32,
    /// The glyph of the digit 1.
    one: u8,
    /// Twice the middle of a digit's ink, from the glyph's top left corner.
    middle: (i32, i32),
}

/// Square digits of 3×5, which are easier to tell apart than those of any font so small.
#[rustfmt::skip]
static TINY: Font = Font {
    image: ImageRaw::new(&[
        // A line is a row of pixels, and each hex digit is one glyph's part of it.
        0x4e, 0xea, 0xee, 0xee, 0xe0,
        0xc2, 0x2a, 0x88, 0x2a, 0xa0,
        0x4e, 0x6e, 0xee, 0x2e, 0xe0,
        0x48, 0x22, 0x2a, 0x4a, 0x20,
        0xee, 0xe2, 0xee, 0x4e, 0xe0,
    ], 36),
    width: 4, height: 5, one: 0, middle: (3, 5),
};

/// Heavy digits of 5×5, for givens in the smallest cells.
#[rustfmt::skip]
pub(super) static TINY_BOLD: Font = Font {
    image: ImageRaw::new(&[
        // Here each byte is one glyph's part.
        0x30, 0xf0, 0xf0, 0xd8, 0xf8, 0x70, 0xf8, 0x70, 0x70,
        0x70, 0x18, 0x18, 0xd8, 0xc0, 0xc0, 0x18, 0xd8, 0xd8,
        0x30, 0x70, 0x70, 0xf8, 0xf0, 0xf0, 0x30, 0x70, 0x78,
        0x30, 0xc0, 0x18, 0x18, 0x18, 0xd8, 0x60, 0xd8, 0x18,
        0x78, 0xf8, 0xf0, 0x18, 0xf0, 0x70, 0x60, 0x70, 0x70,
    ], 72),
    width: 8, height: 5, one: 0, middle: (5, 5),
};

pub(super) static SMALL: Font = Font::of(&ascii::FONT_5X7, (4, 6));
pub(super) static MEDIUM: Font = Font::of(&ascii::FONT_6X13, (5, 13));
static LARGE: Font = Font::of(&ascii::FONT_10X20, (10, 19));
static SMALL_LATIN_1: Font = Font::of(&iso_8859_1::FONT_5X7, SMALL.middle);
static MEDIUM_LATIN_1: Font = Font::of(&iso_8859_1::FONT_6X13, MEDIUM.middle);

/// Where Latin-1 has no letter, so the panel draws an arrow.
pub(super) const ARROW: u8 = 0x7f - b' ';

/// The glyph of `letter` in a Latin-1 font, or that of `?`.
pub(super) const fn glyph(letter: char) -> u8 {
    match letter {
        ' '..='~' => letter as u8 - b' ',
        '\u{a0}'..='ÿ' => letter as u8 - 2 * b' ',
        '▼' => ARROW,
        _ => b'?' - b' ',
    }
}

impl Font {
    /// Takes the image alone. Text drawn by embedded-graphics would cost flash, and can panic.
    const fn of(font: &MonoFont<'static>, middle: (i32, i32)) -> Self {
        Self {
            image: font.image,
            width: font.character_size.width as i32,
            height: font.character_size.height as i32,
            one: glyph('1'),
            middle,
        }
    }

    /// The panel's font of this size, with all of Latin-1. The ASCII ones have no ink past `~`.
    pub(super) const fn with_accents(&self) -> &'static Self {
        match self.height == SMALL.height {
            true => &SMALL_LATIN_1,
            false => &MEDIUM_LATIN_1,
        }
    }

    /// The largest font whose digits fit a square of this `side`, unless none does.
    #[inline(always)]
    pub(super) const fn fitting(side: i32) -> Option<&'static Self> {
        match side {
            ..5 => None,
            5..9 => Some(&TINY),
            9..11 => Some(&SMALL),
            11..17 => Some(&MEDIUM),
            17.. => Some(&LARGE),
        }
    }

    /// One row of `glyph`, counted from its top.
    pub(super) fn row(&self, glyph: u8, y: i32) -> Dots {
        let (left, top) = (
            i32::from(glyph % 16) * self.width,
            i32::from(glyph / 16) * self.height,
        );
        let mut dots = 0;
        if (0..self.height).contains(&y) {
            for x in 0..self.width {
                let pixel = self.image.pixel(Point::new(left + x, top + y));
                dots |= Dots::from(pixel == Some(BinaryColor::On)) << x;
            }
        }
        dots
    }

    /// One row of a square of this `side`, with `digit` in its middle.
    pub(super) fn digit_row(&self, digit: Digit, side: i32, y: i32) -> Dots {
        let (left, top) = ((side - self.middle.0) >> 1, (side - self.middle.1) >> 1);
        self.row(self.one + digit.index() as u8, y - top) << left
    }
}

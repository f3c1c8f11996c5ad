//! Strokes on a board's screen, with the watchdog fed before each.

use embedded_graphics::geometry::{AnchorX, AnchorY};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};

use crate::{Board, Stop};

pub const INK: BinaryColor = BinaryColor::On;
pub const PAPER: BinaryColor = BinaryColor::Off;

pub type Drawn = Result<(), Stop>;

pub struct Pen<'a, B>(pub &'a mut B);

impl<B: Board> Pen<'_, B> {
    pub fn fill(&mut self, area: Rectangle, colour: BinaryColor) -> Drawn {
        self.stroke(|screen| screen.fill_solid(&area, colour))
    }

    /// A border inside `area`.
    pub fn frame(&mut self, area: Rectangle, width: u32) -> Drawn {
        self.fill(area.resized_height(width, AnchorY::Top), INK)?;
        self.fill(area.resized_height(width, AnchorY::Bottom), INK)?;
        self.fill(area.resized_width(width, AnchorX::Left), INK)?;
        self.fill(area.resized_width(width, AnchorX::Right), INK)
    }

    pub fn dots(&mut self, points: impl Iterator<Item = Point>) -> Drawn {
        self.stroke(|screen| screen.draw_iter(points.map(|point| Pixel(point, INK))))
    }

    pub fn letter(
        &mut self,
        letter: char,
        at: Point,
        font: &MonoFont,
        colour: BinaryColor,
    ) -> Drawn {
        let mut bytes = [0; 4];
        let (text, style) = (
            letter.encode_utf8(&mut bytes),
            MonoTextStyle::new(font, colour),
        );
        self.stroke(|screen| Text::with_baseline(text, at, style, Baseline::Top).draw(screen))
    }

    fn stroke<T, E>(&mut self, draw: impl FnOnce(&mut B::Screen) -> Result<T, E>) -> Drawn {
        self.0.feed_watchdog();
        draw(self.0.screen())
            .map(drop)
            .map_err(|_| Stop::BrokenScreen)
    }
}

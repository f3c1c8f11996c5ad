//! A screen that counts its writes, and refuses any that is outside or that repeats in one draw.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pocketgrid::ui::{App, Help, Theme, View};

pub(crate) struct Screen<C> {
    pub(crate) area: Rectangle,
    pub(crate) pixels: Vec<Option<C>>,
    /// The calls that it takes before it breaks.
    pub(crate) life: usize,
    is_written: Vec<bool>,
    writes: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Broken;

impl<C: PixelColor> Screen<C> {
    pub(crate) fn new(size: Size) -> Self {
        let count = (size.width * size.height) as usize;
        Self {
            area: Rectangle::new(Point::zero(), size),
            pixels: vec![None; count],
            life: usize::MAX,
            is_written: vec![false; count],
            writes: 0,
        }
    }

    /// What a new view draws.
    pub(crate) fn of<H: Help>(app: &App<H>, size: Size, theme: Theme<C>) -> Self {
        let mut screen = Self::new(size);
        screen.update(&mut View::new(size, theme).unwrap(), app);
        screen
    }

    /// Draws, and counts the pixels written.
    pub(crate) fn update<H: Help>(&mut self, view: &mut View<C>, app: &App<H>) -> usize {
        self.writes = 0;
        self.is_written.fill(false);
        assert_eq!(view.draw(app, self), Ok(self.writes > 0));
        self.writes
    }

    fn write(&mut self, Pixel(point, colour): Pixel<C>) {
        assert!(
            self.area.contains(point),
            "{point} is outside {:?}",
            self.area
        );
        let Point { x, y } = point - self.area.top_left;
        let index = (y * self.area.size.width as i32 + x) as usize;
        assert!(!self.is_written[index], "{point} is written twice");
        (self.pixels[index], self.is_written[index]) = (Some(colour), true);
        self.writes += 1;
    }
}

impl<C> Dimensions for Screen<C> {
    fn bounding_box(&self) -> Rectangle {
        self.area
    }
}

impl<C: PixelColor> DrawTarget for Screen<C> {
    type Color = C;
    type Error = Broken;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Broken> {
        self.life = self.life.checked_sub(1).ok_or(Broken)?;
        pixels.into_iter().for_each(|pixel| self.write(pixel));
        Ok(())
    }
}

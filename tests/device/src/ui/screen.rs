//! What the images of the game on a screen share.

use core::convert::Infallible;
use core::marker::PhantomData;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pocketgrid_device::keep;

/// A screen with no driver, which takes every pixel's colour and drops it.
pub struct Screen<C, const WIDTH: u32, const HEIGHT: u32>(pub PhantomData<C>);

impl<C, const WIDTH: u32, const HEIGHT: u32> OriginDimensions for Screen<C, WIDTH, HEIGHT> {
    fn size(&self) -> Size {
        Size::new(WIDTH, HEIGHT)
    }
}

impl<C: PixelColor, const WIDTH: u32, const HEIGHT: u32> DrawTarget for Screen<C, WIDTH, HEIGHT> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(keep);
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = C>>(
        &mut self,
        area: &Rectangle,
        colours: I,
    ) -> Result<(), Infallible> {
        keep(area);
        colours.into_iter().for_each(keep);
        Ok(())
    }
}

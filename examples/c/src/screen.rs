//! The whole game's picture, drawn through C's functions.

use core::convert::Infallible;
use core::ffi::{c_int, c_void};
use core::mem::MaybeUninit;

use embedded_graphics::pixelcolor::{Rgb565, raw::RawU16};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pocketgrid::ui::{Theme, View};

use crate::app::Playing;
use crate::arguments::{checked, numbered};
use crate::memory::value_mut;
use crate::objects::pg_app;
use crate::status::pg_status::{self, *};
use crate::status::{Outcome, report};

use pg_pixels::*;

/// The most pixels in one call of a screen's `write`.
pub const PG_BLOCK_PIXELS: usize = 128;

/// What the `uint16_t` of a pixel holds.
#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum pg_pixels {
    /// 1 for ink, and 0 for paper.
    PG_PIXELS_ONE_BIT,
    /// Red in the top 5 bits, then 6 of green and 5 of blue, in the chip's own byte order.
    PG_PIXELS_RGB565,
}

/// Your screen, from 128x64 or 64x128 up. Every rectangle lies on it, and x and y count from its top
/// left corner. The two functions may feed a watchdog, but must not use the app that is drawing.
#[repr(C)]
pub struct pg_screen {
    pub width: c_int,
    pub height: c_int,
    /// A `pg_pixels`.
    pub pixels: u32,
    /// Fills a rectangle with one colour. If this is null, `write` gets those rectangles too.
    pub fill: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            x: c_int,
            y: c_int,
            width: c_int,
            height: c_int,
            colour: u16,
        ),
    >,
    /// Writes a rectangle's pixels, which come row by row. They last only until it returns.
    pub write: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            x: c_int,
            y: c_int,
            width: c_int,
            height: c_int,
            pixels: *const u16,
        ),
    >,
    /// Yours: it is passed to both.
    pub context: *mut c_void,
}

/// Draws what has changed since the last draw: `PG_OK` if that was any pixel, and otherwise
/// `PG_DONE`. It draws every pixel the first time, and when the screen's size or `pixels` change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_draw(app: *mut pg_app, screen: *const pg_screen) -> pg_status {
    report(|| {
        let screen = unsafe { checked(screen)?.as_ref() };
        screen.write.ok_or(PG_ERROR_NULL)?;
        let pixels = numbered(screen.pixels, &[PG_PIXELS_ONE_BIT, PG_PIXELS_RGB565])?;
        let mut playing = unsafe { value_mut(app) }?;
        let Playing { app, picture } = &mut *playing;
        let mut blocks = Blocks(screen);
        let Ok(drew) = picture.view(blocks.size(), pixels)?.draw(app, &mut blocks);
        drew.then_some(()).ok_or(PG_DONE)
    })
}

/// Makes the next draw paint every pixel, as it must after you have drawn on the screen yourself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_forget_screen(app: *mut pg_app) -> pg_status {
    report(|| unsafe { value_mut(app) }.map(|mut playing| playing.picture.is_made = false))
}

/// What was last drawn, and for what screen. All zeros when new.
pub(crate) struct Picture {
    /// Whether `view` holds one. An `Option` would not promise to be `None` when all zeros.
    is_made: bool,
    screen: (Size, pg_pixels),
    /// One type of colour serves both kinds of pixel, so the drawing is linked once.
    view: MaybeUninit<View<Rgb565>>,
}

impl Picture {
    /// Out of line, so that a new view does not lie under the drawing's stack.
    #[inline(never)]
    fn view(&mut self, size: Size, pixels: pg_pixels) -> Outcome<&mut View<Rgb565>> {
        if !self.is_made || self.screen != (size, pixels) {
            let theme = match pixels {
                PG_PIXELS_ONE_BIT => {
                    Theme::ONE_BIT.map(|ink| RawU16::new(ink.is_on().into()).into())
                }
                PG_PIXELS_RGB565 => Theme::COLOUR,
            };
            let view = View::new(size, theme).or(Err(PG_ERROR_SCREEN_SIZE))?;
            self.view.write(view);
            (self.is_made, self.screen) = (true, (size, pixels));
        }
        // SAFETY: it was written when `is_made` was set.
        Ok(unsafe { self.view.assume_init_mut() })
    }
}

/// Hands a screen its pixels in blocks of whole rows or, where a row is too long, of part of one.
struct Blocks<'a>(&'a pg_screen);

impl Blocks<'_> {
    fn send(&self, x: c_int, y: c_int, width: c_int, height: c_int, pixels: &[u16]) {
        let pg_screen {
            fill,
            write,
            context,
            ..
        } = *self.0;
        // SAFETY: C vouches for its functions.
        if let (Some(fill), &[first, ref rest @ ..]) = (fill, pixels)
            && rest.iter().all(|&pixel| pixel == first)
        {
            unsafe { fill(context, x, y, width, height, first) };
        } else if let Some(write) = write {
            unsafe { write(context, x, y, width, height, pixels.as_ptr()) };
        }
    }
}

impl OriginDimensions for Blocks<'_> {
    /// A negative side becomes one that is refused as too long.
    fn size(&self) -> Size {
        Size::new(self.0.width.cast_unsigned(), self.0.height.cast_unsigned())
    }
}

impl DrawTarget for Blocks<'_> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in pixels {
            self.send(x, y, 1, 1, &[colour.into_storage()]);
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colours: I,
    ) -> Result<(), Infallible> {
        let (mut colours, mut block) = (colours.into_iter(), [0; PG_BLOCK_PIXELS]);
        let (columns, rows) = (area.columns(), area.rows());
        let most_rows = (PG_BLOCK_PIXELS as u32 / area.size.width.max(1)).max(1) as c_int;
        let (mut x, mut y) = (columns.start, rows.start);
        while y < rows.end {
            let width = (columns.end - x).min(PG_BLOCK_PIXELS as c_int);
            let height = (rows.end - y).min(most_rows);
            let pixels = block
                .get_mut(..(width * height) as usize)
                .unwrap_or_default();
            for (pixel, colour) in pixels.iter_mut().zip(&mut colours) {
                *pixel = colour.into_storage();
            }
            self.send(x, y, width, height, pixels);
            x += width;
            if x == columns.end {
                (x, y) = (columns.start, y + height);
            }
        }
        Ok(())
    }
}

//! The one way in which the view touches a screen. None of it is generic, so it is compiled once.

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::layout::{Area, Layout};
use super::theme::{Ink, StandIns};

/// The ink of each dot of an area, by its place from the area's top left corner.
type Shade<'a> = &'a dyn Fn(i32, i32) -> Ink;

/// Fills a rectangle of pixels. It is also called with none, to feed a watchdog.
pub(super) type Fill<'a> = &'a mut dyn FnMut(Option<(Rectangle, Inks)>);

pub(super) struct Canvas<'a> {
    pub(super) layout: &'a Layout,
    pub(super) stand_ins: StandIns,
    /// Whether what the view remembers is on the screen.
    pub(super) is_painted: bool,
    pub(super) fill: Fill<'a>,
}

impl Canvas<'_> {
    /// Writes each pixel of `area` that is on the screen, once.
    pub(super) fn paint(&mut self, area: Area, shade: Shade) {
        let Layout { size, zoom, .. } = *self.layout;
        let pixel = |dot: i32, limit: u32| (dot << zoom).max(0).min(limit as i32);
        let (left, top) = (pixel(area.left, size.width), pixel(area.top, size.height));
        let right = pixel(area.left + area.width, size.width);
        let bottom = pixel(area.top + area.height, size.height);
        if left < right && top < bottom {
            let size = Size::new((right - left) as u32, (bottom - top) as u32);
            let rectangle = Rectangle::new(Point::new(left, top), size);
            let (x, y) = (left, top);
            #[rustfmt::skip]
            let inks = Inks { x, y, left, right, bottom, zoom, area, shade };
            (self.fill)(Some((rectangle, inks)));
        }
    }

    pub(super) fn feed(&mut self) {
        (self.fill)(None);
    }

    /// Paints all that is neither grid nor text, a row at a time.
    pub(super) fn paint_margins(&mut self) {
        let layout = self.layout;
        let beyond = Area::new(layout.size.width as i32, 0, 0, i32::MAX);
        for y in 0..=(layout.size.height >> layout.zoom) as i32 {
            let mut x = 0;
            for area in [&layout.grid, &layout.text, &beyond] {
                if (0..area.height).contains(&(y - area.top)) {
                    self.paint(Area::new(x, y, area.left - x, 1), &|_, _| Ink::Panel);
                    x = area.left + area.width;
                }
            }
        }
    }
}

/// The inks of a rectangle of pixels, row by row.
pub(super) struct Inks<'a> {
    x: i32,
    y: i32,
    left: i32,
    right: i32,
    bottom: i32,
    zoom: u8,
    area: Area,
    shade: Shade<'a>,
}

impl Iterator for Inks<'_> {
    type Item = Ink;

    fn next(&mut self) -> Option<Ink> {
        if self.x == self.right {
            (self.x, self.y) = (self.left, self.y + 1);
        }
        if self.y >= self.bottom {
            return None;
        }
        let (x, y) = (self.x >> self.zoom, self.y >> self.zoom);
        self.x += 1;
        Some((self.shade)(x - self.area.left, y - self.area.top))
    }
}

//! The one way in which the view touches a screen. None of it is generic, so it is compiled once.

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::layout::{Area, Layout};
use super::theme::{Ink, StandIns};

/// Some dots of a row. Bit 0 is the one at the left.
pub(super) type Dots = u32;

/// The inks of one row of an area. A wider area goes on in the last.
#[derive(Clone, Copy)]
// Aligned, it is copied a word at a time.
#[repr(align(4))]
pub(super) struct Row([Ink; Dots::BITS as usize]);

impl Row {
    const PAPER: Self = Self([Ink::Paper; Dots::BITS as usize]);

    pub(super) fn stamp(&mut self, mut dots: Dots, ink: Ink) {
        for dot in &mut self.0 {
            if dots == 0 {
                break;
            } else if dots & 1 != 0 {
                *dot = ink;
            }
            dots >>= 1;
        }
    }
}

/// Stamps what stands on the ground in a row, which is counted from the area's top.
type Figure<'a> = &'a dyn Fn(i32, &mut Row);

/// Fills a rectangle of pixels. It is also called with none, to feed a watchdog.
pub(super) type Fill<'a> = &'a mut dyn FnMut(Option<(Rectangle, &mut Inks)>);

pub(super) struct Canvas<'a> {
    pub(super) layout: &'a Layout,
    pub(super) stand_ins: StandIns,
    /// Whether what the view remembers is on the screen.
    pub(super) is_painted: bool,
    pub(super) fill: Fill<'a>,
}

impl Canvas<'_> {
    /// Writes each pixel of `area` that is on the screen, once.
    pub(super) fn paint(&mut self, area: &Area, ground: Ink, figure: Figure) {
        let Layout { size, zoom, .. } = *self.layout;
        let (left, top) = (area.left << zoom, area.top << zoom);
        let corner = Point::new(left.max(0), top.max(0));
        let width = (left + (area.width << zoom)).min(size.width as i32) - corner.x;
        let height = (top + (area.height << zoom)).min(size.height as i32) - corner.y;
        if width > 0 && height > 0 {
            let (start, y) = (corner.x - left, corner.y - top);
            let mut inks = Inks {
                x: start + width,
                y,
                start,
                end: (start + width, y + height),
                zoom,
                figure,
                ground: Row::PAPER,
                row: Row::PAPER,
            };
            inks.ground.stamp(Dots::MAX, ground);
            let size = Size::new(width as u32, height as u32);
            (self.fill)(Some((Rectangle::new(corner, size), &mut inks)));
        }
    }

    pub(super) fn feed(&mut self) {
        (self.fill)(None);
    }

    /// Paints all that is neither grid nor text, a row at a time.
    pub(super) fn paint_margins(&mut self) {
        let layout = self.layout;
        let beyond = Area::new(layout.size.width as i32, 0, 0, i32::MAX);
        for y in 0..(layout.size.height >> layout.zoom) as i32 + 1 {
            let mut x = 0;
            for area in &[&layout.grid, &layout.text, &beyond] {
                if (0..area.height).contains(&(y - area.top)) {
                    self.paint(&Area::new(x, y, area.left - x, 1), Ink::Panel, &|_, _| {});
                    x = area.left + area.width;
                }
            }
        }
    }
}

/// The inks of a rectangle of pixels, row by row. Places are in pixels from the area's corner.
pub(super) struct Inks<'a> {
    x: i32,
    /// Of the next row.
    y: i32,
    start: i32,
    end: (i32, i32),
    zoom: u8,
    figure: Figure<'a>,
    ground: Row,
    row: Row,
}

impl Iterator for Inks<'_> {
    type Item = Ink;

    #[inline]
    fn next(&mut self) -> Option<Ink> {
        if self.x == self.end.0 {
            if self.y == self.end.1 {
                return None;
            }
            self.row = self.ground;
            (self.figure)(self.y >> self.zoom, &mut self.row);
            (self.x, self.y) = (self.start, self.y + 1);
        }
        let dot = (self.x >> self.zoom) as usize;
        self.x += 1;
        Some(self.row.0[dot.min(self.row.0.len() - 1)])
    }
}

//! A scene as pixels.

mod canvas;
mod face;
mod flow;
mod font;
mod grid;
mod keypad;
mod layout;
mod panel;
mod size_error;
mod theme;

use core::fmt;

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::PixelColor;

use super::app::{App, Help};
use super::scene::{Scene, Square, Words};
use crate::sudoku::Cell;
use canvas::{Canvas, Fill};
use flow::{Flow, Letter};
use layout::{Layout, MOST_LETTERS};
pub use size_error::SizeError;
use theme::StandIns;
pub use theme::{Ink, Theme};

/// Draws an [`App`] on a screen with colours of type `C`.
///
/// It remembers what each cell and each letter shows, and paints only those that change. No draw
/// writes a pixel twice, so it needs no frame buffer and does not flicker.
#[derive(Clone)]
pub struct View<C> {
    theme: Theme<C>,
    picture: Picture,
}

/// The part of a view that does not depend on its colours.
#[derive(Clone)]
struct Picture {
    layout: Layout,
    /// Without any, those of the app.
    words: Option<Words>,
    is_painted: bool,
    squares: [Square; Cell::COUNT],
    letters: [Letter; MOST_LETTERS],
}

impl<C: PixelColor> View<C> {
    /// A view for a screen of this `size`, in English. If the size is a constant, only the fonts
    /// for it take flash.
    ///
    /// # Errors
    /// A [`SizeError`], unless the screen is at least 128×64 or 64×128.
    #[inline(always)]
    pub const fn new(size: Size, theme: Theme<C>) -> Result<Self, SizeError> {
        match Layout::new(size) {
            Err(error) => Err(error),
            Ok(layout) => Ok(Self {
                theme,
                picture: Picture {
                    layout,
                    words: None,
                    is_painted: false,
                    squares: [Square::EMPTY; Cell::COUNT],
                    letters: [Letter::BLANK; MOST_LETTERS],
                },
            }),
        }
    }

    /// This view, in other `words`. It links fonts with the letters of Latin-1.
    #[must_use]
    pub const fn with_words(mut self, words: Words) -> Self {
        self.picture.words = Some(words);
        self.picture.layout.font = self.picture.layout.font.with_accents();
        self
    }

    /// Makes the next draw paint every pixel, as it must after you have drawn on the screen.
    pub const fn forget(&mut self) {
        self.picture.is_painted = false;
    }

    /// Paints what has changed since the last draw, or every pixel the first time. Tells whether
    /// it painted any, so that a buffered screen needs a flush.
    ///
    /// # Errors
    /// The display's first. The next draw then paints every pixel.
    pub fn draw<H: Help, const HISTORY: usize, D: DrawTarget<Color = C>>(
        &mut self,
        app: &App<H, HISTORY>,
        display: &mut D,
    ) -> Result<bool, D::Error> {
        self.draw_feeding(app, display, || {})
    }

    /// [`draw`](Self::draw), for a strict watchdog: it calls `feed` before each cell and letter
    /// that it paints, and after each line of text.
    ///
    /// # Errors
    /// As for `draw`.
    pub fn draw_feeding<H: Help, const HISTORY: usize, D: DrawTarget<Color = C>>(
        &mut self,
        app: &App<H, HISTORY>,
        display: &mut D,
        mut feed: impl FnMut(),
    ) -> Result<bool, D::Error> {
        let Self { theme, picture } = self;
        let (origin, mut outcome) = (display.bounding_box().top_left, Ok(false));
        let mut scene = Scene::new();
        app.show(&mut scene);
        let words = picture.words.unwrap_or(App::<H, HISTORY>::ENGLISH);
        picture.draw(&scene, words, theme.stand_ins(), &mut |fill| {
            feed();
            if let (Some((mut area, inks)), Ok(_)) = (fill, &outcome) {
                area.top_left += origin;
                let colours = inks.map(|ink| theme.colour(ink));
                outcome = display.fill_contiguous(&area, colours).map(|()| true);
            }
        });
        picture.is_painted = outcome.is_ok();
        outcome
    }
}

impl Picture {
    fn draw(&mut self, scene: &Scene, words: Words, stand_ins: StandIns, fill: Fill) {
        let mut canvas = Canvas {
            layout: &self.layout,
            stand_ins,
            is_painted: self.is_painted,
            fill,
        };
        canvas.feed();
        if !self.is_painted {
            canvas.paint_margins();
        }
        grid::draw(&mut canvas, &scene.squares, &mut self.squares);
        let flow = Flow::new(&mut canvas, &mut self.letters);
        panel::draw(flow, &scene.panel, words);
    }
}

impl<C> fmt::Debug for View<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("View { .. }")
    }
}

#[cfg(feature = "defmt")]
impl<C> defmt::Format for View<C> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "View {{ .. }}");
    }
}

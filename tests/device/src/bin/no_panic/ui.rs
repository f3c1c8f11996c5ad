//! The game on a screen, of a size that the optimiser cannot see.

use core::hint::black_box;

use embedded_graphics::pixelcolor::{Gray8, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pocketgrid::sudoku::{Cell, Grid};
use pocketgrid::ui::{App, Help, Ink, Key, Phrase, PlainHints, SAVE_SIZE, Theme, View, WithTutor};
use pocketgrid_device::{any, keep, show};

struct Screen;

impl Dimensions for Screen {
    fn bounding_box(&self) -> Rectangle {
        any()
    }
}

impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), ()> {
        pixels.into_iter().for_each(keep);
        black_box(Ok(()))
    }
}

pub fn run() {
    let theme = Theme::COLOUR.with(black_box(Ink::Paper), any());
    keep(theme.map(Gray8::from).colour(black_box(Ink::Paper)));
    match View::new(any(), black_box(theme)) {
        Ok(view) => {
            let mut view = black_box(view.with_words(black_box(Phrase::english)));
            play(black_box(&mut App::<PlainHints, 64>::new()), &mut view);
            play(black_box(&mut App::<WithTutor>::new()), &mut view);
        }
        Err(error) => show(error),
    }
}

fn play<H: Help, const HISTORY: usize>(app: &mut App<H, HISTORY>, view: &mut View<Rgb565>) {
    app.start(any(), any());
    app.set_today(any());
    app.offer(&any::<Grid>());
    black_box(&mut *app).press(black_box(Key::A));
    app.tick(any());
    app.pause();
    app.save_failed();
    keep(black_box(&mut *app).step(any()));
    keep((app.take_save_due(), app.game(), app.seconds()));
    keep(app.save(&mut [0; SAVE_SIZE]));

    view.forget();
    keep(black_box(&mut *view).draw(app, &mut Screen));
    keep(view.draw_feeding(app, &mut Screen, || keep(())));

    let (scene, phrase) = (black_box(app.scene()), black_box(Phrase::Blank));
    show(scene.panel.facts.fill(phrase, Phrase::english));
    keep(phrase.english());
    if let Some(cell) = Cell::from_index(any()) {
        let square = scene.square(cell);
        keep((square.role(), square.is_cursor(), square.is_wrong()));
        square.digits().for_each(keep);
    }
}

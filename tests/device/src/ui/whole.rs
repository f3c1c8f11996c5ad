//! The whole game on a 128×64 screen, with no driver and no flash store.

mod screen;

use core::hint::black_box;
use core::marker::PhantomData;

use embedded_graphics::prelude::*;
use pocketgrid::ui::{App, Help, Key, SAVE_SIZE, Theme, View};
use pocketgrid_device::{any, keep};

pub fn play<H: Help>(app: &mut App<H, 64>) {
    let mut display = screen::Screen::<_, 128, 64>(PhantomData);
    let Ok(mut view) = View::new(display.bounding_box().size, Theme::ONE_BIT) else {
        return;
    };
    app.start(any(), any());
    app.set_today(any());
    loop {
        if let Some(key) = black_box(Some(Key::A)) {
            app.press(key);
        }
        app.tick(any());
        keep(app.step(20));
        keep(view.draw(app, &mut display));
        if app.take_save_due() {
            keep(app.save(&mut [0; SAVE_SIZE]));
        }
    }
}

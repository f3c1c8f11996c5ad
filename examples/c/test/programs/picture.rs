//! Prints the game's picture as Rust draws it, all at once, after keys that come a second apart.
//!
//! `picture WIDTH HEIGHT one-bit|colour KEYS`, where a key is one of `UDLRAB`.

use std::convert::Infallible;
use std::env;

use embedded_graphics::prelude::*;
use pocketgrid::ui::{App, Key, Theme, View, WithTutor};

const SEED: u64 = 2026;

struct Rows<C>(Vec<Vec<Option<C>>>);

impl<C> OriginDimensions for Rows<C> {
    fn size(&self) -> Size {
        Size::new(self.0[0].len() as u32, self.0.len() as u32)
    }
}

impl<C: PixelColor> DrawTarget for Rows<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in pixels {
            self.0[y as usize][x as usize] = Some(colour);
        }
        Ok(())
    }
}

fn print<C: PixelColor>(
    app: &App<WithTutor>,
    (width, height): (usize, usize),
    theme: Theme<C>,
    text: fn(C) -> String,
) {
    let mut rows = Rows(vec![vec![None; width]; height]);
    let Ok(_) = View::new(rows.size(), theme).unwrap().draw(app, &mut rows);
    for row in rows.0 {
        println!(
            "{}",
            row.into_iter().flatten().map(text).collect::<String>()
        );
    }
}

fn main() {
    let [_, width, height, pixels, script] = &env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: picture WIDTH HEIGHT one-bit|colour KEYS");
    };
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::A, Key::B];
    let mut app = App::<WithTutor>::new();
    app.start(&[], SEED);
    app.tick(0);
    while app.step(u32::MAX) {}
    for (letter, second) in script.chars().zip(1..) {
        app.press(keys["UDLRAB".find(letter).unwrap()]);
        app.tick(second);
        while app.step(u32::MAX) {}
    }
    let size = (width.parse().unwrap(), height.parse().unwrap());
    match pixels.as_str() {
        "one-bit" => print(&app, size, Theme::ONE_BIT, |ink| {
            if ink.is_on() { "#" } else { "." }.into()
        }),
        _ => print(&app, size, Theme::COLOUR, |colour| {
            format!("{:04x}", colour.into_storage())
        }),
    }
}

//! Screens, compared with the pictures in `pictures` and the one in the manual.
//!
//! `REDRAW=1 cargo test --test ui` replaces the pictures. Look at them before you keep them.

use std::fs::{self, File};
use std::io::Cursor;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use pocketgrid::sudoku::Digit;
use pocketgrid::ui::{App, Phrase, Theme, WithTutor};

use crate::DIABOLICAL;
use crate::hints::up_to;
use crate::player::{Player, cell};
use crate::screen::Screen;

const GAP: u32 = 4;

/// The apps' screens in rows of `columns`, with each pixel `scale` times as large.
#[track_caller]
fn assert_shows(
    path: &str,
    apps: &[App<WithTutor>],
    size: Size,
    theme: Theme<Rgb888>,
    columns: u32,
    scale: u32,
) {
    let screens = Vec::from_iter(apps.iter().map(|app| Screen::of(app, size, theme)));
    let pitch = size + Size::new_equal(GAP);
    let (width, height) = (
        (pitch.width * columns - GAP) * scale,
        (pitch.height * (apps.len() as u32 / columns) - GAP) * scale,
    );
    let mut drawn = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x / scale, y / scale))) {
        let screen = &screens[(y / pitch.height * columns + x / pitch.width) as usize];
        let (x, y) = (x % pitch.width, y % pitch.height);
        let colour = match x < size.width && y < size.height {
            true => screen.pixels[(y * size.width + x) as usize].unwrap(),
            false => Rgb888::new(128, 128, 128),
        };
        drawn.extend([colour.r(), colour.g(), colour.b()]);
    }

    if std::env::var_os("REDRAW").is_some() {
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&drawn)
            .unwrap();
    }
    let mut stored = vec![0; drawn.len()];
    let decoder = png::Decoder::new(Cursor::new(fs::read(path).unwrap()));
    decoder
        .read_info()
        .unwrap()
        .next_frame(&mut stored)
        .unwrap();
    assert!(drawn == stored, "the screens differ from {path}");
}

/// Well into a game, with marks.
fn in_play() -> App<WithTutor> {
    let mut app = up_to(DIABOLICAL, "Pointing");
    app.keys("b").go_to(cell(5, 6)).tick(754);
    app
}

fn tour() -> [App<WithTutor>; 9] {
    let after = |app: &App<WithTutor>, keys| app.clone().keys(keys).clone();
    let (play, chain) = (in_play(), up_to(DIABOLICAL, "Forcing chain"));
    let mut clash = play.clone();
    clash.go_to(cell(4, 4)).key_in(Digit::Five);
    [
        after(&clash, "r a ur"),
        after(&play, "b d"),
        after(&play, "b rdda ula l"),
        after(&play, "b a"),
        after(&play, "b aaa"),
        after(&chain, "a"),
        after(&chain, "a rrrr"),
        play.clone().pick(&[Phrase::NewGame, Phrase::Easy]).clone(),
        play.clone()
            .pick(&[Phrase::NewGame, Phrase::Practice])
            .clone(),
    ]
}

#[test]
fn four_screens_look_as_they_did() {
    let colour = Theme::COLOUR.map(Rgb888::from);
    let one_bit = Theme::ONE_BIT.map(|ink| {
        if ink.is_on() {
            Rgb888::BLACK
        } else {
            Rgb888::WHITE
        }
    });
    let apps = tour();
    for (width, height, theme) in [
        (128, 64, one_bit),
        (296, 128, one_bit),
        (240, 135, colour),
        (240, 240, colour),
    ] {
        let path = format!("tests/ui/pictures/{width}x{height}.png");
        assert_shows(&path, &apps, Size::new(width, height), theme, 3, 1);
    }
}

#[test]
fn the_manual_shows_the_game_as_it_is() {
    let givens =
        "8...6...1.1.8......621..34......1.34.9.....1.48.2......56..842......4.8.3...7...5";
    let mut hint = up_to(givens, "Skyscraper");
    hint.keys("aa");
    assert_shows(
        "docs/game.png",
        &[in_play(), hint],
        Size::new_equal(240),
        Theme::COLOUR.map(Rgb888::from),
        2,
        2,
    );
}

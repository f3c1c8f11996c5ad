//! Screens, compared with the pictures in `tests/pictures` and the one in the manual.
//!
//! `REDRAW=1 cargo test` replaces the pictures. Look at them before you keep them.

use std::fs::{self, File};
use std::io::Cursor;

use embedded_graphics::image::GetPixel;
use embedded_graphics::prelude::Point;
use handheld::SIDE;

use crate::board::Bench;
use crate::{DIABOLICAL, bench, session, up_to};

const SCALE: usize = 3;
const BORDER: usize = 4;
const WIDTH: usize = (SIDE + 2 * BORDER) * SCALE;

/// Black on white, enlarged, and with some paper round it.
fn enlarge(bench: &Bench) -> Vec<u8> {
    let on_screen = |at: usize| (at / SCALE) as i32 - BORDER as i32;
    let grey = |index: usize| {
        let point = Point::new(on_screen(index % WIDTH), on_screen(index / WIDTH));
        let is_ink = bench
            .screen
            .pixel(point)
            .is_some_and(|colour| colour.is_on());
        if is_ink { 0 } else { 0xff }
    };
    (0..WIDTH * WIDTH).map(grey).collect()
}

#[track_caller]
fn assert_shows(bench: &Bench, name: &str) {
    assert_equals_file(bench, &format!("tests/pictures/{name}.png"));
}

#[track_caller]
fn assert_equals_file(bench: &Bench, path: &str) {
    let drawn = enlarge(bench);
    if std::env::var_os("REDRAW").is_some() {
        let encoder = png::Encoder::new(File::create(path).unwrap(), WIDTH as u32, WIDTH as u32);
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
    assert!(drawn == stored, "the screen differs from {path}");
}

#[test]
fn play_shows_givens_entries_marks_peers_and_clashes() {
    let mut bench = bench(&session(DIABOLICAL));
    let moves = "B v A  A >>> A  ^^^^ <<< A >> A  >> A >>>>> A  vvv > .....";
    assert_shows(bench.play(moves), "play");
    assert_shows(bench.play("^^ A v >> A"), "keypad");
    assert_shows(bench.play("B v"), "menu");
}

#[test]
fn a_pattern_shows_its_units_and_what_follows() {
    assert_shows(&up_to(DIABOLICAL, "Hidden single"), "single");
    assert_shows(&up_to(DIABOLICAL, "Skyscraper"), "skyscraper");
    assert_shows(&up_to(DIABOLICAL, "XY-wing"), "wing");
}

#[test]
fn a_chain_shows_whole_and_link_by_link() {
    let givens =
        ".584...71..9.5.........6.4.37..9.....46...32.....7..59.9.8.........4.7..12...589.";
    let mut bench = up_to(givens, "Forcing chain");
    assert_equals_file(&bench, "../../docs/handheld.png");
    assert_shows(bench.play("B A >>>>"), "link");
}

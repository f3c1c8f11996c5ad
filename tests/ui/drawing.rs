//! What a view writes, and how much. `Screen` itself refuses a pixel that is outside or repeated.

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use pocketgrid::ui::{App, Ink, Phrase, PlainHints, SizeError, Theme, View, WithTutor};

use crate::player::{KEYS, Player};
use crate::screen::{Broken, Screen};
use crate::{DIABOLICAL, EASY};

const SQUARE: Size = Size::new_equal(240);

/// Also checks that every press changes the picture.
fn changes_equal_the_whole<C: PixelColor>(size: Size, theme: Theme<C>, turns: usize) {
    let mut random = fastrand::Rng::with_seed((size.width * size.height).into());
    let (mut app, mut now) = (App::<WithTutor>::new(), 0);
    app.start(&[], 5);
    app.set_today(20_000);
    let (mut view, mut screen) = (View::new(size, theme).unwrap(), Screen::new(size));
    assert_eq!(screen.update(&mut view, &app), screen.pixels.len());
    for turn in 0..turns {
        let (before, scene) = (screen.pixels.clone(), app.scene());
        let key = app.fidget(&mut random, &mut now);
        screen.update(&mut view, &app);
        assert!(
            key.is_none() || screen.pixels != before,
            "{size}: {key:?} does nothing to {:?}",
            scene.panel
        );
        assert_eq!(screen.update(&mut view, &app), 0);
        // A stale pixel stays stale, so there is no need to look after every turn.
        if turn % 8 == 0 {
            assert!(
                screen.pixels == Screen::of(&app, size, theme).pixels,
                "{size}, turn {turn}"
            );
        }
    }
}

#[test]
fn drawing_the_changes_equals_drawing_it_all_in_one_bit() {
    for (width, height, turns) in [
        (128, 64, 4000),
        (64, 128, 500),
        (296, 128, 500),
        (200, 200, 500),
        (128, 160, 300),
    ] {
        changes_equal_the_whole(Size::new(width, height), Theme::ONE_BIT, turns);
    }
}

#[test]
fn drawing_the_changes_equals_drawing_it_all_in_colour() {
    for (width, height, turns) in [
        (240, 240, 800),
        (240, 135, 500),
        (240, 320, 200),
        (160, 80, 300),
        (801, 481, 30),
    ] {
        changes_equal_the_whole(Size::new(width, height), Theme::COLOUR, turns);
    }
}

#[test]
fn the_first_draw_paints_each_pixel_once_at_any_size() {
    let mut app = App::<PlainHints>::playing(EASY);
    let mut random = fastrand::Rng::with_seed(1);
    let least = (0..8).flat_map(|more| [(128 + more, 64), (128, 64 + more), (128 + more, 127)]);
    let others = (0..60).map(|_| (random.u32(128..400), random.u32(64..330)));
    for (long, short) in least.chain(others).chain([(8192, 64), (1001, 961)]) {
        for size in [Size::new(long, short), Size::new(short, long)] {
            let screen = Screen::of(app.keys("b"), size, Theme::ONE_BIT);
            assert!(screen.pixels.iter().all(Option::is_some), "{size}");
        }
    }
}

#[test]
fn a_screen_of_a_size_that_cannot_be_used_is_refused() {
    let error = |width, height| View::new(Size::new(width, height), Theme::ONE_BIT).unwrap_err();
    for (width, height) in [
        (0, 0),
        (127, 64),
        (128, 63),
        (63, 4000),
        (127, 127),
        (84, 48),
    ] {
        assert!(matches!(error(width, height), SizeError::TooSmall { .. }));
    }
    assert_eq!(
        error(128, 32).to_string(),
        "the screen is 128x32, but the game needs 128x64 or 64x128"
    );
    assert_eq!(
        error(64, 8193).to_string(),
        "the screen has a side of 8193: the limit is 8192"
    );
}

#[test]
fn a_cursor_move_and_a_second_write_little() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut marked = App::<PlainHints>::playing(DIABOLICAL);
    marked.pick(&[Phrase::FillMarks]);
    // The most cells change when every cell has a digit, whose twins light up.
    let mut full = App::playing(EASY);
    full.solve(1);
    for mut app in [App::resume(&[]), marked, full] {
        let (mut view, mut screen) = (
            View::new(SQUARE, Theme::COLOUR).unwrap(),
            Screen::new(SQUARE),
        );
        let all = screen.update(&mut view, &app);
        let mut moved = 0;
        for second in 1..=200 {
            app.press(KEYS[random.usize(..4)]);
            moved += screen.update(&mut view, &app);
            app.tick(3 * second + 5700);
            assert!((1..=all / 50).contains(&screen.update(&mut view, &app)));
        }
        println!("a move writes {:.1}%", moved as f64 / 2.0 / all as f64);
        assert!(moved / 200 <= all / 5);
    }
}

#[test]
fn after_an_error_or_a_screen_of_the_makers_all_is_painted_again() {
    let mut app = App::<PlainHints>::playing(EASY);
    let (mut view, mut screen) = (
        View::new(SQUARE, Theme::COLOUR).unwrap(),
        Screen::new(SQUARE),
    );
    screen.update(&mut view, &app);
    let mut broken = Screen::new(SQUARE);
    broken.life = 2;
    assert_eq!(view.draw(app.keys("r"), &mut broken), Err(Broken));
    assert_eq!(screen.update(&mut view, &app), 240 * 240);
    view.forget();
    assert_eq!(screen.update(&mut view, &app), 240 * 240);
}

#[test]
fn the_picture_starts_at_the_corner_of_its_target() {
    let app = App::<PlainHints>::playing(EASY);
    let mut screen = Screen::new(SQUARE);
    screen.area.top_left = Point::new(-7, 80);
    screen.update(&mut View::new(SQUARE, Theme::COLOUR).unwrap(), &app);
    assert!(screen.pixels == Screen::of(&app, SQUARE, Theme::COLOUR).pixels);
}

/// By WCAG 2's contrast ratio, which does not depend on telling hues apart.
#[test]
fn every_colour_of_a_digit_or_a_word_stands_out_by_lightness_alone() {
    use Ink::*;
    let luminance = |colour: Rgb565| {
        let colour = Rgb888::from(colour);
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(colour.r()) + 0.7152 * linear(colour.g()) + 0.0722 * linear(colour.b())
    };
    let in_cells = [Given, Entry, Mark, Wrong]
        .map(|ink| [Paper, Peer, SameDigit, Area].map(|ground| (ink, ground)));
    let others = [
        (Paper, Cursor),
        (Text, Panel),
        (Text, Key),
        (Title, Panel),
        (Title, Key),
        (Legend, Panel),
        (ChosenText, Chosen),
    ];
    for &(ink, ground) in in_cells.as_flattened().iter().chain(&others) {
        let [one, other] = [ink, ground].map(|ink| luminance(Theme::COLOUR.colour(ink)) + 0.05);
        assert!(
            one.max(other) / one.min(other) >= 4.5,
            "{ink:?} on {ground:?}"
        );
    }
}

//! The table of words, and how the view sets them.

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use pocketgrid::sudoku::{Grade, Puzzle, Symmetry};
use pocketgrid::ui::{App, Phrase, PlainHints, Theme, View, Words};

use crate::EASY;
use crate::player::Player;
use crate::screen::Screen;

const SMALLEST: Size = Size::new(128, 64);

fn picture(app: &App, size: Size, words: Words) -> Screen<BinaryColor> {
    let mut screen = Screen::new(size);
    screen.update(
        &mut View::new(size, Theme::ONE_BIT).unwrap().with_words(words),
        app,
    );
    screen
}

/// How often `letter` is on the screen, as embedded-graphics itself draws it.
fn count(screen: &Screen<BinaryColor>, letter: char, font: &MonoFont) -> usize {
    let mut model = Screen::new(font.character_size);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    Text::with_baseline(&letter.to_string(), Point::zero(), style, Baseline::Top)
        .draw(&mut model)
        .unwrap();
    let is_ink = |screen: &Screen<BinaryColor>, point: Point| {
        let index = point.y * screen.area.size.width as i32 + point.x;
        screen.area.contains(point) && screen.pixels[index as usize] == Some(BinaryColor::On)
    };
    let is_at = |&at: &Point| {
        model
            .area
            .points()
            .all(|point| is_ink(&model, point) == is_ink(screen, at + point))
    };
    screen.area.points().filter(is_at).count()
}

#[test]
fn long_text_pages_and_is_never_cut() {
    // Each mark is in the text once for each time that it is counted, and nowhere else.
    let words: Words = |phrase| match phrase {
        Phrase::NotSaved => {
            "¥ Die Speicherung ist ¥ leider fehlgeschlagen, ¥ weil der Donaudampfschiff¥fahrtsgesellschafts¥\
             kapitänsmützenspeicher¥ voll ist.\n¥Bitte ¥ versuchen Sie es ¥ später noch einmal, oder \
             fragen Sie jemanden, ¥ der sich damit auskennt, ¥ und danach noch jemanden. ¥"
        }
        _ => phrase.english(),
    };
    let (small, medium) = (&iso_8859_1::FONT_5X7, &iso_8859_1::FONT_6X13);
    for (width, height, font) in [
        (128, 64, small),
        (64, 128, small),
        (128, 128, small),
        (240, 135, medium),
        (240, 240, medium),
    ] {
        let (mut app, size) = (App::<PlainHints>::playing(EASY), Size::new(width, height));
        app.save_failed();
        let mut pages = vec![picture(&app, size, words)];
        while picture(app.keys("d"), size, words).pixels != pages[0].pixels {
            pages.push(picture(&app, size, words));
        }
        assert!(pages.len() > 1);
        assert_eq!(
            pages
                .iter()
                .map(|page| count(page, '¥', font))
                .sum::<usize>(),
            12,
            "{size}"
        );

        app.keys("a").save_failed();
        assert!(picture(app.keys("u"), size, words).pixels == pages[pages.len() - 1].pixels);
    }
}

#[test]
fn the_chosen_item_is_always_whole_on_the_screen() {
    let words: Words = |phrase| match phrase {
        Phrase::Undo | Phrase::Redo => "an item that takes lines",
        Phrase::Pause => "¥ this one takes some too ¥",
        _ => phrase.english(),
    };
    let mut app = App::<PlainHints>::playing(EASY);
    let mut screen = picture(app.keys("b rr"), SMALLEST, words);
    screen
        .pixels
        .iter_mut()
        .flatten()
        .for_each(|colour| *colour = colour.invert());
    assert_eq!(count(&screen, '¥', &iso_8859_1::FONT_5X7), 2);
}

/// Such a game links only some of the English.
#[test]
fn plain_hints_have_all_their_words() {
    for seed in 0..6 {
        let mut app = App::<PlainHints>::playing(
            &Puzzle::generate(seed, Grade::Diabolical, Symmetry::None).to_string(),
        );
        app.pick(&[Phrase::FillMarks]);
        while !app.position().is_won() {
            let game = app.pick(&[Phrase::Hint]).position();
            while app.position() == game {
                if !app.text().contains("single") {
                    assert!(
                        Screen::of(&app, SMALLEST, Theme::ONE_BIT).pixels
                            == picture(&app, SMALLEST, Phrase::english).pixels
                    );
                }
                app.keys("a");
            }
        }
    }
}

#[test]
fn the_clock_shows_any_time() {
    for seconds in (0..700).chain([5999, 6000, 59_999, 60_000, u32::MAX]) {
        let mut app = App::<PlainHints>::playing(EASY);
        app.tick(seconds);
        let clock = app
            .scene()
            .panel
            .facts
            .fill(Phrase::Clock, Phrase::english)
            .to_string();
        assert_eq!(clock, format!("{}:{:02}", seconds / 60, seconds % 60));
    }
}

#[test]
fn every_blank_is_known_and_no_word_is_a_colour() {
    let facts = App::<PlainHints>::playing(EASY).scene().panel.facts;
    let colours = [
        "black", "white", "grey", "red", "blue", "amber", "yellow", "green", "dark", "light",
    ];
    for &phrase in Phrase::ALL {
        assert_eq!(phrase.english().is_empty(), phrase == Phrase::Blank);
        let text = facts
            .fill(phrase, Phrase::english)
            .to_string()
            .to_lowercase();
        assert!(!text.contains(['{', '}']), "{text}");
        assert!(
            !text
                .split([' ', '.', ','])
                .any(|word| colours.contains(&word)),
            "{text}"
        );
    }
    let slip = facts.fill(Phrase::Clock, |_| "{times} {{time}} {cel");
    assert_eq!(slip.to_string(), "{times} {0:00} {cel");
}

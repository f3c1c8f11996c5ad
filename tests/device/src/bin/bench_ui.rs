//! The whole game: its slices, its draws and its RAM.
#![no_std]
#![no_main]

#[path = "../ui/screen.rs"]
mod screen;

use core::marker::PhantomData;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use pocketgrid::sudoku::Grid;
use pocketgrid::ui::Key::*;
use pocketgrid::ui::{App, Help, Key, Phrase, PlainHints, SAVE_SIZE, Theme, View, WithTutor};
use pocketgrid_device::{Row, benchmark, puzzles};
use screen::Screen;

benchmark!(run);

/// The longest save, as the handheld of release 1.1.0 wrote it.
const FULL: &[u8] = include_bytes!("../../../ui/stored-1.bin");

const SEVENTEEN_CLUES: &str =
    ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

const FILL_MARKS: &[Key] = &[B, Right, A];

fn run() {
    play::<PlainHints>(
        [
            "app: any call, plain hints",
            "view: any draw, 128x64, plain hints",
        ],
        "ui_plain",
        6,
    );
    play::<WithTutor>(
        ["app: any call, tutor", "view: any draw, 128x64, tutor"],
        "ui_tutor",
        8,
    );
    longest_save();
    in_colour();
}

/// A game whose every call is measured.
struct Game<H: Help> {
    app: App<H, 64>,
    view: View<BinaryColor>,
    calls: Row,
    draws: Row,
}

impl<H: Help> Game<H> {
    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.calls.measure(|| self.app.press(key));
            self.settle();
        }
    }

    fn settle(&mut self) {
        // Painting the stack takes longer than most slices, so long work is measured in part.
        let mut slices = 0..150;
        while slices.next().is_some() && self.calls.measure(|| self.app.step(1)) {}
        self.calls.measure(|| self.app.tick(1));
        assert!(!self.app.step(u32::MAX));
        let mut screen = Screen::<_, 128, 64>(PhantomData);
        self.draws
            .measure(|| self.view.draw(&self.app, &mut screen))
            .unwrap();
        if self.app.take_save_due() {
            let buffer = &mut [0; SAVE_SIZE];
            assert!(self.calls.measure(|| self.app.save(buffer).len()) > 200);
        }
    }

    fn offer(&mut self, givens: &Grid) {
        self.calls.measure(|| self.app.start(&[], 1));
        self.calls.measure(|| self.app.offer(givens));
        self.settle();
    }
}

/// Wins a hard game by hints, and then presses keys at random. The RAM is app, view and stack.
fn play<H: Help>([calls, draws]: [&'static str; 2], image: &'static str, kibibytes: usize) {
    let state = size_of::<(App<H, 64>, View<BinaryColor>)>();
    let mut game = Game::<H> {
        app: App::new(),
        view: View::new(Size::new(128, 64), Theme::ONE_BIT).unwrap(),
        calls: Row::new(calls, image, state),
        draws: Row::new(draws, image, state),
    };
    game.offer(&puzzles::slow_to_grade());
    game.press(FILL_MARKS);
    while !game.app.game().unwrap().is_won() {
        game.press(&[B, A]);
        while game.app.scene().panel.keys[0] == Phrase::KeyMore {
            game.press(&[A, Left]);
        }
        game.press(&[A]);
    }
    // The most blanks make the longest move, and it pushes a digit out of the history.
    game.offer(&SEVENTEEN_CLUES.parse().unwrap());
    game.press(&[Right, A, A, A, A]);
    game.press(FILL_MARKS);
    game.press(&[B, Down, A, Down, A, B]);
    game.app.set_today(20_000);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        game.press(&[[Up, Down, Left, Right, A, A, B][random.usize(..7)]]);
    }
    for row in [game.calls.within_slice_limit(), &game.draws] {
        row.within_ram(2048, kibibytes * 1024).report();
    }
}

fn longest_save() {
    let mut row = Row::new(
        "app: start or save, 256 cells of history",
        "",
        size_of::<App>(),
    );
    let (mut app, buffer) = (App::<PlainHints>::new(), &mut [0; SAVE_SIZE]);
    row.measure(|| app.start(FULL, 0));
    assert_eq!(row.measure(|| app.save(buffer).len()), SAVE_SIZE);
    row.measure(|| app.start(buffer, 0));
    assert_eq!(app.seconds(), 10);
    row.within_slice_limit().report();
}

/// With every mark showing.
fn in_colour() {
    let mut view = View::new(Size::new_equal(240), Theme::COLOUR).unwrap();
    let names = [
        "view: every pixel, 240x240",
        "view: a cursor move, 240x240",
        "view: a second, 240x240",
        "view: no change, 240x240",
    ];
    let [mut whole, mut moved, mut second, mut same] =
        names.map(|name| Row::new(name, "", size_of_val(&view)));
    let (mut app, mut screen) = (App::<PlainHints>::new(), Screen::<_, 240, 240>(PhantomData));
    app.start(&[], 1);
    app.offer(&puzzles::hard().next().unwrap());
    app.step(u32::MAX);
    FILL_MARKS.iter().for_each(|&key| app.press(key));
    for now in 1..=40 {
        if now % 10 == 1 {
            view.forget();
            assert_eq!(whole.measure(|| view.draw(&app, &mut screen)), Ok(true));
        }
        app.press([Right, Right, Down][now as usize % 3]);
        assert_eq!(moved.measure(|| view.draw(&app, &mut screen)), Ok(true));
        app.tick(now);
        assert_eq!(second.measure(|| view.draw(&app, &mut screen)), Ok(true));
        assert_eq!(same.measure(|| view.draw(&app, &mut screen)), Ok(false));
    }
    [whole, moved, second, same].iter().for_each(Row::report);
}

//! A player who sees only the scene.

use pocketgrid::sudoku::{Cell, Digit, Game};
use pocketgrid::ui::{App, Body, Help, Key, Keypad, Phrase, SAVE_SIZE};

pub(crate) const KEYS: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::A, Key::B];

pub(crate) trait Player: Sized {
    /// Switched on with these bytes, and idle.
    fn resume(stored: &[u8]) -> Self;
    /// Playing this puzzle, as if it had been typed in.
    fn playing(givens: &str) -> Self;
    /// Presses the keys `udlrab`, and waits for the work of each.
    fn keys(&mut self, keys: &str) -> &mut Self;
    /// Chooses each item in turn, from the menu that is open or else the main one.
    fn pick(&mut self, items: &[Phrase]) -> &mut Self;
    fn go_to(&mut self, cell: Cell) -> &mut Self;
    /// Presses `digit` on the keypad by the shortest way, and counts the presses.
    fn key_in(&mut self, digit: Digit) -> usize;
    /// Enters the solution in all blank cells but the last `spared`.
    fn solve(&mut self, spared: usize) -> &mut Self;
    /// Reads a hint to its last stage.
    fn read_hint(&mut self) -> &mut Self;
    /// One random key, often A, or a second, or some work.
    fn fidget(&mut self, random: &mut fastrand::Rng, now: &mut u32) -> Option<Key>;

    fn position(&self) -> Game;
    fn keypad(&self) -> Keypad;
    /// The sentences on the panel.
    fn says(&self) -> Vec<Phrase>;
    /// The title and the sentences, in English.
    fn text(&self) -> String;
    fn stored(&self) -> Vec<u8>;
}

impl<H: Help> Player for App<H> {
    fn resume(stored: &[u8]) -> Self {
        let mut app = Self::new();
        app.start(stored, 1);
        assert!(!app.step(u32::MAX));
        app
    }

    fn playing(givens: &str) -> Self {
        let mut app = Self::new();
        app.start(&[], 1);
        app.offer(&givens.parse().unwrap());
        assert!(!app.step(u32::MAX));
        app
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().filter(|&key| key != ' ') {
            self.press(KEYS["udlrab".find(key).unwrap()]);
            self.step(u32::MAX);
        }
        self
    }

    fn pick(&mut self, items: &[Phrase]) -> &mut Self {
        for item in items {
            for _ in 0..2 {
                if !matches!(self.scene().panel.body, Body::Menu { .. }) {
                    self.keys("b");
                }
            }
            let Body::Menu { items, chosen } = self.scene().panel.body else {
                panic!("no menu opens: {}", self.text());
            };
            let index = items.iter().position(|offered| offered == item);
            let index = index.unwrap_or_else(|| panic!("{item:?} is not in {items:?}"));
            self.keys(&"d".repeat((index + items.len() - chosen) % items.len()))
                .keys("a");
        }
        self
    }

    fn go_to(&mut self, cell: Cell) -> &mut Self {
        let scene = self.scene();
        let cursor = Cell::all()
            .find(|&cell| scene.square(cell).is_cursor())
            .unwrap();
        let ahead = |to: u8, from: u8| usize::from(to + 9 - from) % 9;
        self.keys(&"d".repeat(ahead(cell.row(), cursor.row())))
            .keys(&"r".repeat(ahead(cell.column(), cursor.column())))
    }

    fn key_in(&mut self, digit: Digit) -> usize {
        let mut presses = 0;
        loop {
            let goal = ((digit.get() - 1) / 3, (digit.get() - 1) % 3);
            let chosen = self.keypad().chosen;
            self.keys(match chosen {
                Some((row, _)) if row > goal.0 => "u",
                Some((row, _)) if row < goal.0 => "d",
                Some((_, column)) if column > goal.1 => "l",
                Some((_, column)) if column < goal.1 => "r",
                _ => "a",
            });
            presses += 1;
            if chosen == Some(goal) {
                return presses;
            }
        }
    }

    fn solve(&mut self, spared: usize) -> &mut Self {
        let game = self.position();
        let blanks = Vec::from_iter(Cell::all().filter(|&cell| game.grid().get(cell).is_none()));
        for &cell in &blanks[..blanks.len() - spared] {
            self.go_to(cell)
                .key_in(game.puzzle().solution().get(cell).unwrap());
        }
        self
    }

    fn read_hint(&mut self) -> &mut Self {
        self.pick(&[Phrase::Hint]);
        while self.scene().panel.keys[0] == Phrase::KeyMore {
            self.keys("a");
        }
        self
    }

    fn fidget(&mut self, random: &mut fastrand::Rng, now: &mut u32) -> Option<Key> {
        match random.usize(..11) {
            0 => {
                *now += random.u32(1..100);
                self.tick(*now);
            }
            1 => _ = self.step(random.u32(..50)),
            2 => _ = self.step(20_000),
            choice => {
                let key = *KEYS.get(choice - 3).unwrap_or(&Key::A);
                self.press(key);
                return Some(key);
            }
        }
        None
    }

    fn position(&self) -> Game {
        *self.game().unwrap()
    }

    fn keypad(&self) -> Keypad {
        match self.scene().panel.body {
            Body::Keypad(keypad) => keypad,
            body => panic!("no keypad, but {body:?}"),
        }
    }

    fn says(&self) -> Vec<Phrase> {
        match self.scene().panel.body {
            Body::Text(sentences) => sentences
                .into_iter()
                .filter(|&said| said != Phrase::Blank)
                .collect(),
            _ => Vec::new(),
        }
    }

    fn text(&self) -> String {
        let panel = self.scene().panel;
        let fill = |phrase| panel.facts.fill(phrase, Phrase::english).to_string();
        let sentences = Vec::from_iter(self.says().into_iter().map(fill)).join(" ");
        format!("{}: {sentences}", fill(panel.title)).replace('\u{a0}', " ")
    }

    fn stored(&self) -> Vec<u8> {
        self.save(&mut [0; SAVE_SIZE]).to_vec()
    }
}

/// Counting from 1, as players do.
pub(crate) fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

//! What each key does.

use super::menus::Menu;
use super::moves::Move;
use super::work::Work;
use super::{App, Help, Screen};
use crate::sudoku::values::bits::by_three;
use crate::sudoku::{Cell, Digit};
use crate::ui::divide::divide;
use crate::ui::scene::Phrase;

pub(super) const MIDDLE: Cell = Cell::at(40);

/// The keypad has three rows of four keys, which are numbered row by row.
pub(super) const KEYPAD_COLUMNS: u8 = 4;

/// One of the game's six keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs, reason = "the arrows' names say it all")]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// Chooses.
    A,
    /// Goes back, or opens the menu.
    B,
}

impl Key {
    /// Where an arrow leads from `index`, in a table that is numbered row by row and wraps round.
    fn moved(self, index: u8, rows: u8, columns: u8) -> u8 {
        let column = divide(index.into(), columns.into()).1 as u8;
        match self {
            Self::Up | Self::Down => self.turned(index, columns, rows * columns),
            _ => index - column + self.turned(column, 1, columns),
        }
    }

    /// The same in a ring of `count`, by a `stride` that is no longer.
    pub(super) fn turned(self, index: u8, stride: u8, count: u8) -> u8 {
        let next = match self {
            Self::Up | Self::Left => index + (count - stride),
            _ => index + stride,
        };
        next.checked_sub(count).unwrap_or(next)
    }
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// Acts on one press of `key`. Every press changes the picture.
    pub fn press(&mut self, key: Key) {
        // So that a board with no source of chance still gets new puzzles.
        self.seed = self.seed.wrapping_add(1);
        self.turns = match (self.act(key), key) {
            (true, _) => 0,
            (false, Key::Up | Key::Left) => self.turns.wrapping_sub(1),
            (false, _) => self.turns.wrapping_add(1),
        };
    }

    /// `false` if the key has no use here.
    fn act(&mut self, key: Key) -> bool {
        let is_arrow = !matches!(key, Key::A | Key::B);
        if self.has_message() {
            if !is_arrow {
                self.say(Phrase::Blank);
            }
            return !is_arrow;
        }
        match self.screen {
            Screen::Grid if !self.is_won() => return self.on_grid(key),
            Screen::Keypad => self.on_keypad(key),
            Screen::Menu(menu) => self.in_menu(menu, key),
            Screen::Hint(_) | Screen::Mistake(..) | Screen::Reveal => return self.in_hint(key),
            Screen::Busy(work) if key == Key::B && self.can_cancel(work) => self.show_grid(),
            Screen::Busy(_) => return false,
            _ if is_arrow => return false,
            Screen::Grid => self.open_menu(Menu::New),
            Screen::Paused => self.show_grid(),
        }
        true
    }

    pub(super) fn can_cancel(&self, work: Work) -> bool {
        !matches!(work, Work::Rewinding | Work::Returning)
            && (self.game.is_some() || self.is_typing)
    }

    /// The digit that A enters, in digit-first play.
    pub(super) fn held(&self) -> Option<Digit> {
        self.record.held.filter(|_| !self.is_typing)
    }

    fn on_grid(&mut self, key: Key) -> bool {
        let is_given =
            !self.is_typing && self.game().is_some_and(|game| game.is_given(self.cursor));
        match (key, self.held()) {
            (Key::A, _) if is_given => return false,
            (Key::A, Some(digit)) => self.enter(digit),
            (Key::A, None) => self.open_keypad(Digit::Five),
            (Key::B, Some(digit)) => self.open_keypad(digit),
            (Key::B, None) if self.is_typing => self.open_menu(Menu::Typing),
            (Key::B, None) => self.open_menu(Menu::Main),
            _ => self.cursor = Cell::at(key.moved(self.cursor.index() as u8, 9, 9).into()),
        }
        true
    }

    /// From the 5, a digit is 1⅓ arrows away on average.
    pub(super) fn open_keypad(&mut self, digit: Digit) {
        let index = digit.get() - 1;
        (self.screen, self.chosen) = (Screen::Keypad, index + by_three(index).0);
    }

    pub(super) fn tools(&self) -> [Phrase; 3] {
        match (self.is_typing, self.is_marking) {
            (true, _) => [Phrase::Erase, Phrase::Done, Phrase::Leave],
            (false, false) => [Phrase::Erase, Phrase::Mark, Phrase::Undo],
            (false, true) => [Phrase::Erase, Phrase::Digit, Phrase::Undo],
        }
    }

    fn on_keypad(&mut self, key: Key) {
        let (row, column) = (self.chosen / KEYPAD_COLUMNS, self.chosen % KEYPAD_COLUMNS);
        let digit = Digit::new(3 * row + column + 1).filter(|_| column < 3);
        match (key, digit, self.held()) {
            (Key::A, None, _) => self.choose(self.tools()[usize::from(row).min(2)]),
            (Key::A, Some(digit), None) => self.enter(digit),
            (Key::A, Some(_), Some(_)) => (self.record.held, self.screen) = (digit, Screen::Grid),
            (Key::B, _, None) => self.screen = Screen::Grid,
            (Key::B, _, Some(_)) => self.open_menu(Menu::Main),
            _ => self.chosen = key.moved(self.chosen, 3, KEYPAD_COLUMNS),
        }
    }

    /// After a mark the keypad stays open, for the next.
    fn enter(&mut self, digit: Digit) {
        if self.is_marking {
            return self.play(Move::Mark(digit));
        }
        self.screen = Screen::Grid;
        self.play(Move::Digit(digit));
    }
}

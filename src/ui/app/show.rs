//! The app's state as a scene.

use super::hint::Stage;
use super::keys::KEYPAD_COLUMNS;
use super::menus::GRADES;
use super::record::Source;
use super::{App, Help, Screen};
use crate::sudoku::{Candidates, Cell, Digit, DigitSet, Game, Grid};
use crate::ui::scene::{Body, CellRole, DigitRole, Keypad, Phrase, Scene};

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// Fills in an empty `scene`, which is too large to copy about.
    #[inline(never)]
    pub(in crate::ui) fn show(&self, scene: &mut Scene) {
        use Phrase::*;
        let game = self.game().filter(|_| !self.is_typing);
        let mut keypad = Keypad {
            status: Blank,
            tools: self.tools(),
            chosen: None,
            held: self.held(),
            marks: DigitSet::EMPTY,
            finished: DigitSet::EMPTY,
        };
        if self.screen != Screen::Paused && (game.is_some() || self.is_typing) {
            self.show_cells(game, scene, &mut keypad);
        }

        let panel = &mut scene.panel;
        let [clock, best @ ..] = &mut panel.facts.seconds;
        (*clock, *best) = (self.record.seconds, self.record.best.map(u32::from));
        panel.turns = self.turns;
        let text = |first, second| Body::Text([first, second, Blank]);
        (panel.title, panel.body, panel.keys) = match self.screen {
            _ if self.has_message() => (Blank, Body::Text(self.message), [KeyOk, Blank]),
            Screen::Paused => (Paused, text(Clock, Blank), [KeyOk, Blank]),
            Screen::Busy(work) => {
                let cancel = if self.can_cancel(work) {
                    KeyBack
                } else {
                    Blank
                };
                (Blank, text(Working, Blank), [Blank, cancel])
            }
            Screen::Menu(menu) => {
                let ((title, items), chosen) = (self.menu(menu), self.chosen.into());
                (title, Body::Menu { items, chosen }, [KeyPick, KeyBack])
            }
            Screen::Hint(stage) => {
                return game.map_or((), |game| self.show_hint(game, stage, scene));
            }
            _ if self.is_won() => {
                let best = if self.record.is_best() {
                    NewBest
                } else {
                    Blank
                };
                (Won, text(WonIn, best), [KeyNew, Blank])
            }
            Screen::Grid | Screen::Keypad => {
                let (title, keys) = self.label_keypad(&mut keypad);
                (title, Body::Keypad(keypad), keys)
            }
        };
    }

    /// Gives the title, and what A and B do.
    fn label_keypad(&self, keypad: &mut Keypad) -> (Phrase, [Phrase; 2]) {
        use Phrase::*;
        let label = self.record.label;
        let title = match label.source {
            _ if self.is_typing => TypeIn,
            // The only key of no use here is A on a given.
            _ if self.turns & 1 != 0 => Given,
            Source::Practice => Practice,
            Source::NoGame | Source::Unknown => Sudoku,
            _ => GRADES[label.grade as usize],
        };
        keypad.status = match label.source {
            _ if self.is_typing => Blank,
            Source::Daily => DailyClock,
            _ => Clock,
        };
        let is_keypad = self.screen == Screen::Keypad;
        keypad.chosen =
            is_keypad.then_some((self.chosen / KEYPAD_COLUMNS, self.chosen % KEYPAD_COLUMNS));
        let enter = if self.is_marking && !self.is_typing {
            KeyMark
        } else {
            KeyDigit
        };
        let keys = match (is_keypad, keypad.held) {
            (false, None) => [enter, KeyMenu],
            (false, Some(_)) => [enter, KeyPick],
            (true, None) => [KeyPick, KeyBack],
            (true, Some(_)) => [KeyPick, KeyMenu],
        };
        (title, keys)
    }

    /// The digits and marks of `game` or else of the draft, and what the keypad says of them.
    #[inline(never)]
    fn show_cells(&self, game: Option<&Game>, scene: &mut Scene, keypad: &mut Keypad) {
        let grid = game.map_or(self.draft, Game::grid);
        let has_cursor = matches!(self.screen, Screen::Grid | Screen::Keypad | Screen::Menu(_))
            && !self.is_won();
        let same = keypad.held.or(grid.get(self.cursor)).filter(|_| has_cursor);
        // A pattern is easier to see without the player's marks around it.
        let has_marks = !matches!(self.screen, Screen::Hint(Stage::Pattern | Stage::Step));
        let (legal, cursor) = (
            Candidates::new(&grid),
            (self.cursor.row(), self.cursor.column()),
        );

        for cell in Cell::all() {
            let square = scene.at(cell);
            if has_cursor && (cell.row() == cursor.0 || cell.column() == cursor.1) {
                square.set_role(CellRole::Peer);
            }
            if let Some(game) = game.filter(|_| has_marks && legal.blank().contains(cell)) {
                let marks = game.marks(cell) & legal.get(cell);
                for digit in marks {
                    let is_same = keypad.held == Some(digit) && has_cursor;
                    square.show(
                        digit,
                        if is_same {
                            DigitRole::SameMark
                        } else {
                            DigitRole::Mark
                        },
                    );
                }
                if cell == self.cursor {
                    keypad.marks = marks;
                }
            }
        }
        for &digit in &Digit::ALL {
            if show_digit(&grid, game, digit, same == Some(digit), scene) == 9 {
                keypad.finished.insert(digit);
            }
        }
        if has_cursor {
            scene.at(self.cursor).set_cursor();
        }
    }
}

/// Shows `digit` wherever it stands, and counts the places where it does not clash.
fn show_digit(
    grid: &Grid,
    game: Option<&Game>,
    digit: Digit,
    is_same: bool,
    scene: &mut Scene,
) -> u8 {
    let (places, mut sound) = (grid.places(digit), 0);
    for cell in places {
        let square = scene.at(cell);
        let is_given = game.is_none_or(|game| game.is_given(cell));
        square.show(
            digit,
            if is_given {
                DigitRole::Given
            } else {
                DigitRole::Entry
            },
        );
        if is_same {
            square.set_role(CellRole::SameDigit);
        }
        if (places & cell.peers()).is_empty() {
            sound += 1;
        } else {
            square.set_wrong();
        }
    }
    sound
}

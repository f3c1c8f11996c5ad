//! The app's state as a scene.

use super::hint::Stage;
use super::keys::KEYPAD_COLUMNS;
use super::menus::GRADES;
use super::record::Source;
use super::{App, Help, Screen, show_hint};
use crate::sudoku::{self, Candidates, DigitSet, Game, Grid};
use crate::ui::scene::Phrase::{self, *};
use crate::ui::scene::{Body, CellRole, DigitRole, Keypad, Scene};

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// Fills in an empty `scene`, which is too large to copy about.
    #[inline(never)]
    pub(in crate::ui) fn show(&self, scene: &mut Scene) {
        let mut keypad = Keypad {
            status: Blank,
            tools: self.tools(),
            chosen: None,
            held: self.held(),
            marks: DigitSet::EMPTY,
            finished: DigitSet::EMPTY,
        };
        if !matches!(self.screen, Screen::Paused) {
            self.show_cells(scene, &mut keypad);
        }
        (scene.panel.facts.seconds, scene.panel.facts.best) =
            (self.record.seconds, self.record.best);
        scene.panel.turns = self.turns;

        let say = |title, sentence| (title, [sentence, Blank, Blank]);
        let hint_keys = |stage| match stage {
            Stage::Step => [KeyApply, KeyBack],
            _ => [KeyMore, KeyBack],
        };
        let ((title, sentences), keys) = match self.screen {
            _ if self.has_message() => ((Blank, self.message), [KeyOk, Blank]),
            Screen::Paused => (say(Paused, Clock), [KeyOk, Blank]),
            Screen::Busy(work) if self.can_cancel(work) => (say(Blank, Working), [Blank, KeyBack]),
            Screen::Busy(_) => (say(Blank, Working), [Blank; 2]),
            Screen::Hint(stage) => (self.show_hint(stage, scene), hint_keys(stage)),
            Screen::Mistake(stage, mistake) => {
                (show_hint::mistake(mistake, stage, scene), hint_keys(stage))
            }
            Screen::Reveal => {
                scene.panel.facts.cell = self.cursor;
                (say(Hint, Reveal), hint_keys(Stage::Step))
            }
            Screen::Menu(menu) => {
                let ((title, items), chosen) = (self.menu(menu), self.chosen.into());
                (scene.panel.title, scene.panel.keys) = (title, [KeyPick, KeyBack]);
                return scene.panel.body = Body::Menu { items, chosen };
            }
            _ if self.is_won() => {
                let praise = [Blank, NewBest][usize::from(self.record.is_best())];
                ((Won, [WonIn, praise, Blank]), [KeyNew, Blank])
            }
            Screen::Grid | Screen::Keypad => {
                (scene.panel.title, scene.panel.keys) = self.label_keypad(&mut keypad);
                return scene.panel.body = Body::Keypad(keypad);
            }
        };
        let panel = &mut scene.panel;
        (panel.title, panel.body, panel.keys) = (title, Body::Text(sentences), keys);
    }

    fn show_hint(&self, stage: Stage, scene: &mut Scene) -> (Phrase, [Phrase; 3]) {
        match (self.help.lesson(), self.help.hint()) {
            (Some(lesson), _) if stage == Stage::Pattern && self.chosen > 0 => {
                show_hint::link(lesson, self.chosen, scene)
            }
            (_, Some(hint)) => show_hint::deduction(hint, stage, scene),
            (_, None) => (Hint, [Blank; 3]),
        }
    }

    /// Gives the title, and what A and B do.
    fn label_keypad(&self, keypad: &mut Keypad) -> (Phrase, [Phrase; 2]) {
        let label = self.record.label;
        let grade = GRADES[label.grade as usize];
        let title;
        (title, keypad.status) = match label.source {
            _ if self.is_typing => (TypeIn, Blank),
            Source::Random | Source::Typed => (grade, Clock),
            Source::Daily => (grade, DailyClock),
            Source::Practice => (Practice, Clock),
            Source::NoGame | Source::Unknown => (Sudoku, Clock),
        };
        let is_keypad = matches!(self.screen, Screen::Keypad);
        keypad.chosen =
            is_keypad.then_some((self.chosen / KEYPAD_COLUMNS, self.chosen % KEYPAD_COLUMNS));
        let enter = [KeyDigit, KeyMark][usize::from(self.is_marking)];
        let keys = match (is_keypad, keypad.held) {
            (false, None) => [enter, KeyMenu],
            (false, Some(_)) => [enter, KeyPick],
            (true, None) => [KeyPick, KeyBack],
            (true, Some(_)) => [KeyPick, KeyMenu],
        };
        // The only key of no use here is A on a given.
        (if self.turns & 1 != 0 { Given } else { title }, keys)
    }

    /// The digits and marks of the game or the draft, and what the keypad says of them.
    #[inline(never)]
    fn show_cells(&self, scene: &mut Scene, keypad: &mut Keypad) {
        let game = self.game().filter(|_| !self.is_typing);
        let grid = game.map_or(self.draft, Game::grid);
        let mut same = None;
        if matches!(
            self.screen,
            Screen::Grid | Screen::Keypad | Screen::Menu(_) | Screen::Reveal
        ) && !self.is_won()
        {
            let [_, row, column] = self.cursor.units();
            scene.light(row, CellRole::Peer);
            scene.light(column, CellRole::Peer);
            scene.at(self.cursor).set_cursor();
            same = keypad.held.or(grid.get(self.cursor));
        }

        // A pattern is easier to see without the player's marks around it.
        let is_pattern = matches!(
            self.screen,
            Screen::Hint(Stage::Pattern | Stage::Step) | Screen::Mistake(Stage::Step, _)
        );
        if let Some(game) = game.filter(|_| !is_pattern) {
            let legal = Candidates::new(&grid);
            for cell in legal.blank() {
                let marks = game.marks(cell) & legal.get(cell);
                for digit in marks {
                    let is_held = keypad.held == Some(digit) && same.is_some();
                    let role = [DigitRole::Mark, DigitRole::SameMark][usize::from(is_held)];
                    scene.at(cell).show(digit, role);
                }
                if cell == self.cursor {
                    keypad.marks = marks;
                }
            }
        }
        for &digit in &sudoku::Digit::ALL {
            if show_digit(&grid, game, digit, same == Some(digit), scene) == 9 {
                keypad.finished.insert(digit);
            }
        }
    }
}

/// Shows `digit` wherever it stands, and counts the places where it does not clash.
fn show_digit(
    grid: &Grid,
    game: Option<&Game>,
    digit: sudoku::Digit,
    is_same: bool,
    scene: &mut Scene,
) -> u8 {
    let (places, mut sound) = (grid.places(digit), 0);
    for cell in places {
        let square = scene.at(cell);
        match game.is_none_or(|game| game.is_given(cell)) {
            true => square.show(digit, DigitRole::Given),
            false => square.show(digit, DigitRole::Entry),
        }
        if is_same {
            square.set_role(CellRole::SameDigit);
        }
        match (places & cell.peers()).is_empty() {
            true => sound += 1,
            false => square.set_wrong(),
        }
    }
    sound
}

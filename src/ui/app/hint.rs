//! Asking for a hint, reading it in stages and taking it.

use super::moves::Move;
use super::work::Work;
use super::{App, Help, Key, Screen};
use crate::sudoku::{CellSet, Mistake};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// The technique, and where to look.
    Where,
    /// The pattern, or one link of its chain. A mistake has none.
    Pattern,
    Step,
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    // Out of line, its position does not lie under the history's stack.
    #[inline(never)]
    pub(super) fn ask_for_hint(&mut self) {
        if let Some(game) = &self.game {
            let position = game.position_without_notes();
            self.screen = match self.help.load(&game.puzzle(), &position) {
                Ok(()) => Screen::Busy(Work::Thinking),
                Err(mistake) => Screen::Mistake(Stage::Where, mistake),
            };
        }
    }

    /// Where logic has run out, the hint reveals the cursor's digit, or else the first blank's.
    pub(super) fn present_hint(&mut self) {
        self.screen = Screen::Hint(Stage::Where);
        if let (Some(game), None) = (&self.game, self.help.hint()) {
            let blank = CellSet::ALL - game.grid().filled();
            if let Some(first) = blank.first().filter(|_| !blank.contains(self.cursor)) {
                self.cursor = first;
            }
            self.screen = Screen::Reveal;
        }
    }

    /// `false` if the key has no use here.
    pub(super) fn in_hint(&mut self, key: Key) -> bool {
        let links = self.help.lesson().map_or(0, |lesson| lesson.facts().len()) as u8;
        match (key, self.screen) {
            (Key::A, Screen::Hint(Stage::Where)) => {
                (self.screen, self.chosen) = (Screen::Hint(Stage::Pattern), 0)
            }
            (Key::A, Screen::Hint(Stage::Pattern)) => self.screen = Screen::Hint(Stage::Step),
            (Key::A, Screen::Mistake(Stage::Where, mistake)) => {
                self.screen = Screen::Mistake(Stage::Step, mistake)
            }
            (Key::A, _) => self.take_hint(),
            (Key::B, _) => self.screen = Screen::Grid,
            // Link 0 is the whole pattern.
            (Key::Left | Key::Right, Screen::Hint(Stage::Pattern)) if links > 0 => {
                self.chosen = key.turned(self.chosen, 1, links + 1)
            }
            _ => return false,
        }
        true
    }

    /// The cursor goes to where the hint acts.
    fn take_hint(&mut self) {
        let hint = self
            .help
            .hint()
            .map(|hint| (hint.placement(), hint.removals().next()));
        let (cell, play) = match (self.screen, hint) {
            (Screen::Mistake(_, Mistake::WrongDigit { cell, .. }), _) => (cell, Move::Erase),
            (Screen::Mistake(_, Mistake::ErasedMark { cell, digit }), _) => {
                (cell, Move::Mark(digit))
            }
            (_, Some((Some((cell, _)), _))) => (cell, Move::Reveal),
            (_, Some((_, Some((cell, _))))) => (cell, Move::RuleOut),
            _ => (self.cursor, Move::Reveal),
        };
        (self.cursor, self.screen) = (cell, Screen::Grid);
        self.play(play);
    }
}

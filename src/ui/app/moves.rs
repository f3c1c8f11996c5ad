//! The player's moves.

use super::{App, Help, Screen};
use crate::sudoku::{Cell, Digit, Game};
use crate::ui::scene::Phrase;

/// One step of the history. The first four act on the cursor's cell.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// Enters the digit, or takes it out if it is there.
    Digit(Digit),
    /// The same for a pencil mark.
    Mark(Digit),
    /// Takes out the digit, or else the marks.
    Erase,
    Reveal,
    /// Leaves marked cells alone, so no mark that was taken out comes back.
    FillMarks,
    /// Takes out the marks that the hint rules out.
    RuleOut,
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    pub(super) fn play(&mut self, play: Move) {
        let cell = self.cursor;
        if self.is_typing {
            let digit = match play {
                Move::Digit(digit) => toggled(self.draft.get(cell), digit),
                _ => None,
            };
            return self.draft.set(cell, digit);
        }
        let (Some(game), help) = (&mut self.game, &self.help) else {
            return;
        };
        // Such a mark would be hidden at once.
        if let Move::Mark(digit) = play {
            if game.grid().filled().contains(cell) {
                return self.say(Phrase::CellFilled);
            } else if !(game.grid().places(digit) & cell.peers()).is_empty() {
                return self.say(Phrase::RuledOut);
            }
        }
        // The game refuses to change a given.
        self.history.play(game, |game| match play {
            Move::Digit(digit) => _ = game.set_digit(cell, toggled(game.grid().get(cell), digit)),
            Move::Mark(digit) => game.toggle_mark(cell, digit),
            Move::Erase => erase(game, cell),
            Move::Reveal => game.reveal(cell),
            Move::FillMarks => game.fill_cells(game.bare_cells()),
            Move::RuleOut => {
                if let Some(hint) = help.hint() {
                    game.rule_out(hint);
                }
            }
        });
        self.note_move();
    }

    /// Undoes a move or redoes one, if there is one.
    pub(super) fn travel(&mut self, is_back: bool) -> bool {
        let went = self.game.as_mut().is_some_and(|game| match is_back {
            true => self.history.undo(game),
            false => self.history.redo(game),
        });
        if went {
            self.note_move();
        }
        went
    }

    fn note_move(&mut self) {
        (self.record.is_started, self.is_save_due) = (true, true);
        if self.is_won() {
            self.record.note_win();
            self.screen = Screen::Grid;
        }
    }
}

fn toggled(old: Option<Digit>, digit: Digit) -> Option<Digit> {
    (old != Some(digit)).then_some(digit)
}

/// Marks that are hidden stay.
fn erase(game: &mut Game, cell: Cell) {
    let hidden = game.marks(cell) - game.visible_marks(cell);
    _ = (game.set_digit(cell, None), game.set_marks(cell, hidden));
}

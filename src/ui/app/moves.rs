//! The player's moves.

use super::help::Helper;
use super::{App, Help, Screen};
use crate::sudoku::{Candidates, Cell, Digit, DigitSet, Game};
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
        if let Move::Mark(digit) = play
            && !(game.grid().places(digit) & cell.peers()).is_empty()
        {
            return self.say(Phrase::RuledOut);
        }
        self.history.play(game, |game| match play {
            Move::FillMarks => game.fill_bare_cells(),
            Move::Reveal => game.reveal(cell),
            Move::RuleOut => rule_out(game, help),
            _ => edit(game, cell, play),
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

/// The game refuses to change a given.
fn edit(game: &mut Game, cell: Cell, play: Move) {
    let (old, marks) = (game.grid().get(cell), game.marks(cell));
    let (digit, marks) = match (play, old) {
        (Move::Digit(digit), _) => (toggled(old, digit), marks),
        (Move::Mark(digit), None) if marks.contains(digit) => (None, marks - digit.into()),
        (Move::Mark(digit), _) => (None, marks | digit.into()),
        (_, Some(_)) => (None, marks),
        (_, None) => (
            None,
            marks & (DigitSet::ALL - Candidates::new(&game.grid()).get(cell)),
        ),
    };
    _ = (game.set_digit(cell, digit), game.set_marks(cell, marks));
}

/// A removal can only be remembered among marks, so no cell is left without any.
#[inline(never)]
fn rule_out(game: &mut Game, help: &impl Helper) {
    let Some((hint, candidates)) = help.hint() else {
        return;
    };
    for (cell, _) in hint.removals() {
        let (mut left, mut possible) = (game.marks(cell), candidates.get(cell));
        for (_, digit) in hint.removals().filter(|lost| lost.0 == cell) {
            left.remove(digit);
            possible.remove(digit);
        }
        let is_bare = (left & possible).is_empty();
        _ = game.set_marks(cell, if is_bare { possible } else { left });
    }
}

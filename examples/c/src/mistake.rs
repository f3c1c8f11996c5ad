//! A player's mistake, found and mended without the hints.

use pocketgrid::sudoku::Mistake;

use crate::advice::meaning;
use crate::arguments::output;
use crate::hint::pg_hint_kind::{self, PG_HINT_ERASED_MARK, PG_HINT_WRONG_DIGIT};
use crate::memory::value_mut;
use crate::objects::pg_game;
use crate::status::pg_status::{self, PG_DONE};
use crate::status::report;

/// Where a player went against the solution.
#[repr(C)]
pub struct pg_mistake {
    /// `PG_HINT_WRONG_DIGIT` or `PG_HINT_ERASED_MARK`.
    pub kind: pg_hint_kind,
    pub row: u8,
    pub column: u8,
    pub digit: u8,
}

/// Clears a wrong digit, or else restores a true mark that is missing, and tells which. Gives
/// `PG_DONE` if a player whose marks mean this `pg_marks` has made no mistake. To show a mistake
/// and leave it, mend a copy of the game. This links none of the hints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_mend(
    game: *mut pg_game,
    marks: u32,
    mistake: *mut pg_mistake,
) -> pg_status {
    report(|| {
        let (marks, data) = (meaning(marks)?, unsafe { output(mistake) }?);
        let (kind, cell, digit) = match unsafe { value_mut(game) }?.mend(marks) {
            Some(Mistake::WrongDigit { cell, digit, .. }) => (PG_HINT_WRONG_DIGIT, cell, digit),
            Some(Mistake::ErasedMark { cell, digit, .. }) => (PG_HINT_ERASED_MARK, cell, digit),
            _ => return Err(PG_DONE),
        };
        data.write(pg_mistake {
            kind,
            row: cell.row(),
            column: cell.column(),
            digit: digit.get(),
        });
        Ok(())
    })
}

//! Undo and redo, and their stored form.

use core::ptr::NonNull;

use pocketgrid::sudoku::{Game, History};

use crate::arguments::{checked, output, slice, wide_output};
use crate::memory::{Object, check_place, renew, report_load, value, value_mut};
use crate::objects::{pg_game, pg_history};
use crate::status::pg_status::{self, *};
use crate::status::report;

type Moves = <pg_history as Object>::Value;

/// How many changed cells a history holds. When it is full, the oldest moves give way.
pub const PG_HISTORY_CELLS: usize = 256;
/// The most bytes in a saved history.
pub const PG_HISTORY_SAVE_SIZE: usize = 789;
const _: () = assert!(PG_HISTORY_SAVE_SIZE == Moves::SAVE_SIZE);

/// Starts a history with no moves. It has none, either, for a game that was changed without it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_load(history: *mut pg_history) -> pg_status {
    report(|| unsafe { renew(history) }.map(drop))
}

/// Records, as one move, all that has changed in a game since `before` was copied from it. If
/// nothing has, there is no move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_record(
    history: *mut pg_history,
    before: *const pg_game,
    after: *const pg_game,
) -> pg_status {
    report(|| unsafe {
        let (mut game, after) = (*value(before)?, value(after)?);
        value_mut(history)?.play(&mut game, |game| *game = *after);
        Ok(())
    })
}

/// Takes the last move back, or gives `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_undo(
    history: *mut pg_history,
    game: *mut pg_game,
) -> pg_status {
    unsafe { travel(history, game, Moves::undo) }
}

/// Makes the last undone move again, or gives `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_redo(
    history: *mut pg_history,
    game: *mut pg_game,
) -> pg_status {
    unsafe { travel(history, game, Moves::redo) }
}

/// Goes back to before the first mistake; the moves can be redone. Gives `PG_DONE`, and changes
/// nothing, if no digit is wrong or the history does not reach that far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_undo_mistakes(
    history: *mut pg_history,
    game: *mut pg_game,
) -> pg_status {
    unsafe { travel(history, game, Moves::undo_mistakes) }
}

/// Whether `pg_history_undo` would take a move back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_can_undo(
    history: *const pg_history,
    game: *const pg_game,
    can: *mut bool,
) -> pg_status {
    report(|| unsafe {
        output(can)?.write(value(history)?.can_undo(value(game)?));
        Ok(())
    })
}

/// Whether `pg_history_redo` would make a move again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_can_redo(
    history: *const pg_history,
    game: *const pg_game,
    can: *mut bool,
) -> pg_status {
    report(|| unsafe {
        output(can)?.write(value(history)?.can_redo(value(game)?));
        Ok(())
    })
}

/// Writes the history of `game` into the first `length` of `capacity` bytes. Save the game with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_save(
    history: *const pg_history,
    game: *const pg_game,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> pg_status {
    report(|| unsafe {
        let (history, game, write) = (value(history)?, value(game)?, wide_output(length)?);
        let room = capacity.min(PG_HISTORY_SAVE_SIZE);
        let buffer = NonNull::slice_from_raw_parts(checked(bytes)?, room).as_mut();
        write(
            history
                .save(game, buffer)
                .ok_or(PG_ERROR_SHORT_BUFFER)?
                .len(),
        );
        Ok(())
    })
}

/// Loads the history that was saved with `game`, from the start of `length` bytes. The rest may be
/// the padding of a flash slot. For any other game it gives `PG_ERROR_OTHER_GAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_history_restore(
    history: *mut pg_history,
    game: *const pg_game,
    bytes: *const u8,
    length: usize,
) -> pg_status {
    unsafe {
        report_load(history, || {
            check_place(history)?;
            let (game, save) = (value(game)?, slice(bytes, length)?);
            // A history with no room tries it first, so that a refusal comes before the renewal.
            History::<0>::new().restore(game, save)?;
            Ok(renew(history)?.restore(game, save)?)
        })
    }
}

unsafe fn travel(
    history: *mut pg_history,
    game: *mut pg_game,
    go: impl FnOnce(&mut Moves, &mut Game) -> bool,
) -> pg_status {
    report(|| {
        let (mut history, mut game) = unsafe { (value_mut(history)?, value_mut(game)?) };
        go(&mut history, &mut game).then_some(()).ok_or(PG_DONE)
    })
}

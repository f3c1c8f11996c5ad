//! Play and saves.

use pocketgrid::sudoku::Game;

use crate::arguments::{CellBytes, cell, digit_or_blank, digit_set, output, slice};
use crate::memory::{report_load, store, value, value_mut};
use crate::objects::{pg_game, pg_puzzle};
use crate::status::pg_status::{self, *};
use crate::status::report;

/// The bytes in a saved game, in this and every later release.
pub const PG_SAVE_SIZE: usize = 200;
const _: () = assert!(PG_SAVE_SIZE == Game::SAVE_SIZE);

/// Starts a game of `puzzle`, which need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_load(game: *mut pg_game, puzzle: *const pg_puzzle) -> pg_status {
    unsafe { report_load(game, || store(game, &Game::new(value(puzzle)?))) }
}

/// The puzzle being played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_puzzle(game: *const pg_game, puzzle: *mut pg_puzzle) -> pg_status {
    unsafe { report_load(puzzle, || store(puzzle, &value(game)?.puzzle())) }
}

/// The givens together with the player's digits.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_grid(game: *const pg_game, grid: *mut u8) -> pg_status {
    report(|| unsafe { CellBytes::at(grid)?.write_grid(&value(game)?.grid()) })
}

/// Whether a cell holds one of the puzzle's givens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_is_given(
    game: *const pg_game,
    row: u32,
    column: u32,
    given: *mut bool,
) -> pg_status {
    report(|| unsafe {
        output(given)?.write(value(game)?.is_given(cell(row, column)?));
        Ok(())
    })
}

/// Enters a digit, right or wrong, or clears the cell for 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_set_digit(
    game: *mut pg_game,
    row: u32,
    column: u32,
    digit: u32,
) -> pg_status {
    report(|| {
        let digit = digit_or_blank(digit)?;
        Ok(unsafe { value_mut(game) }?.set_digit(cell(row, column)?, digit)?)
    })
}

/// A cell's pencil marks, as a set of digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_marks(
    game: *const pg_game,
    row: u32,
    column: u32,
    marks: *mut u16,
) -> pg_status {
    report(|| unsafe {
        output(marks)?.write(value(game)?.marks(cell(row, column)?).bits());
        Ok(())
    })
}

/// Those of a cell's marks that no digit in its row, column or box rules out, and none if it is
/// filled. Draw these for marks that follow the digits: taking a digit back loses no mark.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_visible_marks(
    game: *const pg_game,
    row: u32,
    column: u32,
    marks: *mut u16,
) -> pg_status {
    report(|| unsafe {
        output(marks)?.write(value(game)?.visible_marks(cell(row, column)?).bits());
        Ok(())
    })
}

/// Replaces a cell's pencil marks with a set of digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_set_marks(
    game: *mut pg_game,
    row: u32,
    column: u32,
    marks: u32,
) -> pg_status {
    report(|| {
        let digits = digit_set(marks)?;
        Ok(unsafe { value_mut(game) }?.set_marks(cell(row, column)?, digits)?)
    })
}

/// Replaces the marks in each blank cell with the digits that clash with none on the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_fill_marks(game: *mut pg_game) -> pg_status {
    report(|| unsafe { value_mut(game) }.map(|mut game| game.fill_marks()))
}

/// Enters the solution's digit in a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_reveal(game: *mut pg_game, row: u32, column: u32) -> pg_status {
    report(|| {
        unsafe { value_mut(game) }?.reveal(cell(row, column)?);
        Ok(())
    })
}

/// Writes 1 for each cell whose digit stands again in its row, column or box, and 0 for the rest.
/// cbindgen:ptrs-as-arrays=[[cells; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_clashing(game: *const pg_game, cells: *mut u8) -> pg_status {
    report(|| unsafe { CellBytes::at(cells)?.write_flags(value(game)?.clashing()) })
}

/// Writes 1 for each cell whose digit is not the solution's, and 0 for the rest.
/// cbindgen:ptrs-as-arrays=[[cells; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_wrong(game: *const pg_game, cells: *mut u8) -> pg_status {
    report(|| unsafe { CellBytes::at(cells)?.write_flags(value(game)?.wrong()) })
}

/// Whether every cell holds the solution's digit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_is_won(game: *const pg_game, won: *mut bool) -> pg_status {
    report(|| unsafe {
        output(won)?.write(value(game)?.is_won());
        Ok(())
    })
}

/// Writes the game into the first `PG_SAVE_SIZE` of `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_save(
    game: *const pg_game,
    bytes: *mut u8,
    capacity: usize,
) -> pg_status {
    report(|| {
        if capacity < PG_SAVE_SIZE {
            return Err(PG_ERROR_SHORT_BUFFER);
        }
        let (game, save) = unsafe { (value(game)?, output(bytes.cast::<[u8; PG_SAVE_SIZE]>())?) };
        save.write(game.save());
        Ok(())
    })
}

/// Loads the game that is saved in the first `PG_SAVE_SIZE` of `length` bytes. The rest may be
/// the padding of a flash slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_restore(
    game: *mut pg_game,
    bytes: *const u8,
    length: usize,
) -> pg_status {
    unsafe {
        report_load(game, || {
            // `?` would move the game, and leave a second one on the stack.
            match &Game::restore_padded(slice(bytes, length)?) {
                Ok(restored) => store(game, restored),
                Err(error) => Err((*error).into()),
            }
        })
    }
}

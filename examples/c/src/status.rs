//! Status codes and their text.

use core::ffi::{CStr, c_char};

use pocketgrid::{knight, pizza, sudoku};

use pg_status::*;

/// What a call came to. Refusals are negative; later releases may add more of them.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum pg_status {
    /// The call did its work, and wrote its outputs.
    PG_OK = 0,
    /// The work is unfinished: step again.
    PG_PENDING = 1,
    /// There is nothing more to do or to give.
    PG_DONE = 2,
    PG_ERROR_NULL = -1,
    PG_ERROR_MISALIGNED = -2,
    PG_ERROR_NOT_LOADED = -3,
    PG_ERROR_SHORT_BUFFER = -4,
    PG_ERROR_ENUM = -5,
    PG_ERROR_TEXT = -6,
    PG_ERROR_PIZZA = -7,
    PG_ERROR_PIECES = -8,
    PG_ERROR_BOARD_SIZE = -9,
    PG_ERROR_MOVES = -10,
    PG_ERROR_OFF_BOARD = -11,
    PG_ERROR_DIGIT = -12,
    PG_ERROR_CELL_COUNT = -13,
    PG_ERROR_CLASH = -14,
    PG_ERROR_NO_SOLUTION = -15,
    PG_ERROR_MANY_SOLUTIONS = -16,
    PG_ERROR_GIVEN = -17,
    PG_ERROR_SAVE_ERASED = -18,
    PG_ERROR_SAVE_ZEROED = -19,
    PG_ERROR_SAVE_CUT_OFF = -20,
    PG_ERROR_SAVE_FOREIGN = -21,
    PG_ERROR_SAVE_DAMAGED = -22,
    PG_ERROR_SAVE_VERSION = -23,
    PG_ERROR_NOT_A_HISTORY = -24,
    PG_ERROR_OTHER_GAME = -25,
    PG_ERROR_MISTAKE = -26,
    PG_ERROR_FOREIGN_LESSON = -27,
    PG_ERROR_SCREEN_SIZE = -28,
}

const TEXTS: [(pg_status, &CStr); 31] = [
    (PG_OK, c"ok"),
    (PG_PENDING, c"the work is unfinished"),
    (PG_DONE, c"there is nothing more"),
    (PG_ERROR_NULL, c"a pointer is null"),
    (
        PG_ERROR_MISALIGNED,
        c"a pointer is not aligned for its type",
    ),
    (PG_ERROR_NOT_LOADED, c"the object has not been loaded"),
    (PG_ERROR_SHORT_BUFFER, c"the buffer is too short"),
    (PG_ERROR_ENUM, c"the number is not one of the enum's values"),
    (PG_ERROR_TEXT, c"the text holds a character that is no cell"),
    (
        PG_ERROR_PIZZA,
        c"a pizza has 1 to 50 rows, all of the same 1 to 50 cells",
    ),
    (PG_ERROR_PIECES, c"a pizza is cut into 1 to 10 pieces"),
    (
        PG_ERROR_BOARD_SIZE,
        c"a knight's board is 1 to 25 squares wide",
    ),
    (PG_ERROR_MOVES, c"a knight makes at most 65535 moves"),
    (
        PG_ERROR_OFF_BOARD,
        c"the row or the column is off the board",
    ),
    (PG_ERROR_DIGIT, c"a digit is above 9"),
    (
        PG_ERROR_CELL_COUNT,
        c"the text does not hold exactly 81 cells",
    ),
    (PG_ERROR_CLASH, c"a digit is twice in a row, column or box"),
    (PG_ERROR_NO_SOLUTION, c"the grid has no solution"),
    (
        PG_ERROR_MANY_SOLUTIONS,
        c"the grid has more than one solution",
    ),
    (PG_ERROR_GIVEN, c"a given cannot be changed"),
    (
        PG_ERROR_SAVE_ERASED,
        c"no game is saved here: the flash is erased",
    ),
    (
        PG_ERROR_SAVE_ZEROED,
        c"no game is saved here: the memory is all zeros",
    ),
    (
        PG_ERROR_SAVE_CUT_OFF,
        c"the save was cut off before its end",
    ),
    (PG_ERROR_SAVE_FOREIGN, c"these bytes are not a saved game"),
    (PG_ERROR_SAVE_DAMAGED, c"the save is damaged"),
    (
        PG_ERROR_SAVE_VERSION,
        c"the save is in a format that this release does not know",
    ),
    (
        PG_ERROR_NOT_A_HISTORY,
        c"these bytes are not a saved history",
    ),
    (
        PG_ERROR_OTHER_GAME,
        c"the history was saved with another game",
    ),
    (
        PG_ERROR_MISTAKE,
        c"the game has a wrong digit or lacks a true mark",
    ),
    (
        PG_ERROR_FOREIGN_LESSON,
        c"the lesson does not fit this game",
    ),
    (
        PG_ERROR_SCREEN_SIZE,
        c"a screen is from 128x64 or 64x128 up to 8192x8192",
    ),
];

/// A sentence for any `pg_status`, or "unknown status". Never null, and valid for ever.
#[unsafe(no_mangle)]
pub extern "C" fn pg_status_text(status: i32) -> *const c_char {
    let known = TEXTS.iter().find(|&&(known, _)| known as i32 == status);
    known.map_or(c"unknown status", |&(_, text)| text).as_ptr()
}

/// `Err` is any early return, `PG_PENDING` and `PG_DONE` included.
pub(crate) type Outcome<T = ()> = Result<T, pg_status>;

/// Lets a C function's body use `?`.
#[inline(always)]
pub(crate) fn report(body: impl FnOnce() -> Outcome) -> pg_status {
    body().err().unwrap_or(PG_OK)
}

impl From<pizza::Error> for pg_status {
    fn from(error: pizza::Error) -> Self {
        match error {
            pizza::Error::Pieces { .. } => PG_ERROR_PIECES,
            pizza::Error::Character { .. } => PG_ERROR_TEXT,
            _ => PG_ERROR_PIZZA,
        }
    }
}

impl From<knight::Error> for pg_status {
    fn from(error: knight::Error) -> Self {
        match error {
            knight::Error::Size { .. } => PG_ERROR_BOARD_SIZE,
            _ => PG_ERROR_OFF_BOARD,
        }
    }
}

impl From<sudoku::Error> for pg_status {
    fn from(error: sudoku::Error) -> Self {
        match error {
            sudoku::Error::CellCount { .. } => PG_ERROR_CELL_COUNT,
            sudoku::Error::Value { .. } => PG_ERROR_DIGIT,
            sudoku::Error::Clash { .. } => PG_ERROR_CLASH,
            sudoku::Error::NoSolution => PG_ERROR_NO_SOLUTION,
            sudoku::Error::ManySolutions => PG_ERROR_MANY_SOLUTIONS,
            sudoku::Error::Given { .. } => PG_ERROR_GIVEN,
            sudoku::Error::ForeignHint { .. } => PG_ERROR_FOREIGN_LESSON,
            _ => PG_ERROR_TEXT,
        }
    }
}

impl From<sudoku::RestoreError> for pg_status {
    fn from(error: sudoku::RestoreError) -> Self {
        match error {
            sudoku::RestoreError::Length { .. } => PG_ERROR_SHORT_BUFFER,
            sudoku::RestoreError::Erased => PG_ERROR_SAVE_ERASED,
            sudoku::RestoreError::Zeroed => PG_ERROR_SAVE_ZEROED,
            sudoku::RestoreError::CutOff => PG_ERROR_SAVE_CUT_OFF,
            sudoku::RestoreError::NotASave => PG_ERROR_SAVE_FOREIGN,
            sudoku::RestoreError::Version { .. } => PG_ERROR_SAVE_VERSION,
            sudoku::RestoreError::NotAHistory => PG_ERROR_NOT_A_HISTORY,
            sudoku::RestoreError::OtherGame => PG_ERROR_OTHER_GAME,
            _ => PG_ERROR_SAVE_DAMAGED,
        }
    }
}

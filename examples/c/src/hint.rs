//! A game's hints, as plain data and as text.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;
use core::ptr::NonNull;

use pocketgrid::sudoku::{Advice, Cell, Digit, DigitSet};

use crate::arguments::{checked, output};
use crate::memory::{value, value_mut};
use crate::objects::pg_game;
use crate::status::pg_status::{self, *};
use crate::status::report;

use pg_hint_kind::*;

/// Room for any hint's sentence, with its terminating zero.
#[expect(dead_code, reason = "only C uses it")]
pub const PG_HINT_TEXT_SIZE: usize = 256;

/// What a hint says, and what taking it does.
#[repr(u8)]
pub enum pg_hint_kind {
    /// The digit in the cell is wrong, and is cleared.
    PG_HINT_WRONG_DIGIT,
    /// The digit is still possible in the cell, and is marked again.
    PG_HINT_ERASED_MARK,
    /// Logic places the digit in the cell.
    PG_HINT_PLACEMENT,
    /// Logic erases the marks in `removals`. Row, column and digit are 0.
    PG_HINT_REMOVAL,
    /// No technique applies, so the solution's digit is entered in the cell.
    PG_HINT_REVEAL,
}

/// A hint as data.
#[repr(C)]
pub struct pg_hint {
    pub kind: pg_hint_kind,
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    /// The set of digits to highlight.
    pub digits: u16,
    /// For each cell, the set of digits that logic removes from it.
    pub removals: [u16; 81],
    /// 1 for each cell to highlight.
    pub cells: [u8; 81],
    /// The name of the technique, such as "x-wing", or "" where the hint is not from logic.
    pub technique: [c_char; 33],
}

/// A mistake, if the player has made one, and otherwise the simplest next step, with its sentence
/// in `text`. Gives `PG_DONE` once the game is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_hint(
    game: *const pg_game,
    hint: *mut pg_hint,
    text: *mut c_char,
    capacity: usize,
) -> pg_status {
    report(|| {
        let (game, hint, text) = unsafe { (value(game)?, output(hint)?, checked(text)?) };
        let advice = game.hint();
        let advice = advice.as_ref().ok_or(PG_DONE)?;
        unsafe { write_text(advice, text, capacity) }.or(Err(PG_ERROR_SHORT_BUFFER))?;
        describe(advice, hint);
        Ok(())
    })
}

/// Carries out that hint, or gives `PG_DONE`. Taking one after another always wins the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_take_hint(game: *mut pg_game) -> pg_status {
    report(|| {
        unsafe { value_mut(game) }?
            .take_hint()
            .map(drop)
            .ok_or(PG_DONE)
    })
}

#[inline(never)]
fn describe(advice: &Advice, hint: &mut MaybeUninit<pg_hint>) {
    // SAFETY: all zeros is a valid `pg_hint`. Building one by value would double it on the stack.
    let hint = unsafe {
        hint.as_mut_ptr().write_bytes(0, 1);
        hint.assume_init_mut()
    };
    match *advice {
        Advice::WrongDigit { cell, digit, .. } => hint.point_at(PG_HINT_WRONG_DIGIT, cell, digit),
        Advice::ErasedMark { cell, digit, .. } => hint.point_at(PG_HINT_ERASED_MARK, cell, digit),
        Advice::Reveal { cell, digit, .. } => hint.point_at(PG_HINT_REVEAL, cell, digit),
        Advice::Deduction(ref logic) => {
            match logic.placement() {
                Some((cell, digit)) => hint.point_at(PG_HINT_PLACEMENT, cell, digit),
                None => hint.kind = PG_HINT_REMOVAL,
            }
            hint.digits |= logic.digits().bits();
            for cell in logic.cells() {
                hint.cells[cell.index()] = 1;
            }
            for (cell, digit) in logic.removals() {
                hint.removals[cell.index()] |= DigitSet::from(digit).bits();
            }
            let (name, capacity) = (NonNull::from(&mut hint.technique), hint.technique.len());
            // SAFETY: the capacity is the array's own.
            let written = unsafe { write_text(&logic.technique(), name.cast(), capacity) };
            debug_assert!(written.is_ok(), "no technique has so long a name");
        }
        _ => debug_assert!(
            false,
            "this package is built with the library that it wraps"
        ),
    }
}

impl pg_hint {
    fn point_at(&mut self, kind: pg_hint_kind, cell: Cell, digit: Digit) {
        self.kind = kind;
        (self.row, self.column, self.digit) = (cell.row(), cell.column(), digit.get());
        self.digits = DigitSet::from(digit).bits();
        self.cells[cell.index()] = 1;
    }
}

/// Writes `text` and a zero, or nothing at all if they do not fit.
#[inline(never)]
unsafe fn write_text(text: &dyn Display, start: NonNull<c_char>, capacity: usize) -> fmt::Result {
    /// Without a place to write to, it only counts.
    struct Buffer {
        next: Option<NonNull<u8>>,
        room: usize,
    }

    impl Write for Buffer {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
            if let Some(next) = &mut self.next {
                // SAFETY: there was room for the text.
                unsafe {
                    next.as_ptr()
                        .copy_from_nonoverlapping(text.as_ptr(), text.len());
                    *next = next.add(text.len());
                }
            }
            Ok(())
        }
    }

    [None, Some(start.cast())].into_iter().try_for_each(|next| {
        write!(
            Buffer {
                next,
                room: capacity
            },
            "{text}\0"
        )
    })
}

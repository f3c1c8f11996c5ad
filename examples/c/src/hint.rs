//! A game's hints, as plain data and as text.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use pocketgrid::sudoku::{Advice, Cell, Digit, DigitSet, Marks};

use crate::advice::{take, with_advice};
use crate::arguments::{checked, output, zeroed};
use crate::candidates::insert;
use crate::memory::value;
use crate::objects::pg_game;
use crate::status::pg_status;
use crate::status::report;
use crate::technique::PG_NAME_SIZE;
use crate::text::write_whole;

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

/// A hint as data. `pg_advice` also has its units and roles.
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
    pub technique: [c_char; PG_NAME_SIZE],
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
        with_advice(game, Marks::Complete, &mut |advice| {
            unsafe { write_whole(advice, text.as_ptr(), capacity) }?;
            describe(advice, hint);
            Ok(())
        })
    })
}

/// Carries out that hint, or gives `PG_DONE`. Taking one after another always wins the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_take_hint(game: *mut pg_game) -> pg_status {
    report(|| unsafe { take(game, Marks::Complete) })
}

fn describe(advice: &Advice, hint: &mut MaybeUninit<pg_hint>) {
    // SAFETY: all zeros is a valid `pg_hint`.
    let hint = unsafe { zeroed(hint) };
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
                insert(&mut hint.removals, cell, digit);
            }
            let name = hint.technique.as_mut_ptr();
            // SAFETY: the capacity is the array's own.
            let written = unsafe { write_whole(&logic.technique().name(), name, PG_NAME_SIZE) };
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

//! A hint or a lesson as data, with the part that each unit and candidate plays.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Hint, Marks, Role};

use crate::arguments::{checked, numbered, output, zeroed};
use crate::candidates::{CellDigits, insert};
use crate::cells::pg_unit;
use crate::hint::pg_hint_kind::{self, *};
use crate::memory::{value, value_mut};
use crate::objects::pg_game;
use crate::status::pg_status::{self, PG_DONE};
use crate::status::{Outcome, report};
use crate::technique::number;
use crate::text::write_whole;

/// What a player's pencil marks mean.
#[expect(dead_code, reason = "only C uses it")]
#[repr(u32)]
pub enum pg_marks {
    /// A cell with marks has all that are possible, so logic starts from them.
    PG_MARKS_COMPLETE,
    /// A missing mark means nothing, so logic starts from the digits alone.
    PG_MARKS_PARTIAL,
}

pub(crate) fn meaning(marks: u32) -> Outcome<Marks> {
    numbered(marks, &[Marks::Complete, Marks::Partial])
}

/// A hint or a lesson, as a screen can show it without any English.
#[repr(C)]
pub struct pg_advice {
    pub kind: pg_hint_kind,
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    /// A `pg_technique`. For advice that is not from logic, it and all that follows are 0.
    pub technique: u8,
    /// In tenths: 72 for 7.2.
    pub rating: u8,
    /// By `pg_unit_kind` and index, 1 for each unit that needs a digit, and has only the pattern's
    /// places for it.
    pub base: [[u8; 9]; 3],
    /// Likewise, each unit that has room for a digit only once.
    pub cover: [[u8; 9]; 3],
    /// For each cell, the set of digits that logic removes from it.
    pub removals: [u16; 81],
    /// For each cell, the candidates that the argument turns on.
    pub pivots: [u16; 81],
    /// For each cell, the candidates that the argument leads to.
    pub ends: [u16; 81],
    /// For each cell, the pattern's other candidates. A long chain has more among its statements.
    pub members: [u16; 81],
}

/// As `pg_game_hint`, for a player whose marks mean this `pg_marks`. `PG_HINT_TEXT_SIZE` is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_advice(
    game: *const pg_game,
    marks: u32,
    advice: *mut pg_advice,
    text: *mut c_char,
    capacity: usize,
) -> pg_status {
    report(|| {
        let (game, data, text) = unsafe { (value(game)?, output(advice)?, checked(text)?) };
        with_advice(game, meaning(marks)?, &mut |advice| {
            unsafe { write_whole(advice, text.as_ptr(), capacity) }?;
            let (kind, cell, digit) = match *advice {
                Advice::WrongDigit { cell, digit, .. } => (PG_HINT_WRONG_DIGIT, cell, digit),
                Advice::ErasedMark { cell, digit, .. } => (PG_HINT_ERASED_MARK, cell, digit),
                Advice::Reveal { cell, digit, .. } => (PG_HINT_REVEAL, cell, digit),
                Advice::Deduction(ref hint) => return describe(hint, data),
                _ => return Err(PG_DONE),
            };
            blank(data).point_at(kind, cell, digit);
            Ok(())
        })
    })
}

type Show<'a> = &'a mut dyn FnMut(&Advice) -> Outcome;

/// Out of line, so that the two calls that give advice share it.
#[inline(never)]
pub(crate) fn with_advice(game: &Game, marks: Marks, show: Show<'_>) -> Outcome {
    show(game.hint_with(marks).as_ref().ok_or(PG_DONE)?)
}

/// For each cell, the set of digits that the logic of that advice started from.
/// cbindgen:ptrs-as-arrays=[[candidates; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_advice_candidates(
    game: *const pg_game,
    marks: u32,
    candidates: *mut u16,
) -> pg_status {
    report(|| unsafe {
        CellDigits::at(candidates)?.write(&value(game)?.hint_candidates(meaning(marks)?))
    })
}

/// Carries out that advice, or gives `PG_DONE`. Taking one after another always wins the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_take_advice(game: *mut pg_game, marks: u32) -> pg_status {
    report(|| unsafe { take(game, meaning(marks)?) })
}

/// Out of line, this is the only caller of `take_hint_with`. That is then inlined, and its large
/// result is not copied.
#[inline(never)]
pub(crate) unsafe fn take(game: *mut pg_game, marks: Marks) -> Outcome {
    let mut game = unsafe { value_mut(game) }?;
    game.take_hint_with(marks).map(drop).ok_or(PG_DONE)
}

pub(crate) fn describe(hint: &Hint, data: &mut MaybeUninit<pg_advice>) -> Outcome {
    let data = blank(data);
    match hint.placement() {
        Some((cell, digit)) => data.point_at(PG_HINT_PLACEMENT, cell, digit),
        None => data.kind = PG_HINT_REMOVAL,
    }
    (data.technique, data.rating) = (number(hint.technique()), hint.rating().tenths());
    for (cell, digit) in hint.removals() {
        insert(&mut data.removals, cell, digit);
    }
    for (cell, digit, role) in hint.candidates() {
        let sets = match role {
            Role::Pivot => &mut data.pivots,
            Role::End => &mut data.ends,
            _ => &mut data.members,
        };
        insert(sets, cell, digit);
    }
    for (unit, role) in hint.units() {
        let flags = match role {
            Role::Base => &mut data.base,
            _ => &mut data.cover,
        };
        let pg_unit { kind, index } = unit.into();
        if let Some(flag) = flags
            .as_flattened_mut()
            .get_mut(kind as usize * 9 + usize::from(index))
        {
            *flag = 1;
        }
    }
    Ok(())
}

fn blank(data: &mut MaybeUninit<pg_advice>) -> &mut pg_advice {
    // SAFETY: all zeros is a valid `pg_advice`.
    unsafe { zeroed(data) }
}

impl pg_advice {
    fn point_at(&mut self, kind: pg_hint_kind, cell: Cell, digit: Digit) {
        self.kind = kind;
        (self.row, self.column, self.digit) = (cell.row(), cell.column(), digit.get());
    }
}

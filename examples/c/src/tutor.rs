//! The tutor, and the lesson that it holds between two steps.

use core::ffi::c_char;

use pocketgrid::sudoku::{Lesson, Link};

use crate::advice::{describe, meaning, pg_advice};
use crate::arguments::{found, output, zeroed};
use crate::candidates::CellDigits;
use crate::cells::pg_unit;
use crate::memory::{renew, report_load, value, value_mut};
use crate::objects::{pg_game, pg_puzzle, pg_tutor};
use crate::status::pg_status::{self, *};
use crate::status::{Outcome, report};
use crate::technique::{number, pg_techniques, technique_set};
use crate::text::write_part;

use pg_link::*;

/// A statement follows from the other eight digits of its cell, or places in its unit, at most.
pub const PG_MAX_PREMISES: usize = 8;

/// How a statement follows from its premises.
#[repr(u8)]
pub enum pg_link {
    /// It does not: it is assumed, and starts a case.
    PG_LINK_ASSUMED,
    /// The cell has no other digit left or, for a false statement, has another.
    PG_LINK_CELL,
    /// The digit has no other place left in the unit or, for a false statement, stands elsewhere.
    PG_LINK_UNIT,
}

/// That a cell is a digit, or is not, given the latest assumption. What is not in use is zeros.
#[repr(C)]
pub struct pg_statement {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    pub is_true: bool,
    pub link: pg_link,
    /// For `PG_LINK_UNIT`.
    pub unit: pg_unit,
    pub premise_count: u8,
    /// The rising indices of the earlier statements that it follows from.
    pub premises: [u8; PG_MAX_PREMISES],
}

/// Starts to solve a puzzle by logic. It need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_tutor_load(
    tutor: *mut pg_tutor,
    puzzle: *const pg_puzzle,
) -> pg_status {
    unsafe {
        report_load(tutor, || {
            let puzzle = value(puzzle)?;
            renew(tutor)?.load(puzzle);
            Ok(())
        })
    }
}

/// Starts from a game in progress, whose marks mean this `pg_marks`. Gives `PG_ERROR_MISTAKE` if
/// the player has made one: see `pg_game_mend`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_tutor_load_game(
    tutor: *mut pg_tutor,
    game: *const pg_game,
    marks: u32,
) -> pg_status {
    unsafe {
        report_load(tutor, || {
            let (game, marks) = (value(game)?, meaning(marks)?);
            // A refusal must come before the working memory is renewed.
            if game.mistake(marks).is_some() {
                return Err(PG_ERROR_MISTAKE);
            }
            renew(tutor)?
                .load_position(&game.puzzle(), &game.position(marks))
                .or(Err(PG_ERROR_MISTAKE))
        })
    }
}

/// Has a loaded tutor use only these techniques, until its next load. Each load goes back to
/// `PG_TECHNIQUES_RATED`. A lesson that the tutor holds is dropped, and not applied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_tutor_limit(
    tutor: *mut pg_tutor,
    techniques: pg_techniques,
) -> pg_status {
    report(|| {
        let techniques = technique_set(techniques)?;
        unsafe { value_mut(tutor) }.map(|mut tutor| tutor.limit(techniques))
    })
}

/// Does at most `budget` units of work. Gives `PG_PENDING`, `PG_OK` when it holds a lesson, or
/// `PG_DONE` once the puzzle is solved or logic has run out. The next step applies that lesson and
/// drops it; without one, each function that reads it gives `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_tutor_step(tutor: *mut pg_tutor, budget: u32) -> pg_status {
    report(|| found(unsafe { value_mut(tutor) }?.step(budget)).map(drop))
}

/// The rating of the hardest step, in tenths, and its `pg_technique`; both are 0 for a grid that
/// was full. Gives `PG_DONE` unless the steps have solved the puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_tutor_rating(
    tutor: *const pg_tutor,
    rating: *mut u8,
    technique: *mut u8,
) -> pg_status {
    report(|| {
        let (tutor, rating, technique) =
            unsafe { (value(tutor)?, output(rating)?, output(technique)?) };
        rating.write(tutor.rating().ok_or(PG_DONE)?.tenths());
        technique.write(tutor.hardest().map_or(0, number));
        Ok(())
    })
}

/// The lesson's technique and rating, what it places or removes, and its pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_lesson_advice(
    tutor: *const pg_tutor,
    advice: *mut pg_advice,
) -> pg_status {
    report(|| unsafe {
        let data = output(advice)?;
        describe(lesson(tutor)?.hint(), data)
    })
}

/// For each cell, the set of digits that it had before the lesson.
/// cbindgen:ptrs-as-arrays=[[candidates; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_lesson_candidates(
    tutor: *const pg_tutor,
    candidates: *mut u16,
) -> pg_status {
    report(|| unsafe { CellDigits::at(candidates)?.write(lesson(tutor)?.candidates()) })
}

/// A chain's statement, counting from 0, or `PG_DONE` past the last. Other lessons have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_lesson_statement(
    tutor: *const pg_tutor,
    index: u32,
    statement: *mut pg_statement,
) -> pg_status {
    report(|| {
        let (data, lesson) = unsafe { (output(statement)?, lesson(tutor)?) };
        let statement = lesson.statements().nth(index as usize).ok_or(PG_DONE)?;
        // SAFETY: all zeros is a valid `pg_statement`.
        let data = unsafe { zeroed(data) };
        (data.row, data.column) = (statement.cell().row(), statement.cell().column());
        (data.digit, data.is_true) = (statement.digit().get(), statement.is_true());
        match statement.link() {
            Link::Cell => data.link = PG_LINK_CELL,
            Link::Unit(unit) => (data.link, data.unit) = (PG_LINK_UNIT, unit.into()),
            _ => data.link = PG_LINK_ASSUMED,
        }
        for (place, &premise) in data.premises.iter_mut().zip(statement.premises()) {
            *place = premise;
            data.premise_count += 1;
        }
        Ok(())
    })
}

/// The lesson in words, which can be thousands of characters. Writes as many as fit, from number
/// `offset` on, and a zero. Gives `PG_PENDING` if more follow. The capacity must be 2 or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_lesson_text(
    tutor: *const pg_tutor,
    offset: usize,
    text: *mut c_char,
    capacity: usize,
) -> pg_status {
    report(|| match capacity {
        ..2 => Err(PG_ERROR_SHORT_BUFFER),
        _ => unsafe { write_part(&lesson(tutor)?, offset, text, capacity) },
    })
}

/// Carries out the tutor's lesson in a game, under the `pg_marks` that it was found with. With
/// `PG_MARKS_COMPLETE`, a cell without marks that loses a candidate is given marks for its others;
/// with `PG_MARKS_PARTIAL`, no mark is added. Gives `PG_ERROR_FOREIGN_LESSON` if the lesson is from
/// another puzzle and goes against this one's solution, or if the player has since made a mistake.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_game_follow(game: *mut pg_game, tutor: *const pg_tutor) -> pg_status {
    report(|| unsafe { Ok(value_mut(game)?.follow(lesson(tutor)?.hint())?) })
}

unsafe fn lesson<'a>(tutor: *const pg_tutor) -> Outcome<Lesson<'a>> {
    unsafe { value(tutor) }?.lesson().ok_or(PG_DONE)
}

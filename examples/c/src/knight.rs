//! Knight survival and landing.

use pocketgrid::knight::{Knight, Step};

use crate::arguments::{saturated, wide_output};
use crate::memory::{renew, report_load, value, value_mut};
use crate::objects::{pg_landing, pg_walk};
use crate::status::pg_status::{self, *};
use crate::status::{Outcome, report};

/// Starts a knight at `row` and `column` of a board that is `size` squares wide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_walk_load(
    walk: *mut pg_walk,
    size: u32,
    moves: u32,
    row: u32,
    column: u32,
) -> pg_status {
    unsafe {
        report_load(walk, || {
            let (knight, moves) = start(size, moves, row, column)?;
            renew(walk)?.load(&knight, moves);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work, and gives `PG_PENDING` or `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_walk_step(walk: *mut pg_walk, budget: u32) -> pg_status {
    report(|| Err(unsafe { value_mut(walk) }?.step(budget).into()))
}

/// The chance that the knight is still on the board, or `PG_PENDING` until the walk is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_walk_survival(walk: *const pg_walk, chance: *mut f64) -> pg_status {
    report(|| unsafe {
        wide_output(chance)?(value(walk)?.survival().ok_or(PG_PENDING)?);
        Ok(())
    })
}

/// The natural logarithm of that chance, for walks that take it below what a double holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_walk_ln_survival(
    walk: *const pg_walk,
    logarithm: *mut f64,
) -> pg_status {
    report(|| unsafe {
        wide_output(logarithm)?(value(walk)?.ln_survival().ok_or(PG_PENDING)?);
        Ok(())
    })
}

/// Starts the map of where the knight stands after `moves`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_landing_load(
    landing: *mut pg_landing,
    size: u32,
    moves: u32,
    row: u32,
    column: u32,
) -> pg_status {
    unsafe {
        report_load(landing, || {
            let (knight, moves) = start(size, moves, row, column)?;
            renew(landing)?.load(&knight, moves);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work, and gives `PG_PENDING` or `PG_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_landing_step(landing: *mut pg_landing, budget: u32) -> pg_status {
    report(|| Err(unsafe { value_mut(landing) }?.step(budget).into()))
}

/// The chance that the knight ends on this square, or `PG_PENDING` until the map is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_landing_chance(
    landing: *const pg_landing,
    row: u32,
    column: u32,
    chance: *mut f64,
) -> pg_status {
    report(|| {
        let (landing, write) = unsafe { (value(landing)?, wide_output(chance)?) };
        // Every board has this square, so only an unfinished map lacks it.
        landing.chance(0, 0).ok_or(PG_PENDING)?;
        let found = landing.chance(saturated(row), saturated(column));
        write(found.ok_or(PG_ERROR_OFF_BOARD)?);
        Ok(())
    })
}

fn start(size: u32, moves: u32, row: u32, column: u32) -> Outcome<(Knight, u16)> {
    let knight = Knight::new(saturated(size), saturated(row), saturated(column))?;
    Ok((knight, moves.try_into().or(Err(PG_ERROR_MOVES))?))
}

impl From<Step> for pg_status {
    fn from(step: Step) -> Self {
        match step {
            Step::Pending => PG_PENDING,
            Step::Done => PG_DONE,
        }
    }
}

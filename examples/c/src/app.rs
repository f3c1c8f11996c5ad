//! The whole game: keys, seconds and slices of work go in, and bytes to store come out.

use pocketgrid::ui::{App, Key, SAVE_SIZE, WithTutor};

use crate::arguments::{numbered, output, read_grid, slice, wide_output, zeroed};
use crate::memory::{check_place, renew, report_load, store, value, value_mut};
use crate::objects::{pg_app, pg_game};
use crate::screen::Picture;
use crate::status::pg_status::{self, *};
use crate::status::report;

/// The most bytes that `pg_app_save` writes.
pub const PG_APP_SAVE_SIZE: usize = 1008;
const _: () = assert!(PG_APP_SAVE_SIZE == SAVE_SIZE);

/// The six keys that play the game. A chooses, and B opens the menu or goes back.
#[expect(dead_code, reason = "only C uses it")]
#[repr(u32)]
pub enum pg_key {
    PG_KEY_UP,
    PG_KEY_DOWN,
    PG_KEY_LEFT,
    PG_KEY_RIGHT,
    PG_KEY_A,
    PG_KEY_B,
}

/// All zeros when new.
pub(crate) struct Playing {
    pub(crate) app: App<WithTutor>,
    pub(crate) picture: Picture,
}

/// Loads the whole game, and resumes what `pg_app_save` once wrote into `stored`. Padding after a
/// save is ignored. With nothing stored (a `length` of 0, which allows null, or erased flash) it
/// deals an easy game. Damage is no refusal: what is sound is kept, and the screen says so. New
/// puzzles follow from `seed`, so take it from the chip's random numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_start(
    app: *mut pg_app,
    stored: *const u8,
    length: usize,
    seed: u64,
) -> pg_status {
    unsafe {
        report_load(app, || {
            let stored = match length {
                0 => &[],
                _ => slice(stored, length)?,
            };
            renew(app)?.app.start(stored, seed);
            Ok(())
        })
    }
}

/// Tells a started app the date, in days since 1970. Only then does its menu have a daily puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_set_today(app: *mut pg_app, day: u32) -> pg_status {
    report(|| unsafe { value_mut(app) }.map(|mut playing| playing.app.set_today(day)))
}

/// Takes one press of a `pg_key`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_press(app: *mut pg_app, key: u32) -> pg_status {
    use Key::*;
    report(|| {
        let key = numbered(key, &[Up, Down, Left, Right, A, B])?;
        unsafe { value_mut(app) }.map(|mut playing| playing.app.press(key))
    })
}

/// Tells the seconds since `pg_app_start`, for the game's clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_tick(app: *mut pg_app, seconds: u32) -> pg_status {
    report(|| unsafe { value_mut(app) }.map(|mut playing| playing.app.tick(seconds)))
}

/// Deals or thinks for at most `budget` units of work. Gives `PG_PENDING` while there is more to
/// do, and otherwise `PG_DONE`: you may then sleep until the next key or second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_step(app: *mut pg_app, budget: u32) -> pg_status {
    report(|| match unsafe { value_mut(app) }?.app.step(budget) {
        true => Err(PG_PENDING),
        false => Err(PG_DONE),
    })
}

/// Stops the game's clock, as the menu's Pause does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_pause(app: *mut pg_app) -> pg_status {
    report(|| unsafe { value_mut(app) }.map(|mut playing| playing.app.pause()))
}

/// Offers a puzzle of your own, as if the player had typed it in. The steps that follow check it,
/// and the app asks before it replaces a game in progress.
/// cbindgen:ptrs-as-arrays=[[givens; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_offer(app: *mut pg_app, givens: *const u8) -> pg_status {
    report(|| unsafe {
        let givens = read_grid(givens)?;
        value_mut(app).map(|mut playing| playing.app.offer(&givens))
    })
}

/// Copies the game that a save would hold, or gives `PG_DONE` if there is none yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_game(app: *const pg_app, game: *mut pg_game) -> pg_status {
    unsafe {
        report_load(game, || {
            check_place(game)?;
            store(game, value(app)?.app.game().ok_or(PG_DONE)?)
        })
    }
}

/// Gives `PG_OK` once after each change that is worth storing, and otherwise `PG_DONE`. The clock
/// alone is no such change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_take_save_due(app: *mut pg_app) -> pg_status {
    report(|| match unsafe { value_mut(app) }?.app.take_save_due() {
        true => Ok(()),
        false => Err(PG_DONE),
    })
}

/// Writes what `pg_app_start` takes back, and tells how many of the bytes to store. The capacity
/// must be `PG_APP_SAVE_SIZE` or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_save(
    app: *const pg_app,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> pg_status {
    report(|| unsafe {
        let (playing, tell_length) = (value(app)?, wide_output(length)?);
        if capacity < PG_APP_SAVE_SIZE {
            return Err(PG_ERROR_SHORT_BUFFER);
        }
        let buffer = zeroed(output(bytes.cast::<[u8; PG_APP_SAVE_SIZE]>())?);
        tell_length(playing.app.save(buffer).len());
        Ok(())
    })
}

/// Tells the player that a save could not be stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_app_save_failed(app: *mut pg_app) -> pg_status {
    report(|| unsafe { value_mut(app) }.map(|mut playing| playing.app.save_failed()))
}

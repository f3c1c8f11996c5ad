//! The library's sentences, into C's buffers.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
use core::mem::{MaybeUninit, take};
use core::ptr::NonNull;

use crate::arguments::checked;
use crate::status::Outcome;
use crate::status::pg_status::{PG_ERROR_SHORT_BUFFER, PG_PENDING};

/// Passes over the first bytes of a text, takes those that fit, and fails at the next.
struct Window<'a> {
    skip: usize,
    room: &'a mut [MaybeUninit<u8>],
}

impl Write for Window<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let shown = text.as_bytes().get(self.skip..).unwrap_or_default();
        self.skip = self.skip.saturating_sub(text.len());
        for &byte in shown {
            // The last place is kept for the terminating zero.
            let [place, rest @ ..] = take(&mut self.room) else {
                return Err(fmt::Error);
            };
            place.write(if rest.is_empty() { 0 } else { byte });
            self.room = rest;
        }
        match self.room.first_mut() {
            Some(place) => place.write(0),
            None => return Err(fmt::Error),
        };
        Ok(())
    }
}

/// Out of line, since one copy serves every kind of text.
#[inline(never)]
fn fits(text: &dyn Display, mut window: Window<'_>) -> bool {
    window.write_str("").is_ok() && write!(window, "{text}").is_ok()
}

/// Writes as much of `text` as fits, from byte `skip` on, and a zero. `PG_PENDING` if more follows.
pub(crate) unsafe fn write_part(
    text: &dyn Display,
    skip: usize,
    start: *mut c_char,
    capacity: usize,
) -> Outcome {
    let room = unsafe { NonNull::slice_from_raw_parts(checked(start)?.cast(), capacity).as_mut() };
    fits(text, Window { skip, room })
        .then_some(())
        .ok_or(PG_PENDING)
}

/// Writes `text` and a zero, or nothing at all if they do not fit.
pub(crate) unsafe fn write_whole(
    text: &dyn Display,
    start: *mut c_char,
    capacity: usize,
) -> Outcome {
    checked(start)?;
    // It fits if nothing is left after the bytes that there is room for.
    let (skip, room) = (capacity.checked_sub(1), &mut [MaybeUninit::uninit()]);
    if !skip.is_some_and(|skip| fits(text, Window { skip, room })) {
        return Err(PG_ERROR_SHORT_BUFFER);
    }
    unsafe { write_part(text, 0, start, capacity) }
}

//! How a Rust value lies in an object that C allocated, at any multiple of 4.
//!
//! ```text
//! | tag | seal | gap of 0 or 4 bytes | value |
//! ```
//!
//! The gap aligns the value. The tag tells the kind of object and the gap, so a copy at an address
//! that needs the other gap is noticed, and its value moved. The seal is a checksum of the value as
//! the last call left it.

use core::hint::black_box;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};
use core::ptr::NonNull;

use crate::arguments::checked;
use crate::objects::PG_ALIGN;
use crate::status::pg_status::{self, PG_ERROR_NOT_LOADED};
use crate::status::{Outcome, report};

pub(crate) trait Object: Sized {
    type Value;
    /// Stands first in a loaded object, so that one that is zeroed or of another kind is refused.
    const TAG: u32;
}

#[repr(C)]
struct Header {
    /// `Object::TAG` plus the gap, in words.
    tag: u32,
    seal: u32,
}

/// How many words the checksum reads in a turn of its loop.
const WORDS_AT_ONCE: usize = 4;

struct Slot<T>(NonNull<Header>, PhantomData<T>);

impl<T: Object> Slot<T> {
    const WORDS: usize = size_of::<T::Value>()
        .div_ceil(size_of::<u32>())
        .next_multiple_of(WORDS_AT_ONCE);
    const WIDEST_GAP: u32 = (align_of::<T::Value>() > align_of::<Header>()) as u32;

    fn at(object: *const T) -> Outcome<Self> {
        const {
            let words = Self::WIDEST_GAP as usize + Self::WORDS;
            assert!(size_of::<Header>() + words * size_of::<u32>() <= size_of::<T>());
            assert!(align_of::<T::Value>() <= PG_ALIGN && align_of::<T>() <= PG_ALIGN);
        }
        Ok(Self(checked(object.cast())?, PhantomData))
    }

    /// The loaded object, with its value where this address needs it.
    unsafe fn loaded(object: *const T) -> Outcome<Self> {
        let slot = Self::at(object)?;
        let (found, needed) = (unsafe { slot.found_gap() }?, slot.needed_gap());
        if found != needed {
            unsafe {
                move_words(slot.after(found), slot.after(needed), Self::WORDS);
                (*slot.0.as_ptr()).tag = T::TAG + needed;
            }
        }
        Ok(slot)
    }

    fn needed_gap(&self) -> u32 {
        (self.0.addr().get() / size_of::<u32>()) as u32 & Self::WIDEST_GAP
    }

    unsafe fn found_gap(&self) -> Outcome<u32> {
        let gap = unsafe { (*self.0.as_ptr()).tag }.wrapping_sub(T::TAG);
        (gap <= Self::WIDEST_GAP)
            .then_some(gap)
            .ok_or(PG_ERROR_NOT_LOADED)
    }

    fn after(&self, gap: u32) -> NonNull<u32> {
        // SAFETY: `at` asserts that the object has room for the header and the gap.
        unsafe { self.0.add(1).cast::<u32>().add(gap as usize) }
    }

    fn value(&self) -> NonNull<T::Value> {
        self.after(self.needed_gap()).cast()
    }
}

/// Volatile, since a plain loop would become a call that links a second `memmove`.
unsafe fn move_words(from: NonNull<u32>, to: NonNull<u32>, count: usize) {
    for step in 0..count {
        let word = if to < from { step } else { count - 1 - step };
        unsafe { to.add(word).write_volatile(from.add(word).read_volatile()) };
    }
}

/// Volatile, since the padding of a value counts as whatever C's memory holds there. Out of line,
/// since one copy serves every kind of object.
#[inline(never)]
unsafe fn checksum(start: NonNull<u32>, count: usize) -> u32 {
    const FNV_PRIME: u32 = 16_777_619;
    let (mut sum, mut next, end) = (FNV_PRIME, start, unsafe { start.add(count) });
    // Hiding the end keeps opt-level 3 from unrolling this into 400 bytes more.
    while next < black_box(end) {
        let mix = |sum: u32, index| {
            let word = unsafe { next.add(index).read_volatile() };
            sum.wrapping_mul(FNV_PRIME).wrapping_add(word)
        };
        sum = mix(mix(mix(mix(sum, 0), 1), 2), 3);
        next = unsafe { next.add(WORDS_AT_ONCE) };
    }
    sum
}

/// A value that is being changed. Dropping this seals it.
pub(crate) struct Open<T: Object>(Slot<T>);

impl<T: Object> Deref for Open<T> {
    type Target = T::Value;

    fn deref(&self) -> &T::Value {
        unsafe { self.0.value().as_ref() }
    }
}

impl<T: Object> DerefMut for Open<T> {
    fn deref_mut(&mut self) -> &mut T::Value {
        unsafe { self.0.value().as_mut() }
    }
}

impl<T: Object> Drop for Open<T> {
    fn drop(&mut self) {
        let Self(slot) = self;
        let tag = T::TAG + slot.needed_gap();
        unsafe {
            let seal = checksum(slot.value().cast(), Slot::<T>::WORDS);
            slot.0.write(Header { tag, seal });
        }
    }
}

pub(crate) unsafe fn value<'a, T: Object>(object: *const T) -> Outcome<&'a T::Value> {
    Ok(unsafe { Slot::loaded(object)?.value().as_ref() })
}

pub(crate) unsafe fn value_mut<T: Object>(object: *mut T) -> Outcome<Open<T>> {
    unsafe { Slot::loaded(object) }.map(Open)
}

/// Refuses now what `store` would refuse after the work.
pub(crate) fn check_place<T: Object>(object: *mut T) -> Outcome {
    Slot::at(object).map(drop)
}

/// Takes a reference, since each move of a large value may leave a copy on the stack.
pub(crate) unsafe fn store<T: Object>(object: *mut T, value: &T::Value) -> Outcome {
    let Open(slot) = &Open(Slot::at(object)?);
    unsafe {
        slot.value()
            .copy_from_nonoverlapping(NonNull::from(value), 1)
    };
    Ok(())
}

/// Makes working memory new in place; `store` would first build it on the stack. Only for the
/// values whose `new` the library promises to be all zeros.
pub(crate) unsafe fn renew<T: Object>(object: *mut T) -> Outcome<Open<T>> {
    let slot = Slot::at(object)?;
    let words = slot.value().cast::<u32>();
    unsafe { words.write_bytes(0, Slot::<T>::WORDS) };
    Ok(Open(slot))
}

/// `report` for a function that loads `object`. A refusal keeps what an earlier load put there, if
/// that is whole. But a new local may hold an old one's tag before a value that other calls have
/// since written over, and that must not pass for loaded.
#[inline(always)]
pub(crate) unsafe fn report_load<T: Object>(
    object: *mut T,
    body: impl FnOnce() -> Outcome,
) -> pg_status {
    let status = report(body);
    if (status as i32) < 0 {
        unsafe { unload_if_damaged(object) };
    }
    status
}

unsafe fn unload_if_damaged<T: Object>(object: *mut T) {
    let Ok(slot) = Slot::at(object) else { return };
    unsafe {
        let header = slot.0.as_ptr();
        if let Ok(gap) = slot.found_gap()
            && checksum(slot.after(gap), Slot::<T>::WORDS) != (*header).seal
        {
            (*header).tag = 0;
        }
    }
}

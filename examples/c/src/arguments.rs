//! C's pointers and integers, checked into Rust values.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr::NonNull;

use pocketgrid::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Step};

use crate::status::{Outcome, pg_status::*};

pub(crate) fn checked<T>(pointer: *const T) -> Outcome<NonNull<T>> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(PG_ERROR_NULL)?;
    pointer
        .is_aligned()
        .then_some(pointer)
        .ok_or(PG_ERROR_MISALIGNED)
}

/// A place to write a result. What it holds is never read.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    Ok(unsafe { checked(pointer)?.cast().as_mut() })
}

/// A 64-bit value at any multiple of 4, which is all that some allocators give.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct WordAligned<T>(pub(crate) T);

/// `output` for a 64-bit number.
pub(crate) unsafe fn wide_output<T>(pointer: *mut T) -> Outcome<impl FnOnce(T)> {
    let place = checked(pointer.cast::<WordAligned<T>>())?;
    Ok(move |number| unsafe { place.write(WordAligned(number)) })
}

/// Clears an output in place, since building a large one by value would double it on the stack.
/// All zeros must be a valid `T`.
pub(crate) unsafe fn zeroed<T>(output: &mut MaybeUninit<T>) -> &mut T {
    unsafe {
        output.as_mut_ptr().write_bytes(0, 1);
        output.assume_init_mut()
    }
}

pub(crate) unsafe fn slice<'a, T>(start: *const T, length: usize) -> Outcome<&'a [T]> {
    Ok(unsafe { NonNull::slice_from_raw_parts(checked(start)?, length).as_ref() })
}

/// ASCII is all that a pizza or a grid needs, and far less code to check than UTF-8.
pub(crate) unsafe fn ascii<'a>(start: *const c_char, length: usize) -> Outcome<&'a str> {
    let bytes = unsafe { slice(start.cast::<u8>(), length) }?;
    if bytes.iter().any(|byte| !byte.is_ascii()) {
        return Err(PG_ERROR_TEXT);
    }
    // SAFETY: ASCII is UTF-8.
    Ok(unsafe { str::from_utf8_unchecked(bytes) })
}

/// Counts arrive as 32 bits, so that C does not wrap a wrong one into a right one. Every limit is
/// below 255, so a saturated count is still refused.
pub(crate) fn saturated(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

pub(crate) fn cell(row: u32, column: u32) -> Outcome<Cell> {
    Cell::new(saturated(row), saturated(column)).ok_or(PG_ERROR_OFF_BOARD)
}

pub(crate) unsafe fn read_grid(grid: *const u8) -> Outcome<Grid> {
    Ok(Grid::from_rows(unsafe { checked(grid)?.cast().as_ref() })?)
}

/// A place to write a byte for each cell.
pub(crate) struct CellBytes<'a>(&'a mut [MaybeUninit<u8>; 81]);

impl CellBytes<'_> {
    pub(crate) unsafe fn at(start: *mut u8) -> Outcome<Self> {
        Ok(Self(unsafe { checked(start)?.cast().as_mut() }))
    }

    pub(crate) fn write_grid(self, grid: &Grid) -> Outcome {
        self.write(|cell| grid.get(cell).map_or(0, Digit::get))
    }

    pub(crate) fn write_flags(self, cells: CellSet) -> Outcome {
        self.write(|cell| cells.contains(cell).into())
    }

    /// Byte by byte, since copying a finished array would link a second `memcpy`.
    fn write(self, byte_of: impl Fn(Cell) -> u8) -> Outcome {
        for (byte, cell) in self.0.iter_mut().zip(Cell::all()) {
            byte.write(byte_of(cell));
        }
        Ok(())
    }
}

pub(crate) fn digit_set(bits: u32) -> Outcome<DigitSet> {
    let digits = bits.try_into().ok().and_then(DigitSet::from_bits);
    digits.ok_or(PG_ERROR_DIGIT)
}

/// `None` for 0.
pub(crate) fn digit_or_blank(digit: u32) -> Outcome<Option<Digit>> {
    match saturated(digit) {
        0 => Ok(None),
        digit => Digit::new(digit).map(Some).ok_or(PG_ERROR_DIGIT),
    }
}

/// An enum arrives as a plain number, since Rust may not even look at one that is out of range.
/// `values` are in the order of C's enum.
pub(crate) fn numbered<T: Copy>(number: u32, values: &[T]) -> Outcome<T> {
    values.get(number as usize).copied().ok_or(PG_ERROR_ENUM)
}

/// What a step found, or else the status that says why it found nothing.
pub(crate) fn found<T>(step: Step<T>) -> Outcome<T> {
    match step {
        Step::Pending => Err(PG_PENDING),
        Step::Solution(solution) => Ok(solution),
        Step::Done => Err(PG_DONE),
    }
}

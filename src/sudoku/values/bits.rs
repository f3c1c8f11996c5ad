//! Arithmetic that the smallest chips have no instruction for.
//!
//! A division would link 400 bytes at "z". Finding or counting bits takes some 50 bytes a time on
//! the Cortex-M0 and RV32IMC, which alone of our targets lack atomics. So here, and in the sets'
//! helpers, `not(target_has_atomic)` makes their callers share one copy.

/// The place of the lowest set bit, or 32.
#[cfg_attr(not(target_has_atomic = "32"), inline(never))]
pub(crate) const fn lowest(bits: u32) -> usize {
    bits.trailing_zeros() as usize
}

/// How many bits are set.
#[cfg_attr(not(target_has_atomic = "32"), inline(never))]
pub(crate) const fn count(bits: u32) -> usize {
    bits.count_ones() as usize
}

/// `(number / 3, number % 3)`, for a number below 128.
#[inline(always)]
pub(crate) const fn by_three(number: u8) -> (u8, u8) {
    let quotient = ((number as u32 * 43) >> 7) as u8;
    (quotient, number.wrapping_sub(3 * quotient))
}

/// `(number / 9, number % 9)`, for a number below 255.
#[inline(always)]
pub(crate) const fn by_nine(number: u8) -> (u8, u8) {
    let quotient = ((number as u32 * 57) >> 9) as u8;
    (quotient, number - 9 * quotient)
}

const _: () = {
    let mut number = 0;
    while number < u8::MAX {
        assert!(by_nine(number).0 == number / 9);
        assert!(number >= 128 || by_three(number).0 == number / 3);
        number += 1;
    }
};

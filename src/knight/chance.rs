//! Chances far too small for an `f64`, in integers, so that every chip gives the same bits.

use core::f64::consts::LN_2;

const TOP_BIT: u64 = 1 << 63;

/// `fraction` × 2^`exponent`, where the fraction has its top bit set or is 0.
///
/// Each operation is off by less than a relative 2⁻⁶¹.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    fraction: u64,
    exponent: i32,
}

impl Chance {
    pub(super) const ZERO: Self = Self {
        fraction: 0,
        exponent: 0,
    };

    pub(super) const ONE: Self = Self {
        fraction: TOP_BIT,
        exponent: -63,
    };

    /// The leading bits of `number` × 2^`exponent`.
    // This and `times` are long on a 32-bit chip, so all callers share one copy.
    #[inline(never)]
    pub(super) fn new(mut number: u128, mut exponent: i32) -> Self {
        if number == 0 {
            return Self::ZERO;
        }
        while number > u64::MAX.into() {
            number /= 2;
            exponent += 1;
        }
        let mut fraction = number as u64;
        while fraction < TOP_BIT {
            fraction *= 2;
            exponent -= 1;
        }
        Self { fraction, exponent }
    }

    #[inline(never)]
    pub(super) fn times(self, other: Self) -> Self {
        let product = u128::from(self.fraction) * u128::from(other.fraction);
        Self::new(product >> 64, self.exponent + other.exponent + 64)
    }

    /// By squaring.
    pub(super) fn power(mut self, mut times: u16) -> Self {
        let mut product = Self::ONE;
        while times > 0 {
            if times % 2 == 1 {
                product = product.times(self);
            }
            self = self.times(self);
            times /= 2;
        }
        product
    }

    /// By long division: the `/` of a `u128` would link kilobytes of code. 0 ÷ 0 is 0.
    pub(super) fn over(self, divisor: Self) -> Self {
        // Halved, a rest can be doubled.
        let (mut rest, mut quotient) = (self.fraction / 2, 0_u64);
        let mut exponent = self.exponent - divisor.exponent + 1;
        while self.fraction != 0 && quotient < TOP_BIT {
            quotient *= 2;
            if let Some(less) = rest.checked_sub(divisor.fraction / 2) {
                rest = less;
                quotient += 1;
            }
            rest *= 2;
            exponent -= 1;
        }
        Self {
            fraction: quotient,
            exponent,
        }
    }

    pub(super) fn to_f64(self) -> f64 {
        libm::scalbn(self.fraction as f64, self.exponent)
    }

    pub(super) fn ln(self) -> f64 {
        // With the powers of two all in one term, a certainty comes to exactly 0.
        let below_one = self.fraction as f64 / (1_u128 << 64) as f64;
        libm::log(below_one) + f64::from(self.exponent + 64) * LN_2
    }
}

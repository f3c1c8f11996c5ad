/// The quotient and the remainder, for a `by` above 0.
///
/// A Cortex-M0 cannot divide, and the compiler's routine is built for speed, at ten times the size.
#[inline(never)]
pub(super) fn divide(number: u32, by: u32) -> (u32, u32) {
    let (mut quotient, mut rest) = (0, number);
    for shift in (0..u32::BITS).rev() {
        if rest >> shift >= by {
            (quotient, rest) = (quotient | 1 << shift, rest - (by << shift));
        }
    }
    (quotient, rest)
}

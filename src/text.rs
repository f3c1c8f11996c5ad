//! Splitting a user's text, and writing the parts of messages.

use core::fmt::{self, Write};

use heapless::Vec;

/// Splits `text` before the first byte that `ends` accepts, or else at its end. That byte must
/// start a character.
///
/// The pattern searches of `str` would do, but they link a panic.
pub(crate) fn split_before(text: &str, ends: impl FnMut(u8) -> bool) -> (&str, &str) {
    let end = text.bytes().position(ends);
    end.and_then(|at| text.split_at_checked(at))
        .unwrap_or((text, ""))
}

/// A character in a message: `'k'`, or `U+001B` unless it is visible ASCII.
///
/// So no echo can steer a terminal, and a look-alike or invisible character shows what it is.
pub(crate) struct Quoted(pub(crate) char);

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_ascii_graphic() {
            f.write_char('\'')?;
            f.write_char(self.0)?;
            f.write_char('\'')
        } else {
            write!(f, "U+{:04X}", u32::from(self.0))
        }
    }
}

/// A `u64` in decimal. Its own `Display` indexes a table, which links a panic on a Cortex-M0.
pub(crate) struct Decimal(pub(crate) u64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = Vec::<u8, { u64::MAX.ilog10() as usize + 1 }>::new();
        let mut rest = self.0;
        while digits.push(b'0' + (rest % 10) as u8).is_ok() && rest >= 10 {
            rest /= 10;
        }
        (digits.iter().rev()).try_for_each(|&digit| f.write_char(digit.into()))
    }
}

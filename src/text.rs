//! Splitting a user's text, and echoing it in messages.

use core::fmt::{self, Write};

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

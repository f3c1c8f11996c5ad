//! How messages echo a user's text.

use core::fmt::{self, Write};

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

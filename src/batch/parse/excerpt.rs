use core::fmt::{self, Write};

use crate::text::Quoted;

/// The start of a word that an [`Error`](crate::batch::Error) echoes.
///
/// `Display` puts it in quotes, and writes all but spaces and visible ASCII like `<U+001B>`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; Self::CAPACITY],
    /// The length of the whole word, or 255 if it is longer.
    len: u8,
}

impl Excerpt {
    const CAPACITY: usize = 22;

    pub(super) fn new(word: &str) -> Self {
        Self::of_parts(&[word])
    }

    /// The word that `parts` make when they are joined.
    pub(super) fn of_parts(parts: &[&str]) -> Self {
        let mut word = parts.iter().flat_map(|part| part.bytes());
        let mut bytes = [0; Self::CAPACITY];
        bytes.fill_with(|| word.next().unwrap_or(0));
        let len: usize = parts.iter().map(|part| part.len()).sum();
        let len = u8::try_from(len).unwrap_or(u8::MAX);
        Self { bytes, len }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kept, end) = match self.bytes.get(..self.len.into()) {
            Some(whole) => (whole, "'"),
            None => (&self.bytes[..], "...'"),
        };
        f.write_char('\'')?;
        // Only the last character can be invalid, by having been cut.
        for symbol in kept.utf8_chunks().flat_map(|chunk| chunk.valid().chars()) {
            match symbol {
                ' '..='~' => f.write_char(symbol)?,
                _ => write!(f, "<{}>", Quoted(symbol))?,
            }
        }
        f.write_str(end)
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::format::log_as_display!(Excerpt);

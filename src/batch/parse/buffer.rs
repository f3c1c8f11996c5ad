//! From the bytes of a serial port to lines.

use core::{fmt, mem};

use heapless::Vec;

use super::error::Error;

/// Gathers bytes into lines of up to `N` bytes, which end with CR, LF or CR LF.
///
/// A line that is too long or garbled is refused when it ends, and the next one is read as usual.
/// It is all zeros when new, so that a `static` one costs no flash.
///
/// ```
/// use pocketgrid::batch::{Batch, LineBuffer};
///
/// let (mut buffer, mut batch) = (LineBuffer::<16>::new(), Batch::new());
/// let mut output = Vec::new();
/// for &byte in b"pizza AAAAAAAAAAAA 2\r\nknight 3 2 0 0\r" {
///     let reply = match buffer.push(byte) {
///         Some(Ok(line)) => batch.answer(line),
///         Some(Err(cause)) => Some(batch.refuse(cause)),
///         None => None,
///     };
///     output.extend(reply.map(|reply| reply.to_string()));
/// }
/// assert_eq!(
///     output,
///     ["error line 1: the line is too long: the limit is 16 bytes", "knight 0.0625"]
/// );
/// ```
#[derive(Clone, Default)]
pub struct LineBuffer<const N: usize> {
    bytes: Vec<u8, N>,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// The bytes are those of the line before.
    #[default]
    Ended,
    /// The same, and an LF would belong to that line's ending.
    EndedByCr,
    Whole,
    TooLong,
    Overrun,
}

impl<const N: usize> LineBuffer<N> {
    /// An empty buffer.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            bytes: Vec::new(),
            state: State::Ended,
        }
    }

    /// Takes one byte. If that ends a line, gives the line without its ending.
    ///
    /// # Errors
    /// [`Error::LongLine`], [`Error::Overrun`], or [`Error::Garbled`] for bytes that are not UTF-8.
    /// In a `#` comment such bytes do no harm, and the line is cut before them.
    pub fn push(&mut self, byte: u8) -> Option<Result<&str, Error>> {
        match (self.state, byte) {
            (State::EndedByCr, b'\n') => {
                self.state = State::Ended;
                return None;
            }
            (State::Ended | State::EndedByCr, _) => {
                self.bytes.clear();
                self.state = State::Whole;
            }
            _ => {}
        }
        match byte {
            b'\n' => Some(self.end(State::Ended)),
            b'\r' => Some(self.end(State::EndedByCr)),
            _ => {
                if self.state == State::Whole && self.bytes.push(byte).is_err() {
                    self.state = State::TooLong;
                }
                None
            }
        }
    }

    /// Notes that bytes were lost before the next one, so that their line is refused.
    pub fn mark_overrun(&mut self) {
        self.state = State::Overrun;
    }

    /// Whether a line has begun and not yet ended.
    #[must_use]
    pub const fn is_in_line(&self) -> bool {
        !matches!(self.state, State::Ended | State::EndedByCr)
    }

    fn end(&mut self, ended: State) -> Result<&str, Error> {
        match mem::replace(&mut self.state, ended) {
            State::TooLong => Err(Error::long_line(N)),
            State::Overrun => Err(Error::Overrun),
            _ => text(&self.bytes),
        }
    }
}

fn text(line: &[u8]) -> Result<&str, Error> {
    match line.utf8_chunks().next() {
        None => Ok(""),
        Some(chunk) => match chunk.valid() {
            valid if chunk.invalid().is_empty() || valid.bytes().any(|byte| byte == b'#') => {
                Ok(valid)
            }
            valid => Err(Error::Garbled {
                place: valid.len() + 1,
            }),
        },
    }
}

impl<const N: usize> fmt::Debug for LineBuffer<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LineBuffer { .. }")
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for LineBuffer<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "LineBuffer {{ .. }}");
    }
}

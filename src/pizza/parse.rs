//! From text to a [`Pizza`].

use core::str::FromStr;

use super::{Error, MAX_SIZE, Pizza, SIDE};

impl Pizza {
    /// A pizza from the text of each row. Spaces around a row are ignored, but no row is skipped.
    pub(crate) fn from_text_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Self, Error> {
        let mut pizza = Self::NOTHING;
        for text in rows {
            pizza.push_row(text, |_| false)?;
        }
        if pizza.rows == 0 {
            return Err(Error::Empty);
        }
        Ok(pizza)
    }

    /// Reads one row, and returns the text from the byte that `ends` it.
    fn push_row<'a>(&mut self, text: &'a str, ends: fn(u8) -> bool) -> Result<&'a str, Error> {
        let row = self.rows;
        let mask = self.masks.get_mut(usize::from(row));
        let mask = mask.ok_or(Error::TooManyRows)?;
        let skip_spaces = |text: &'a str| {
            let is_space = |&byte: &u8| byte.is_ascii_whitespace() && !ends(byte);
            after(text, text.bytes().take_while(is_space).count())
        };

        let text = skip_spaces(text);
        let (apples, column) = leading_cells(text.as_bytes());
        if column > MAX_SIZE {
            return Err(Error::TooManyColumns { row });
        }
        let text = after(text, column.into());
        let rest = skip_spaces(text);
        if rest.bytes().next().is_some_and(|byte| !ends(byte))
            && let Some(found) = text.chars().next()
        {
            return Err(Error::Character { row, column, found });
        }
        match (row, column) {
            (0, 0) => return Err(Error::Empty),
            (0, _) => self.columns = column,
            _ if column == self.columns => {}
            _ => {
                return Err(Error::Ragged {
                    row,
                    found: column,
                    expected: self.columns,
                });
            }
        }
        *mask = apples;
        self.rows += 1;
        Ok(rest)
    }
}

/// The cells that `text` starts with, up to more than a row can have: their apples, and how many
/// they are. It reads a word's worth at a time, since a 64-bit shift is slow on a small chip.
fn leading_cells(text: &[u8]) -> (u64, u8) {
    let (left, count) = word_of_cells(text);
    let (right, more) = word_of_cells(text.get(count.into()..).unwrap_or_default());
    (u64::from(left) | u64::from(right) << WORD, count + more)
}

/// How many cells a `u32` holds, with a bit to spare for counting them.
const WORD: usize = 31;

const _: () = assert!(2 * WORD > SIDE);

// Out of line, the loop has the registers to itself.
#[inline(never)]
fn word_of_cells(text: &[u8]) -> (u32, u8) {
    let (mut apples, mut bit) = (0, 1_u32);
    for byte in text.get(..WORD).unwrap_or(text) {
        match byte {
            b'A' | b'a' => apples |= bit,
            b'.' => {}
            _ => break,
        }
        bit <<= 1;
    }
    (apples, bit.trailing_zeros() as u8)
}

/// What follows some ASCII characters.
fn after(text: &str, characters: usize) -> &str {
    text.get(characters..).unwrap_or_default()
}

impl FromStr for Pizza {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ends = |byte| matches!(byte, b'/' | b'\n' | b'\r');
        let mut pizza = Self::NOTHING;
        // A blank line is layout, but nothing between two slashes is a row gone missing.
        let mut rest = text.trim_ascii_start();
        loop {
            rest = pizza.push_row(rest, ends)?;
            rest = match rest.as_bytes() {
                [b'/', ..] => after(rest, 1),
                _ => match rest.trim_ascii_start() {
                    "" => return Ok(pizza),
                    next_line => next_line,
                },
            };
        }
    }
}

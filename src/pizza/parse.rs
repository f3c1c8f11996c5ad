//! From text to a [`Pizza`].

use core::str::FromStr;

use super::{Error, MAX_SIZE, Pizza};

impl Pizza {
    /// A pizza from the text of each row. Spaces around a row are ignored, but no row is skipped.
    pub(crate) fn from_text_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Self, Error> {
        let mut pizza = Self::NOTHING;
        for text in rows {
            pizza.push_row(text)?;
        }
        if pizza.rows == 0 {
            return Err(Error::Empty);
        }
        Ok(pizza)
    }

    fn push_row(&mut self, text: &str) -> Result<(), Error> {
        let row = self.rows;
        let mask = self.masks.get_mut(usize::from(row));
        let mask = mask.ok_or(Error::TooManyRows)?;
        let mut column = 0;
        for found in text.trim_ascii().chars() {
            match found {
                'A' | 'a' | '.' if column == MAX_SIZE => return Err(Error::TooManyColumns { row }),
                'A' | 'a' => *mask |= 1 << column,
                '.' => {}
                _ => return Err(Error::Character { row, column, found }),
            }
            column += 1;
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
        self.rows += 1;
        Ok(())
    }
}

impl FromStr for Pizza {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A blank line is layout, but nothing between two slashes is a row gone missing.
        let lines = text.split(['\n', '\r']);
        let lines = lines.filter(|line| !line.trim_ascii().is_empty());
        Self::from_text_rows(lines.flat_map(|line| line.split(['/'])))
    }
}

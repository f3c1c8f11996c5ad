//! Reads a job's grid: 81 cells, bare, in groups of equal width or in nested lists.

use super::error::Error;
use super::scanner::{Scanner, Token, is_quote, is_separator, is_space};
use crate::sudoku::{self, Cell, Digit, Grid, ReadErrorKind};

/// Reads `first` and, unless it is a list, the groups that follow it, up to 81 cells. Their equal
/// width keeps a number that follows a short grid from being taken for its last cells.
pub(super) fn read(first: &Token<'_>, scanner: &mut Scanner<'_>) -> Result<Grid, Error> {
    let mut cells = Cells::default();
    match *first {
        Token::List(list) => cells.read(list.chars())?,
        Token::Text(word) => {
            cells.read_word(word)?;
            let is_grouped = cells.count <= Cell::COUNT / 2;
            while is_grouped
                && cells.count < Cell::COUNT
                && let Some(Ok(Token::Text(word))) = scanner.next()
            {
                cells.read_word(word)?;
            }
        }
    }
    match cells.count {
        Cell::COUNT => Ok(cells.grid),
        found => Err(sudoku::Error::CellCount { found }.into()),
    }
}

#[derive(Default)]
struct Cells {
    /// The first 81.
    grid: Grid,
    count: usize,
    /// How many groups have ended, and the width of each.
    groups: usize,
    width: usize,
}

impl Cells {
    /// Quotes let spaces into a word, and there they part nothing.
    fn read_word(&mut self, word: &str) -> Result<(), Error> {
        match word.chars().all(is_space) {
            true => self.end_group(0),
            false => self.read(word.chars().filter(|&symbol| !is_space(symbol))),
        }
    }

    fn read(&mut self, symbols: impl Iterator<Item = char>) -> Result<(), Error> {
        // A list's item that holds nothing, as in `5,,3` or `"5",""]`, is a blank.
        let (mut is_item_empty, mut is_quoted) = (true, false);
        let (mut start, mut is_ragged) = (self.count, false);
        for symbol in symbols.chain([' ']) {
            let (opens, closes) = (
                matches!(symbol, '[' | '{' | '('),
                matches!(symbol, ']' | '}' | ')'),
            );
            let parts = is_space(symbol) || is_quote(symbol) || matches!(symbol, '/' | '|');
            if !(opens || closes || parts || is_separator(symbol)) {
                self.push(symbol)?;
                is_item_empty = false;
                continue;
            }
            if is_item_empty && (is_separator(symbol) || closes && is_quoted) {
                self.push('.')?;
            }
            if self.count > start {
                self.end_group(self.count - start)?;
                start = self.count;
            }
            is_ragged |= opens && !self.count.is_multiple_of(9);
            match parts {
                true => is_quoted |= is_quote(symbol),
                false => (is_item_empty, is_quoted) = (!closes, false),
            }
        }
        // A row of 8 and a row of 10 make 81 too.
        match is_ragged && self.count == Cell::COUNT {
            true => Err(ReadErrorKind::UnevenGroups.into()),
            false => Ok(()),
        }
    }

    fn push(&mut self, symbol: char) -> Result<(), Error> {
        match (Cell::from_index(self.count), symbol) {
            (None, _) | (_, '.' | '0' | 'x' | 'X' | '_' | '-' | '*' | '?' | '·') => {}
            (Some(cell), '1'..='9') => self.grid.set(cell, Digit::new(symbol as u8 - b'0')),
            (Some(cell), found) => return Err(sudoku::Error::Character { cell, found }.into()),
        }
        self.count += 1;
        Ok(())
    }

    fn end_group(&mut self, found: usize) -> Result<(), Error> {
        self.groups += 1;
        match (self.groups, self.width) {
            (1, _) => self.width = found,
            (_, expected) if found == expected => {}
            (group, expected) => {
                return Err(Error::UnevenGroup {
                    group,
                    found,
                    expected,
                });
            }
        }
        Ok(())
    }
}

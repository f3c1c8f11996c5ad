//! Gathers a grid that is written without brackets, for the reader to read.

use super::error::Error;
use super::scanner::{Scanner, Token, is_space};
use crate::sudoku::{self, Cell, Grid, ReadErrorKind, reader};

/// Room for a grid whose blanks take two bytes, as `·` does, and for more cells than a grid has.
type Cells = heapless::String<{ 3 * Cell::COUNT }>;

/// Reads `first` together with the groups of the same width that follow it, up to 81 cells. The
/// equal width keeps a number that follows a short grid from being taken for its last cells.
pub(super) fn read_groups(first: &str, scanner: &mut Scanner<'_>) -> Result<Grid, Error> {
    let mut cells = Cells::new();
    let Some(expected) = append(&mut cells, first) else {
        return read(first);
    };
    let mut group = 1;
    while expected <= Cell::COUNT / 2
        && group * expected < Cell::COUNT
        && let Some(Ok(Token::Text(text))) = scanner.next()
    {
        group += 1;
        let found = append(&mut cells, text).unwrap_or(text.len());
        if found != expected {
            // A stray character is the better clue.
            return match read(&cells) {
                stray @ Err(Error::Sudoku(sudoku::Error::Character { .. })) => stray,
                _ => Err(Error::UnevenGroup {
                    group,
                    found,
                    expected,
                }),
            };
        }
    }
    read(&cells)
}

/// Adds `group` but for the spaces that quotes let into it. Gives its width, if it fits.
fn append(cells: &mut Cells, group: &str) -> Option<usize> {
    let mut symbols = group.chars().filter(|&symbol| !is_space(symbol));
    symbols.try_fold(0, |width, symbol| {
        cells.push(symbol).ok().map(|()| width + 1)
    })
}

/// The faults that parsing a [`Grid`] knows too are told as it tells them.
fn read(cells: &str) -> Result<Grid, Error> {
    reader::read_cells(cells.as_bytes()).map_err(|error| match error {
        ReadErrorKind::CellCount { found } => sudoku::Error::CellCount { found }.into(),
        ReadErrorKind::Character { place, found } => match Cell::all().nth(place - 1) {
            Some(cell) => sudoku::Error::Character { cell, found }.into(),
            None => error.into(),
        },
        _ => error.into(),
    })
}

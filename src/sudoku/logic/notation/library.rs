//! HoDoKu's library line, `:technique:digits:cells:deleted:eliminations:placements:extra`, and its
//! short form, `cells:deleted`.

use core::fmt::{self, Write};

use super::error::ParsePositionError;
use super::groups::{digit_of, is_gap};
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates};
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::{Cell, CellSet, Digit, Error, Grid};
use crate::text::split_before;

pub(super) fn read(text: &str) -> Result<Position, ParsePositionError> {
    let (mut rest, mut colons) = (text, 0);
    // The fields that stand before each of the first five colons, or before the end.
    let mut fields = [""; 5];
    loop {
        let (field, later) = split_before(rest, |byte| byte == b':');
        if let Some(place) = fields.get_mut(colons) {
            *place = field;
        }
        let Some(later) = later.get(1..) else { break };
        (rest, colons) = (later, colons + 1);
    }
    let (cells, deleted) = match (colons, fields) {
        (0 | 1, [cells, deleted, ..]) => (cells, deleted),
        (6 | 7, [start, _, _, cells, deleted]) if start.chars().all(is_gap) => (cells, deleted),
        (found, _) => return Err(ParsePositionError::Colons { found }),
    };
    let (grid, entered) = read_cells(cells)?;
    let mut marks = CandidateSet([CellSet::ALL; 9]);
    delete(deleted, &mut marks)?;
    Ok(Position::from_parts(grid, grid.filled() - entered, &marks))
}

/// The digits, and the cells of those that have a `+`.
fn read_cells(text: &str) -> Result<(Grid, CellSet), ParsePositionError> {
    let (mut grid, mut entered, mut found) = (Grid::EMPTY, CellSet::EMPTY, 0);
    let mut symbols = text.chars().filter(|&symbol| !is_gap(symbol));
    while let Some(symbol) = symbols.next() {
        let entry = (symbol == '+').then(|| symbols.next().and_then(digit_of));
        match (Cell::from_index(found), symbol, entry) {
            (None, ..) | (_, '.' | '0', _) => {}
            (Some(cell), '1'..='9', _) => grid.set(cell, digit_of(symbol)),
            (Some(cell), _, Some(None)) => return Err(ParsePositionError::Entry { cell }),
            (Some(cell), _, Some(digit)) => {
                grid.set(cell, digit);
                entered.insert(cell);
            }
            (Some(cell), found, None) => {
                let cause = Error::Character { cell, found };
                return Err(ParsePositionError::Cells { cause });
            }
        }
        found += 1;
    }
    let cause = Error::CellCount { found };
    (found == Cell::COUNT)
        .then_some((grid, entered))
        .ok_or(ParsePositionError::Cells { cause })
}

/// Takes away the candidates that `text` lists: `436` is the 4 of r3c6.
fn delete(text: &str, marks: &mut CandidateSet) -> Result<(), ParsePositionError> {
    let (mut symbols, mut place) = (text.chars(), 0);
    loop {
        let rest = symbols.as_str();
        match symbols.next() {
            None => return Ok(()),
            Some(symbol) if is_gap(symbol) => continue,
            Some(_) => place += 1,
        }
        symbols = rest.get(3..).unwrap_or_default().chars();
        match triple(rest.as_bytes()) {
            Some(lost) if symbols.next().is_none_or(is_gap) => marks.remove(lost),
            _ => return Err(ParsePositionError::Deleted { place }),
        }
    }
}

fn triple(text: &[u8]) -> Option<Candidate> {
    let [digit, row, column] = *text.first_chunk()?;
    let cell = Cell::new(row.wrapping_sub(b'1'), column.wrapping_sub(b'1'))?;
    Some((cell, Digit::new(digit.wrapping_sub(b'0'))?))
}

/// Writes a HoDoKu library line, which keeps the givens, the entries and the candidates.
///
/// ```
/// use pocketgrid::sudoku::Position;
///
/// let short = "53+4.7....6..195....98....6.8...6...34..8.3..17...2...6\
///              .6....28....419..5....8..79:214";
/// let position: Position = short.parse()?;
/// assert_eq!(position.to_string(), format!(":0000:x:{short}::"));
/// # Ok::<(), pocketgrid::sudoku::ParsePositionError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, given) = (self.grid(), self.givens().filled());
        f.write_str(":0000:x:")?;
        for cell in Cell::all() {
            match grid.get(cell) {
                None => f.write_char('.'),
                Some(digit) if given.contains(cell) => write!(f, "{digit}"),
                Some(digit) => write!(f, "+{digit}"),
            }?;
        }
        f.write_char(':')?;
        let (allowed, left) = (Candidates::new(&grid), self.candidates());
        let mut gap = "";
        for cell in Cell::all() {
            for digit in allowed.get(cell) - left.get(cell) {
                write!(f, "{gap}{digit}{}{}", cell.row() + 1, cell.column() + 1)?;
                gap = " ";
            }
        }
        f.write_str("::")
    }
}

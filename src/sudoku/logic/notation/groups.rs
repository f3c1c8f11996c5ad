//! Reads the forms that list each cell's candidates: pencil marks, 81 groups and Sukaku strings.

use super::error::ParsePositionError;
use crate::sudoku::logic::board::CandidateSet;
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::{Cell, CellSet, Digit, Grid};
use crate::text::split_before;

pub(super) const SUKAKU_LENGTH: usize = 9 * Cell::COUNT;

/// Whether `symbol` may stand between cells. A file may begin with a byte-order mark.
pub(super) fn is_gap(symbol: char) -> bool {
    match symbol {
        '-'..=':' => false,
        ' ' | '|' | ',' | ';' | '\u{feff}' => true,
        _ => symbol.is_whitespace(),
    }
}

pub(super) fn digit_of(symbol: char) -> Option<Digit> {
    Digit::new(u8::try_from(symbol).ok()?.wrapping_sub(b'0'))
}

/// Reads 81 groups, on one line or in rows, with or without a frame.
pub(super) fn read(mut text: &str) -> Result<Position, ParsePositionError> {
    let (mut marks, mut count) = (CandidateSet::EMPTY, 0);
    while !text.is_empty() {
        let (line, rest) = split_before(text, |byte| matches!(byte, b'\n' | b'\r'));
        text = rest.get(1..).unwrap_or_default();
        if is_frame(line) {
            continue;
        }
        let (row, found) = (count / 9 + 1, read_line(line, count, &mut marks)?);
        // A short row and a long one make 81 too. Most of a grid is no row.
        if !found.is_multiple_of(9) && found <= Cell::COUNT / 2 {
            return Err(ParsePositionError::RowLength { row, found });
        }
        count += found;
    }
    match count {
        Cell::COUNT => Ok(position(&marks)),
        found => Err(ParsePositionError::GroupCount { found }),
    }
}

fn is_frame(line: &str) -> bool {
    let mut rest = line.as_bytes();
    while let [first, later @ ..] = rest {
        if *first == b'-' && later.starts_with(b"--") {
            return true;
        }
        rest = later;
    }
    false
}

/// Adds the groups of `line`, which has so many `earlier` ones before it, and counts them.
fn read_line(
    line: &str,
    earlier: usize,
    marks: &mut CandidateSet,
) -> Result<usize, ParsePositionError> {
    // A lone dash is a group with no candidate, and one before a digit changes nothing.
    let (mut count, mut is_in_group) = (0, false);
    for symbol in line.chars().chain([' ']) {
        let cell = Cell::from_index(earlier + count);
        match (digit_of(symbol), cell) {
            (Some(digit), Some(cell)) if !marks.contains((cell, digit)) => {
                marks.insert((cell, digit));
            }
            (None, _) if is_gap(symbol) => {
                count += usize::from(is_in_group);
                is_in_group = false;
                continue;
            }
            (None, _) if !is_in_group && matches!(symbol, '*' | '#' | '@' | 'A'..='Z') => continue,
            (_, Some(cell)) if symbol != '-' => {
                let found = symbol;
                return Err(ParsePositionError::Mark { cell, found });
            }
            _ => {}
        }
        is_in_group = true;
    }
    Ok(count)
}

/// Reads nine characters for each cell.
pub(super) fn read_sukaku(text: &str) -> Result<Position, ParsePositionError> {
    let mut marks = CandidateSet::EMPTY;
    let mut symbols = text.chars().filter(|&symbol| !is_gap(symbol));
    let found = symbols.clone().count();
    if found != SUKAKU_LENGTH {
        return Err(ParsePositionError::SukakuLength { found });
    }
    for cell in Cell::all() {
        for &digit in &Digit::ALL {
            match symbols.next() {
                None | Some('.' | '0' | '*' | '_') => {}
                Some(found) if digit_of(found) == Some(digit) => marks.insert((cell, digit)),
                Some(found) => return Err(ParsePositionError::SukakuMark { cell, digit, found }),
            }
        }
    }
    Ok(position(&marks))
}

/// A cell is filled if it has one candidate, and no peer has that. All filled cells are givens.
fn position(marks: &CandidateSet) -> Position {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for &cells in &marks.0 {
        (once, twice) = (once | cells, twice | (once & cells));
    }
    let mut grid = Grid::EMPTY;
    for &digit in &Digit::ALL {
        let is_filled = |cell: &Cell| (marks[digit] & cell.peers()).is_empty();
        grid.fill(
            (marks[digit] - twice).iter().filter(is_filled).collect(),
            digit,
        );
    }
    Position::from_parts(grid, grid.filled(), marks)
}

//! Reads the forms that list each cell's candidates: pencil marks, 81 groups and Sukaku strings.

use core::str::Chars;

use super::error::ParsePositionError;
use crate::sudoku::logic::board::CandidateSet;
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::text::split_before;

pub(super) const SUKAKU_LENGTH: usize = 9 * Cell::COUNT;

/// Whether `symbol` may stand between cells. A file may begin with a byte-order mark.
#[inline(always)]
pub(super) fn is_gap(symbol: char) -> bool {
    match symbol {
        ' ' | '|' | ',' | ';' => true,
        '!'..='~' => false,
        _ => is_space(symbol),
    }
}

#[inline(never)]
fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

#[inline(always)]
pub(super) fn digit_of(symbol: char) -> Option<Digit> {
    Digit::ALL
        .get((symbol as usize).wrapping_sub('1' as usize))
        .copied()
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

/// Whether `line` holds `---` before any digit.
fn is_frame(line: &str) -> bool {
    let (start, _) = split_before(line, |byte| byte.is_ascii_digit());
    let mut dashes = 0;
    start.bytes().any(|byte| {
        dashes = if byte == b'-' { dashes + 1 } else { 0 };
        dashes == 3
    })
}

/// Adds the groups of `line`, which has so many `earlier` ones before it, and counts them.
fn read_line(
    line: &str,
    earlier: usize,
    marks: &mut CandidateSet,
) -> Result<usize, ParsePositionError> {
    let (mut symbols, mut count) = (line.chars(), 0);
    while !symbols.as_str().is_empty() {
        let cell = Cell::from_index(earlier + count);
        match (read_group(&mut symbols), cell) {
            (Ok(None), _) => continue,
            (Ok(Some(digits)), Some(cell)) => {
                let only = CellSet::from(cell);
                for &digit in Digit::ALL.iter().filter(|&&digit| digits.contains(digit)) {
                    marks[digit] = marks[digit] | only;
                }
            }
            (Err(found), Some(cell)) => return Err(ParsePositionError::Mark { cell, found }),
            (_, None) => {}
        }
        count += 1;
    }
    Ok(count)
}

/// Reads up to the next gap. `None` if there is nothing but signs, and an error is the character
/// at fault.
fn read_group(symbols: &mut Chars<'_>) -> Result<Option<DigitSet>, char> {
    // A lone dash is a group with no candidate, and one before a digit changes nothing.
    let (mut digits, mut has_dash) = (DigitSet::EMPTY, false);
    for symbol in symbols {
        match digit_of(symbol) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            _ if is_gap(symbol) => break,
            _ if symbol == '-' => has_dash = true,
            _ if digits.is_empty() && matches!(symbol, '*' | '#' | '@' | 'A'..='Z') => {}
            _ => return Err(symbol),
        }
    }
    Ok((has_dash || !digits.is_empty()).then_some(digits))
}

/// Reads nine characters for each cell.
pub(super) fn read_sukaku(text: &str) -> Result<Position, ParsePositionError> {
    let (mut marks, mut count, mut fault) = (CandidateSet::EMPTY, 0, None);
    let (mut cell, mut place) = (Cell::at(0), 0);
    for found in text.chars() {
        match (found, Digit::ALL.get(place)) {
            ('.' | '0' | '*' | '_', _) | (_, None) => {}
            (_, Some(&digit)) if digit_of(found) == Some(digit) => marks.insert((cell, digit)),
            _ if is_gap(found) => continue,
            (_, Some(&digit)) => {
                _ = fault.get_or_insert(ParsePositionError::SukakuMark { cell, digit, found })
            }
        }
        (count, place) = (count + 1, place + 1);
        if place == 9 {
            (cell, place) = (Cell::from_index(cell.index() + 1).unwrap_or(cell), 0);
        }
    }
    // A lost character puts all later ones out of place, so the length is the better clue.
    match count {
        SUKAKU_LENGTH => fault.map_or_else(|| Ok(position(&marks)), Err),
        found => Err(ParsePositionError::SukakuLength { found }),
    }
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

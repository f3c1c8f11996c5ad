//! One value of a table or a list.

use pocketgrid::sudoku::Error;

use super::source::{Fault, Found};
use super::text::narrow;

/// How people, pandas, NumPy and R write a blank.
const BLANKS: [&str; 11] = [
    ".", "_", "x", "·", "-", "*", "?", "na", "nan", "null", "none",
];

/// A list or a record with this many values is meant as a whole puzzle.
pub(super) const MOST_OF_THE_CELLS: usize = 72;

/// The fewest givens of any puzzle.
pub(super) const FEWEST_GIVENS: usize = 17;

/// Stands in a grid's text for a value that is no cell.
pub(super) const NO_CELL: char = '!';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Empty,
    Blank,
    /// A whole number, however it was written.
    Number(u32),
    /// One letter, or a word that ends in a digit, as labels are; and that last character.
    Label(u8),
    Word,
    /// A word that stands where cells do, as `#N/A` may for every blank.
    Stray,
}

impl Field {
    pub(super) fn new(text: &str) -> Self {
        let text = narrow(text);
        // `="5"` and `'5` are how a spreadsheet is told that a cell is text.
        let text =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || "='\"".contains(symbol));
        match text.as_bytes() {
            [] => Self::Empty,
            [digit @ b'0'..=b'9'] => Self::Number((digit - b'0').into()),
            _ if BLANKS.iter().any(|blank| text.eq_ignore_ascii_case(blank)) => Self::Blank,
            // `007` is three cells, or an id.
            [b'0', b'0'..=b'9', ..] => Self::Word,
            bytes => match (text.replace(',', ".").parse(), bytes) {
                (Ok(number), _) => Self::number(number),
                (_, [last] | [.., last @ b'0'..=b'9']) => Self::Label(*last),
                _ => Self::Word,
            },
        }
    }

    pub(super) fn number(number: f64) -> Self {
        match f64::from(number as u32) == number {
            true => Self::Number(number as u32),
            false => Self::Word,
        }
    }

    /// As a character of a grid, unless it can be no cell.
    pub(super) fn cell(self) -> Option<char> {
        match self {
            Self::Empty | Self::Blank => Some('.'),
            Self::Number(number) => char::from_digit(number, 10),
            Self::Label(_) | Self::Word | Self::Stray => None,
        }
    }

    pub(super) fn is_used(self) -> bool {
        self != Self::Empty
    }

    /// A digit, a blank that is written out, or what takes their place.
    pub(super) fn is_written_cell(self) -> bool {
        self == Self::Stray || (self.is_used() && self.cell().is_some())
    }

    /// Whether this counts on from `earlier`: 3 after 2, `B` after `A`, `r2` after `r1`.
    pub(super) fn follows(self, earlier: Self) -> bool {
        match (earlier, self) {
            (Self::Number(earlier), Self::Number(next)) => next.checked_sub(earlier) == Some(1),
            (Self::Label(earlier), Self::Label(next)) => next.checked_sub(earlier) == Some(1),
            _ => false,
        }
    }
}

/// The grid of `cells`, which come from [`Field::cell`] or are [`NO_CELL`].
pub(super) fn grid(cells: &str) -> Found {
    match cells.find(NO_CELL).filter(|_| cells.len() == 81) {
        Some(index) => {
            let (row, column) = (index / 9 + 1, index % 9 + 1);
            let cause = format!("r{row}c{column} is neither a digit from 1 to 9 nor a blank");
            Err(Fault::Broken(cause))
        }
        None => cells
            .replace(NO_CELL, ".")
            .parse()
            .map_err(|error: Error| Fault::Broken(error.to_string())),
    }
}

/// The cells of a text that holds nothing else, and no more of them than a row.
pub(super) fn few_cells(text: &str) -> Option<String> {
    let symbols = text.chars().filter(|symbol| !" ,|".contains(*symbol));
    let cells = symbols.map(|symbol| Field::new(symbol.encode_utf8(&mut [0; 4])).cell());
    let cells: String = cells.take(10).collect::<Option<_>>()?;
    (cells.len() <= 9).then_some(cells)
}

/// The cause of the error for a number as large as a puzzle's digits make it.
pub(super) fn rounded_puzzle(number: f64) -> Option<String> {
    let cause = "this puzzle was stored as a number, which loses digits; store it as text";
    (1e50..1e81).contains(&number).then(|| cause.to_owned())
}

/// The error for 81 digits and spaces, which plain text would take for a few numbers.
pub(super) fn spaces_for_blanks(text: &str) -> Option<Fault> {
    let is_puzzle = text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.trim().contains("  ")
        && text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS;
    is_puzzle.then(|| Fault::Lost("a space is no blank; write '.' or '0'".to_owned()))
}

/// The error for a grid in a tree that spreads it out. Its parts may as well be columns or boxes.
pub(super) fn scattered() -> Fault {
    let cause = "these rows are not read, as they are not plain cells in one list or one text";
    Fault::Lost(cause.to_owned())
}

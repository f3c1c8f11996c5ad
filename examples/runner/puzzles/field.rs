//! One value of a table or a list.

use pocketgrid::sudoku::Error;

use super::source::Found;
use super::text::narrow;

/// How people, pandas, NumPy and R write a blank.
const BLANKS: [&str; 11] = [
    ".", "_", "x", "·", "-", "*", "?", "na", "nan", "null", "none",
];

/// A list or a record with this many values is meant as a whole puzzle.
pub(super) const MOST_OF_THE_CELLS: usize = 72;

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
            Self::Label(_) | Self::Word => None,
        }
    }

    pub(super) fn is_used(self) -> bool {
        self != Self::Empty
    }

    /// A digit or a blank that is written out.
    pub(super) fn is_written_cell(self) -> bool {
        self.is_used() && self.cell().is_some()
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
            Err(format!(
                "r{row}c{column} is neither a digit from 1 to 9 nor a blank"
            ))
        }
        None => cells
            .replace(NO_CELL, ".")
            .parse()
            .map_err(|error: Error| error.to_string()),
    }
}

/// The error for a number as large as a puzzle's digits make it.
pub(super) fn rounded_puzzle(number: f64) -> Option<Found> {
    let cause = "this puzzle was stored as a number, which loses digits; store it as text";
    (1e50..1e81)
        .contains(&number)
        .then(|| Err(cause.to_owned()))
}

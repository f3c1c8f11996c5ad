//! One value of a table or a tree.

use pocketgrid::sudoku::{Error, Grid};

use super::find::Find;
use super::text::narrow;

/// How people, pandas, NumPy and R write a blank.
const BLANKS: [&str; 11] = [
    ".", "_", "x", "·", "-", "*", "?", "na", "nan", "null", "none",
];

/// From this many cells on, a list or a record is meant as a whole puzzle.
pub(super) const MOST_OF_THE_CELLS: usize = 60;
/// From this many rows on, they are meant as a grid.
pub(super) const MOST_OF_THE_ROWS: usize = 7;
/// The fewest givens of any puzzle.
pub(super) const FEWEST_GIVENS: usize = 17;

/// Stands in a grid's text for a value that is no cell.
pub(super) const NO_CELL: char = '!';

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    #[default]
    Empty,
    /// A digit, or `.` for any other blank than 0.
    Cell(char),
    Word(String),
}

impl Field {
    pub(super) fn new(text: &str) -> Self {
        let text = narrow(text);
        // `="5"` and `'5` are how a spreadsheet is told that a cell is text.
        let text =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || "='\"".contains(symbol));
        match text.as_bytes() {
            [] => Self::Empty,
            [digit @ b'0'..=b'9'] => Self::Cell(char::from(*digit)),
            _ if BLANKS.iter().any(|blank| text.eq_ignore_ascii_case(blank)) => Self::Cell('.'),
            // `007` is three cells, or an id.
            [b'0', b'0'..=b'9', ..] => Self::Word(text.to_owned()),
            _ => (number(text).and_then(digit)).map_or(Self::Word(text.to_owned()), Self::Cell),
        }
    }

    /// As a character of a grid's text.
    pub(super) fn symbol(&self) -> char {
        match self {
            Self::Empty => '.',
            Self::Cell(cell) => *cell,
            Self::Word(_) => NO_CELL,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::Empty
    }

    pub(super) fn is_cell(&self) -> bool {
        matches!(self, Self::Cell(_))
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Whether `next` counts on from this: 3 after 2, `B` after `A`, `r2` after `r1`.
    pub(super) fn precedes(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Cell(own), Self::Cell(next)) => *own as u8 + 1 == *next as u8,
            (Self::Word(own), Self::Word(next)) => {
                own.len() == next.len()
                    && own.bytes().last().map(|last| last + 1) == next.bytes().last()
            }
            _ => false,
        }
    }
}

/// A number with a decimal point or a decimal comma.
fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

fn digit(number: f64) -> Option<char> {
    char::from_digit(number as u32, 10).filter(|_| f64::from(number as u32) == number)
}

/// The nine cells of a text that holds nothing else: `53..7....`, or `5.0 3.0 nan …`.
pub(super) fn row(text: &str) -> Option<Vec<Field>> {
    let words = text.split([' ', ',', '|']).filter(|word| !word.is_empty());
    let fields: Vec<_> = match words.clone().take(10).count() {
        9 => words.map(Field::new).collect(),
        _ => {
            let symbols = words.flat_map(str::chars).take(10);
            symbols
                .map(|symbol| Field::new(symbol.encode_utf8(&mut [0; 4])))
                .collect()
        }
    };
    // A date such as `15.1.2024` would have two kinds of blank.
    let is_date = fields.contains(&Field::Cell('0')) && fields.contains(&Field::Cell('.'));
    (fields.len() == 9 && fields.iter().all(Field::is_cell) && !is_date).then_some(fields)
}

pub(super) fn grid<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Result<Grid, String> {
    grid_of(&fields.into_iter().map(Field::symbol).collect::<String>())
}

/// The grid of `cells`, each of which is a [`Field::symbol`].
pub(super) fn grid_of(cells: &str) -> Result<Grid, String> {
    if let Some(index) = cells.find(NO_CELL).filter(|_| cells.len() == 81) {
        let (row, column) = (index / 9 + 1, index % 9 + 1);
        return Err(format!(
            "r{row}c{column} is neither a digit from 1 to 9 nor a blank"
        ));
    }
    (cells.replace(NO_CELL, ".").parse()).map_err(|error: Error| error.to_string())
}

/// The error for a number as large as a puzzle's digits make it.
pub(super) fn rounded_puzzle(text: &str, line: u32) -> Option<Find> {
    let cause = "this puzzle was stored as a number, which loses digits; store it as text";
    (1e50..1e81)
        .contains(&number(text)?)
        .then(|| Find::error(line, cause))
}

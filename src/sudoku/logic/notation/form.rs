//! Tells the form of a position from the shape of its text.

use core::str::FromStr;

use super::error::ParsePositionError;
use super::{groups, library};
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::Cell;
use crate::text::split_before;

/// How a position is written, where that is more than 81 plain cells.
#[derive(Clone, Copy)]
pub(crate) enum PositionForm {
    /// A pencil-mark grid, or its 81 groups on one line.
    Groups,
    Sukaku,
    /// A library line, or its short form.
    Library,
    /// SudokuWiki's, which is known only to be refused by name.
    Packed,
}

impl PositionForm {
    /// `None` for plain cells, and for what is like no form. The limits lie halfway between the
    /// forms, so that a damaged text gets the error of the form that was meant.
    pub(crate) fn of(text: &str) -> Option<Self> {
        if Self::is_packed(text) {
            return Some(Self::Packed);
        }
        // A frame has a library line's signs too, but a dash is before or just after the first.
        let (_, rest) = split_before(text, |byte| matches!(byte, b':' | b'+' | b'-'));
        if let [b':' | b'+', after @ ..] = rest.as_bytes()
            && !after.trim_ascii_start().starts_with(b"-")
        {
            return Some(Self::Library);
        }
        let (mut symbols, mut words, mut long_words, mut blanks) = (0, 0, 0, 0);
        // Beyond ASCII are only spaces and a blank, which may as well count for nothing.
        let is_gap = |&byte: &u8| matches!(byte, 0..=b' ' | b',' | b';' | b'|' | 0x80..);
        for word in text.as_bytes().split(is_gap) {
            match word {
                [] => continue,
                [b'1'..=b'9'] => {}
                [_] => blanks += 1,
                _ => long_words += 1,
            }
            (symbols, words) = (symbols + word.len(), words + 1);
        }
        if words > Cell::COUNT / 2 {
            // Cells with spaces between them have a blank where pencil marks have a long word.
            (long_words > blanks).then_some(Self::Groups)
        } else {
            (symbols > groups::SUKAKU_LENGTH / 2).then_some(Self::Sukaku)
        }
    }

    /// Whether the text starts with `S9B`, or is a link that holds it.
    pub(crate) fn is_packed(text: &str) -> bool {
        let text = text.as_bytes().trim_ascii_start();
        let is_link = text.starts_with(b"http") || text.starts_with(b"www.");
        text.starts_with(b"S9B") || is_link && text.windows(4).any(|four| four == b"=S9B")
    }

    pub(crate) fn read(self, text: &str) -> Result<Position, ParsePositionError> {
        match self {
            Self::Groups => groups::read(text),
            Self::Sukaku => groups::read_sukaku(text),
            Self::Library => library::read(text),
            Self::Packed => Err(ParsePositionError::Packed),
        }
    }
}

/// Reads a pencil-mark grid, 81 groups, a Sukaku string, a library line or its short form, or 81
/// plain cells. Nothing is checked but the form: digits may clash, and marks may be wrong.
///
/// ```
/// use pocketgrid::sudoku::{Cell, Position};
///
/// // The player has entered 4 in r1c3, and erased the 2 of r1c4.
/// let position: Position = "53+4.7....6..195....98....6.8...6...34..8.3..17...2...6\
///                           .6....28....419..5....8..79:214".parse()?;
/// assert_eq!(position.givens().get(Cell::new(0, 2).unwrap()), None);
/// assert!(position.candidates().to_string().starts_with("5 3 4 6 7 268 "));
/// # Ok::<(), pocketgrid::sudoku::ParsePositionError>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        // Plain cells are a short line with no entries and nothing deleted.
        (PositionForm::of(text).unwrap_or(PositionForm::Library)).read(text)
    }
}

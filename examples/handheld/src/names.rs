//! The library's values in the words of `words`.

use core::fmt::{Display, Error, Formatter, Result};

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Role, Unit};

use crate::panel::fill;
use crate::words;

/// Naming `None` is an error: the template has asked for something that its step lacks.
pub struct Name<T>(pub T);

impl Display for Name<Cell> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (row, column) = (self.0.row() + 1, self.0.column() + 1);
        fill(f, words::CELL, &[("row", &row), ("column", &column)])
    }
}

impl Display for Name<Option<Unit>> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let unit = self.0.ok_or(Error)?;
        fill(
            f,
            words::unit(unit.kind()),
            &[("number", &(unit.index() + 1))],
        )
    }
}

impl Display for Name<Option<(Cell, Digit, Role)>> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (cell, digit, _) = self.0.ok_or(Error)?;
        fill(
            f,
            words::CANDIDATE,
            &[("cell", &Name(cell)), ("digit", &digit)],
        )
    }
}

impl Display for Name<DigitSet> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut digits = self.0.iter();
        digits.next().ok_or(Error)?.fmt(f)?;
        digits.try_for_each(|digit| write!(f, "{}{digit}", words::BETWEEN_DIGITS))
    }
}

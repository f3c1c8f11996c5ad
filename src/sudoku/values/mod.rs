//! Cells, digits, sets, units, the grid and the puzzle. Every other layer builds on these, and
//! they know none of the others.

pub(crate) mod band;
pub(crate) mod bits;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod error;
mod grid;
mod puzzle;
mod step;
mod unit;

pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use digit::Digit;
pub use digit_set::{DigitSet, Digits};
pub use error::Error;
pub use grid::Grid;
pub use puzzle::Puzzle;
pub use step::Step;
pub use unit::{Unit, UnitKind};

//! 9×9 sudoku: solving, hints, new puzzles, play and files.
//!
//! | to | use |
//! |---|---|
//! | solve, or count solutions | [`Grid`], or [`Search`] for slices |
//! | see what may stand where | [`Candidates`] |
//! | explain or grade | [`Puzzle::hints`], [`Puzzle::grade`] |
//! | make a puzzle | [`Puzzle::generate`], or [`Generator`] for slices |
//! | play and save | [`Game`] |
//! | read a file | [`Reader`] |

mod band;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod error;
mod game;
mod generator;
mod grid;
mod logic;
mod puzzle;
mod reader;
mod search;
mod solve;
mod step;
mod unit;

pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use digit::Digit;
pub use digit_set::{DigitSet, Digits};
pub use error::Error;
pub use game::*;
pub use generator::*;
pub use grid::Grid;
pub use logic::*;
pub use puzzle::Puzzle;
pub use reader::*;
pub use search::Search;
pub use solve::Solutions;
pub use step::Step;
pub use unit::{Unit, UnitKind};

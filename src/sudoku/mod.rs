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
pub use game::{Advice, Game, RestoreError};
pub use generator::{Generator, Symmetry};
pub use grid::Grid;
pub use logic::{Candidates, Grade, Hint, Hints, ParseGradeError, Technique};
pub use puzzle::Puzzle;
pub use reader::{Entries, Entry, ReadError, ReadErrorKind, Reader};
pub use search::Search;
pub use solve::Solutions;
pub use step::Step;
pub use unit::{Unit, UnitKind};

pub(crate) use logic::Grader;
pub(crate) use reader::{is_part_of_a_file, read_cells};

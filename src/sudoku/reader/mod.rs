//! Puzzle files, by the rules in `docs/files.md`.
//!
//! A line's bytes become `symbol`s, which form `word`s and `cells`. From those, `line` tells what
//! kind of line it is, `block` gathers rows into puzzles, and `stream` hands them out.

mod block;
mod cells;
mod line;
mod outcome;
mod stream;
mod symbol;
mod trim;
mod word;

pub use outcome::{Entry, ReadError, ReadErrorKind};
pub use stream::{Entries, Reader};

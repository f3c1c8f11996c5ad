//! Puzzle files, by the rules in `docs/files.md`.
//!
//! A line's bytes become `symbol`s, which form `word`s and `cells`. From those, `line` tells what
//! kind of line it is, and `block` gathers rows into puzzles.

mod block;
mod cells;
mod entry;
mod error;
mod line;
mod stream;
mod symbol;
mod trim;
mod word;

pub use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use line::{is_part_of_a_file, read_cells};
pub use stream::{Entries, Reader};

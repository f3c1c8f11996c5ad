//! From bytes to a [`Job`].
//!
//! A `buffer` makes lines of bytes, the `scanner` cuts a line into tokens, and `line` reads those
//! as the job's `usage` asks, with the help of `sudoku` for those jobs.

mod arguments;
mod buffer;
mod cells;
mod comma;
mod error;
mod excerpt;
mod job;
mod kind;
mod line;
mod parameter;
mod scanner;
mod sudoku;
mod usage;

pub use arguments::Arguments;
pub use buffer::LineBuffer;
pub use error::Error;
pub use excerpt::Excerpt;
pub use job::Job;
pub use kind::Kind;
pub use usage::Usage;

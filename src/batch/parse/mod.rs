//! From bytes to a [`Job`].
//!
//! A `buffer` makes lines of bytes, the `scanner` cuts a line into tokens, and `line` reads those
//! as the job's `usage` asks.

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
mod usage;

pub use buffer::LineBuffer;
pub use error::Error;
pub use excerpt::Excerpt;
pub use job::{Arguments, Job};
pub use kind::Kind;
pub use usage::Usage;

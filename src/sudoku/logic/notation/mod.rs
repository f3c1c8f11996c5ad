//! Positions and steps as the text that players and other programs exchange.
//!
//! A text's shape tells its `form`. Then `groups` or `library` reads it.

mod error;
mod eureka;
mod form;
mod groups;
mod library;
mod pencil_marks;

pub use error::ParsePositionError;
pub use eureka::{Conclusion, Eureka};
pub(crate) use form::PositionForm;
pub use pencil_marks::PencilMarks;

//! The chances of a knight that moves at random.
//!
//! Each of its 8 moves is as likely as the others, and it stops for good once it is off the board.
//! Start from [`Knight`]. Every result has the same bits on every target.

mod board;
mod chance;
mod error;
mod landing;
mod row;
mod stepper;
mod value;
mod walk;
mod wedge;

pub use error::Error;
pub use landing::Landing;
pub use stepper::Step;
pub use value::Knight;
pub use walk::Walk;

/// The most squares along a side of the board.
pub const MAX_SIZE: u8 = 25;

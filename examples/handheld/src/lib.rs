//! A handheld sudoku for any [`Board`] with a one-bit screen, some flash and six buttons.
//!
//! The game is straight-line code that waits for buttons. Long work runs in slices, and feeds the
//! watchdog between them.
#![no_std]
#![forbid(unsafe_code)]

mod board;
mod deal;
mod draw;
mod hint;
mod layout;
mod lesson;
mod menu;
mod names;
mod panel;
mod pen;
mod play;
mod scene;
mod storage;
mod words;

pub use board::{Board, Button, Stop};
pub use deal::adopt;
pub use layout::SIDE;
pub use panel::Panel;
pub use play::run;
pub use scene::{Mark, Scene};
pub use storage::Session;
